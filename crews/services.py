"""What people do with an alert, and what happens if they do nothing."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from core import live
from core.errors import InputError
from crews import selectors
from crews.models import Alert
from crews.raising import escalation_time, tell

LONGEST_NOTE = 2000


@transaction.atomic
def acknowledge(alert: Alert, *, by: User) -> Alert:
    """The first to acknowledge an alert takes it. Saying so again changes nothing."""
    _hold(alert)
    if not selectors.may_acknowledge(by, alert):
        raise PermissionDenied
    if alert.acknowledged_by == by:
        return alert
    _must_be_unresolved(alert)
    if alert.acknowledged_by:
        raise InputError(f"{alert.acknowledged_by} has taken this alert already.")
    if alert.assigned_to not in (None, by) and not alert.escalated_at:
        raise InputError(f"This alert is assigned to {alert.assigned_to}.")
    alert.acknowledged_by, alert.acknowledged_at, alert.escalates_at = by, timezone.now(), None
    alert.assigned_to = by if alert.assigned_to else None
    alert.save()
    tell(alert, "acknowledged", was=Alert.State.OPEN)
    return alert


@transaction.atomic
def assign(alert: Alert, *, to: User, by: User) -> Alert:
    """It waits for that person to acknowledge it, and escalates if they do not."""
    _hold(alert)
    if not selectors.may_assign(by):
        raise PermissionDenied
    _must_be_unresolved(alert)
    sees_it = selectors.alerts_for(to).filter(pk=alert.pk).exists()
    if not sees_it or not selectors.may_acknowledge(to, alert):
        raise _cannot_take(to.username)
    if alert.assigned_to == to:
        return alert
    was, alert.assigned_to = alert.state, to
    if alert.acknowledged_by != to:
        alert.acknowledged_by = alert.acknowledged_at = alert.escalated_at = None
        alert.escalates_at = escalation_time(alert, timezone.now())
    alert.save()
    tell(alert, "assigned", was=was)
    return alert


def taker(name: str) -> User:
    if "\0" in name or not (user := User.objects.filter(username=name).first()):
        raise _cannot_take(name)
    return user


@transaction.atomic
def resolve(alert: Alert, *, by: User, note: str = "") -> Alert:
    _hold(alert)
    if not selectors.may_assign(by) and not selectors.may_acknowledge(by, alert):
        raise PermissionDenied
    if alert.resolved_by == by:
        return alert
    _must_be_unresolved(alert)
    if not selectors.may_resolve(by, alert):
        raise InputError(f"{alert.acknowledged_by or alert.assigned_to} has this alert.")
    if alert.to_check and alert.defect_id:
        raise InputError("Confirm or reject the finding in review, which ends this call.")
    if len(note) > LONGEST_NOTE or "\0" in note:
        raise InputError(f"A note is plain text of up to {LONGEST_NOTE:,} characters.")
    settle([alert], by=by, note=note)
    return alert


@transaction.atomic
def settle(alerts: Iterable[Alert], *, by: User, note: str = "") -> None:
    """Resolve alerts whoever holds them, since the work that they called for is done."""
    for alert in alerts:
        _hold(alert)
        if not alert.resolved_at and not alert.withdrawn:
            was, alert.escalates_at = alert.state, None
            alert.resolved_by, alert.resolved_at, alert.resolution = by, timezone.now(), note
            alert.save()
            tell(alert, "resolved", was=was)


def escalate_overdue() -> None:
    """Tell the next role up, once, of each alert that nobody has acknowledged in time."""
    overdue = selectors.standing().filter(acknowledged_at=None, escalates_at__lte=timezone.now())
    for pk in overdue.order_by("escalates_at", "pk").values_list("pk", flat=True):
        with transaction.atomic():
            live.hold()
            # Every worker looks, and only the first finds it still so.
            if alert := overdue.filter(pk=pk).first():
                alert.escalates_at, alert.escalated_at = None, timezone.now()
                alert.save()
                tell(alert, "escalated")


def _cannot_take(name: str) -> InputError:
    """The same words whether or not there is such a user."""
    return InputError(f"Nobody called “{name}” can take this alert, by role and district.")


def _hold(alert: Alert) -> None:
    live.hold()
    alert.refresh_from_db()


def _must_be_unresolved(alert: Alert) -> None:
    if alert.resolved_at:
        raise InputError(f"{alert.resolved_by} has resolved this alert already.")
    if alert.withdrawn:
        raise InputError("This alert has been withdrawn.")
