"""Opens alerts, and tells sockets, mailboxes and webhooks of each change. Hold `live.hold()`."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from accounts.roles import Role
from core import live
from crews import outbox
from crews.models import Alert, Rule

ESCALATES_AFTER_SHARE = 0.25  # of the time to its deadline, unless a rule says otherwise
LEAST_TIME_TO_ANSWER = timedelta(minutes=15)
NEWS = ("raised", "escalated")


def open_alert(alert: Alert, due_in: timedelta, rule: Rule | None = None) -> None:
    """For the first time, or afresh."""
    alert.rule, alert.withdrawn, alert.created_at = rule, False, timezone.now()
    alert.acknowledged_by = alert.acknowledged_at = alert.assigned_to = alert.escalated_at = None
    alert.resolved_by, alert.resolved_at, alert.resolution = None, None, ""
    alert.due_at = alert.created_at + due_in
    alert.escalates_at = escalation_time(alert, alert.created_at)
    alert.save()
    tell(alert, "raised")


def hasten(alert: Alert, due_in: timedelta, rule: Rule | None) -> None:
    """What has got worse keeps its one alert, with a sooner deadline."""
    now = timezone.now()
    if not alert.resolved_at and now + due_in < alert.due_at:
        alert.rule, alert.due_at = rule, now + due_in
        if alert.escalates_at:
            alert.escalates_at = min(alert.escalates_at, escalation_time(alert, now))
        alert.save()
        tell(alert, "hastened")


def withdraw(alerts: Iterable[Alert]) -> None:
    for alert in alerts:
        if not alert.withdrawn:
            alert.withdrawn, alert.escalates_at = True, None
            alert.save()
            if not alert.resolved_at:
                tell(alert, "withdrawn")


def escalation_time(alert: Alert, start: datetime) -> datetime:
    if alert.to_check:
        return max(alert.due_at, start + LEAST_TIME_TO_ANSWER)
    if alert.rule and alert.rule.escalate_hours:
        return start + timedelta(hours=alert.rule.escalate_hours)
    return start + max((alert.due_at - start) * ESCALATES_AFTER_SHARE, LEAST_TIME_TO_ANSWER)


def tell(alert: Alert, change: str, was: Alert.State | None = None) -> None:
    segment = alert.segment
    message: dict[str, Any] = {
        "alert": alert.pk,
        "change": change,
        "title": alert.title,
        "segment_id": segment.pk if segment else None,
        "place": segment.title if segment else "",
        "district_id": segment.district_id if segment else None,
        "chainage": alert.chainage,
        "due_at": alert.due_at.isoformat(),
        "state": alert.state.value,
        "was": (was or alert.state).value,
        "assigned_to": alert.assigned_to.username if alert.assigned_to else None,
        "simulated": alert.simulated,
        "to_check": alert.to_check,
        "digest": alert.is_digest,
        "escalated": alert.escalated_at is not None,
    }
    if alert.to_check and change == "escalated":
        message["to"] = [Role.ADMIN]
    elif alert.to_check or change == "escalated":  # only these roles hear of it
        message["to"] = [Role.MANAGER, Role.ADMIN]
    outbox.queue(alert, message)
    kind = "alert" if change in NEWS else "alert_changed"
    live.publish(kind, message, district_id=message["district_id"])
