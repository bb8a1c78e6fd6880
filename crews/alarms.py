"""Alerts that other apps ask for, each under a key that says which thing it is about."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NotRequired, TypedDict

from django.db import transaction

from assets.models import Segment
from core import live
from crews.models import Alert, Rule
from crews.raising import hasten, open_alert, withdraw


class Alarm(TypedDict):
    key: str
    segment_id: int | None
    offset_m: float | None
    title: str
    hours: float  # to the deadline
    to_check: NotRequired[bool]  # for reviewers, and for admins once it is overdue
    rule: NotRequired[Rule]


@transaction.atomic
def raise_alarms(alarms: Sequence[Alarm]) -> None:
    """A key makes one alert, however often it comes. One that was withdrawn opens again."""
    if not alarms:
        return
    live.hold()
    known = Alert.objects.in_bulk([alarm["key"] for alarm in alarms], field_name="key")
    segments = Segment.objects.defer("wkb").in_bulk({alarm["segment_id"] for alarm in alarms})
    for alarm in alarms:
        alert = known.setdefault(alarm["key"], Alert(key=alarm["key"]))
        due_in, rule = timedelta(hours=alarm["hours"]), alarm.get("rule")
        if alert.pk and not alert.withdrawn:
            hasten(alert, due_in, rule)
            continue
        alert.headline, alert.alarm_offset_m = alarm["title"], alarm["offset_m"]
        alert.alarm_segment = segments.get(alarm["segment_id"])
        alert.to_check = alarm.get("to_check", False)
        open_alert(alert, due_in, rule)


@transaction.atomic
def withdraw_alarms(keys: Sequence[str]) -> None:
    if keys:
        live.hold()
        withdraw(Alert.objects.in_bulk(keys, field_name="key").values())
