"""Which tasks follow which event. Each gets the event's arguments."""

from collections.abc import Callable

from config.operations.tidying import tidy_files
from core.jobs import AtOnce, Task, resend_overdue
from crews import forecasts, limits
from crews.alarms import raise_alarms, withdraw_alarms
from crews.callouts import raise_alerts
from crews.checks import ask_for_checks
from crews.orders.tasks import order_projects
from crews.sending import send_deliveries
from crews.services import escalate_overdue
from crews.tasks import check_forecasts, start_the_day
from detection.tasks import weigh_evidence
from mining.geometry.tasks import grade_track
from mining.tasks import estimate_condition
from sensors.devices import flag_silent
from sensors.tasks import sum_up, sum_up_arrivals
from twin.tasks import refresh_states, repaint_maps

# An alert commits with its cause, and so waits behind no survey, calibration or plan.
FOLLOWS: dict[str, list[Task | AtOnce]] = {
    "defects seen": [AtOnce(ask_for_checks), AtOnce(raise_alerts)],
    "alarm": [AtOnce(raise_alarms)],
    "alarm cleared": [AtOnce(withdraw_alarms)],
    "days summed": [AtOnce(limits.check)],
    "forecasts changed": [AtOnce(forecasts.check)],
    "alert rules changed": [check_forecasts],
    "plan approved": [order_projects],
    "sightings changed": [estimate_condition],
    "evidence changed": [weigh_evidence, repaint_maps],
    "segments driven": [repaint_maps],
    "records changed": [grade_track, refresh_states],
    "limits changed": [grade_track],
    "readings changed": [sum_up],
}

# What each worker does every few seconds.
REGULARLY: list[Callable[[], object]] = [
    resend_overdue,
    sum_up_arrivals,
    flag_silent,
    escalate_overdue,
    start_the_day,
    send_deliveries,
    tidy_files,
]
