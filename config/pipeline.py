"""Which tasks follow which event. Each gets the event's arguments."""

from core.jobs import Task
from crews.tasks import raise_alerts
from mining.tasks import estimate_condition
from twin.tasks import refresh_states

FOLLOWS: dict[str, list[Task]] = {
    "defects seen": [raise_alerts],
    "sightings changed": [estimate_condition],
    "records changed": [refresh_states],
}
