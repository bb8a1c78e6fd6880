"""Which tasks follow which event. Each gets the event's arguments."""

from collections.abc import Callable

from core.jobs import Task, resend_overdue
from crews.checks import escalate_overdue
from crews.orders.tasks import order_projects
from crews.tasks import clear_alarms, raise_alerts, sound_alarms
from detection.tasks import weigh_evidence
from mining.geometry.tasks import grade_track
from mining.tasks import estimate_condition
from sensors.devices import flag_silent
from sensors.tasks import sum_up, sum_up_arrivals
from twin.tasks import refresh_states

FOLLOWS: dict[str, list[Task]] = {
    "defects seen": [raise_alerts],
    "plan approved": [order_projects],
    "sightings changed": [estimate_condition],
    "evidence changed": [weigh_evidence],
    "alarm": [sound_alarms],
    "alarm cleared": [clear_alarms],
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
]
