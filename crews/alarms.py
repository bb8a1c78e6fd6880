"""Alerts that other apps ask for, each under a key that says which thing it is about."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NotRequired, TypedDict

from django.db import transaction
from django.utils import timezone

from assets.models import Segment
from core import counters
from crews.models import Alert
from crews.services import publish


class Alarm(TypedDict):
    key: str
    segment_id: int | None
    offset_m: float | None
    title: str
    hours: float  # to the deadline
    to_check: NotRequired[bool]  # for reviewers, and for admins once it is overdue


@transaction.atomic
def raise_alarms(alarms: Sequence[Alarm]) -> None:
    """A key makes one alert, however often it comes. One that was withdrawn opens again."""
    counters.bump("alarms")  # its lock keeps two workers from each making the same alert
    known = Alert.objects.in_bulk([alarm["key"] for alarm in alarms], field_name="key")
    segments = Segment.objects.defer("wkb").in_bulk({alarm["segment_id"] for alarm in alarms})
    for alarm in alarms:
        alert = known.setdefault(alarm["key"], Alert(key=alarm["key"]))
        if alert.pk and not alert.withdrawn:
            continue
        alert.headline, alert.alarm_offset_m = alarm["title"], alarm["offset_m"]
        alert.alarm_segment = segments.get(alarm["segment_id"])
        alert.withdrawn, alert.acknowledged_by, alert.acknowledged_at = False, None, None
        alert.to_check, alert.escalated_at = alarm.get("to_check", False), None
        alert.created_at = timezone.now()
        alert.due_at = alert.created_at + timedelta(hours=alarm["hours"])
        alert.save()
        publish(alert)


@transaction.atomic
def withdraw_alarms(keys: Sequence[str]) -> None:
    alerts = Alert.objects.in_bulk(keys, field_name="key").values()
    for alert in alerts:
        alert.withdrawn = True
    Alert.objects.bulk_update(alerts, ["withdrawn"])
