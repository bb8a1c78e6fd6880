"""Carries out what a phone sends. Each action has the phone's own id, and counts once."""

from collections.abc import Callable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.roles import Ability
from core.errors import InputError
from crews import services as alerts
from crews.models import Alert
from crews.models.orders import WorkOrder
from crews.models.phones import Receipt
from crews.orders import closing, services
from detection import field_reports
from detection.models import Defect

Action = Callable[..., str]  # it says what came of it


@transaction.atomic
def once(action: Action, *, by: User, id: UUID, at: datetime | None = None, **given: Any) -> str:
    """A refusal leaves no receipt, so the action can be put right and sent again."""
    receipt, is_new = Receipt.objects.get_or_create(user=by, action=id)
    if is_new:
        now = timezone.now()
        believable = at and now - closing.LONGEST_AGO / 2 < at < now  # phones' clocks can be wrong
        receipt.outcome = action(by, at if believable else now, **given)
        receipt.save()
    return receipt.outcome


def acknowledge(by: User, at: datetime, alert: int | None = None, order: int | None = None) -> str:
    """It also takes the job, if nobody has it."""
    services.lock()
    if alert:
        alerts.acknowledge(_alert(alert, by), by=by)
    if order and by.may(Ability.ANSWER_ALERTS):
        job = _order(order, by)
        if not (alert and job.assigned_to_id):
            services.change_order(job, by=by, assigned_to=by)
    return "It is yours."


def assign(
    by: User, at: datetime, to: User | None, alert: int | None = None, order: int | None = None
) -> str:
    if order:
        services.change_order(_order(order, by), by=by, assigned_to=to)
    elif alert and to:
        alerts.assign(_alert(alert, by), to=to, by=by)
    else:
        raise InputError("Choose a crew.")
    return f"Assigned to {to}." if to else "Handed back."


def resolve(by: User, at: datetime, alert: int, note: str = "") -> str:
    alerts.resolve(_alert(alert, by), by=by, note=note)
    return "Resolved."


def close(
    by: User, at: datetime, alert: int | None = None, order: int | None = None, **details: Any
) -> str:
    done = closing.Done(at=at, **details)
    if order:
        job = closing.close_order(_order(order, by), done, by=by)
    else:
        job = closing.close_alert(_alert(alert or 0, by), done, by=by)
    left = job.defects.filter(state__in=Defect.STANDING).exists()
    return f"Order {job.pk} is closed." + " Its defect was seen since, so that stays open." * left


def report(
    by: User,
    at: datetime,
    kind: str,
    severity: int,
    lon: float | None = None,
    lat: float | None = None,
    where: str = "",
    track: str = "",
    note: str = "",
    photo: bytes | None = None,
) -> str:
    position = None if lon is None or lat is None else (lon, lat)
    place = field_reports.place_of(kind, by, position=position, words=where, track=track)
    defect = field_reports.report(place, kind, severity, by=by, at=at, note=note, photo=photo)
    on_track = f", track {place.segment.track}" if place.segment.track else ""
    return f"Recorded on {place.segment.title}{on_track}, at {defect.chainage}."


def _alert(pk: int, user: User) -> Alert:
    """One that has ended too: the work may have been done before it did."""
    reach = Q(defect=None) & user.reach("alarm_segment__district")
    reach |= Q(defect__isnull=False) & user.reach("defect__segment__district")
    if not (alert := Alert.objects.filter(reach, pk=pk).first()):
        raise InputError("This alert is no longer in your districts.")
    return alert


def _order(pk: int, user: User) -> WorkOrder:
    if not (order := WorkOrder.objects.filter(user.reach("segment__district"), pk=pk).first()):
        raise InputError("This job is no longer in your districts.")
    return order
