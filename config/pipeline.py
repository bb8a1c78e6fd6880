"""Which tasks follow which event. Each gets the event's arguments."""

from core.jobs import Task
from crews.tasks import clear_alarms, raise_alerts, sound_alarms
from detection.tasks import weigh_evidence
from mining.tasks import estimate_condition
from twin.tasks import refresh_states

FOLLOWS: dict[str, list[Task]] = {
    "defects seen": [raise_alerts],
    "sightings changed": [estimate_condition],
    "evidence changed": [weigh_evidence],
    "alarm": [sound_alarms],
    "alarm cleared": [clear_alarms],
    "records changed": [refresh_states],
}
