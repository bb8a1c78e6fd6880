"""When each device was last heard, and which have gone silent."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.roles import Role
from core import jobs
from core.errors import Rejection
from sensors.models import Device
from sensors.store import Arrivals

PAUSES_MISSED = 3
LEAST_PATIENCE_S, FIRST_PATIENCE_S, PARKED_S = 600, 86_400, 7 * 86_400
ANSWER_IN_HOURS = 72
REASONS_KEPT = 10


@transaction.atomic(savepoint=False)
def note(user: User, arrivals: Arrivals | None = None, rejected: Sequence[Rejection] = ()) -> None:
    now = timezone.now()
    known = Device.objects.select_for_update()
    device, first = known.get_or_create(user=user, defaults={"heard_at": now})
    if not first:
        pause_s, before = (now - device.heard_at).total_seconds(), device.pause_s or 1e-3
        # The longest pause fades in proportion to itself, so that a weekly one is remembered.
        device.pause_s = max(pause_s, before * 0.5 ** (pause_s / (PAUSES_MISSED * before)))
    if device.silent:
        jobs.announce("alarm cleared", keys=[_key(device)])
    if arrivals and arrivals.channels:
        channels = list(arrivals.channels.values())
        device.segment_id = channels[-1]["segment_id"]
        device.readings += arrivals.added + arrivals.changed
        device.travels |= arrivals.moves
    if rejected:
        device.refused += len(rejected)
        reasons = dict.fromkeys([*(each["reason"] for each in rejected), *device.reasons])
        device.reasons = list(reasons)[:REASONS_KEPT]
    device.heard_at, device.silent = now, False
    device.save()


def flag_silent() -> None:
    """Raise one alarm for each device that has been quiet for longer than it should be."""
    now = timezone.now()
    heard = Device.objects.filter(silent=False, user__role=Role.DEVICE, user__is_active=True)
    for device in heard.select_related("user"):
        if now > device.heard_at + timedelta(seconds=patience_s(device)):
            with transaction.atomic():
                if heard.filter(pk=device.pk, heard_at=device.heard_at).update(silent=True):
                    _sound(device)


def patience_s(device: Device) -> float:
    learnt = PAUSES_MISSED * device.pause_s if device.pause_s else FIRST_PATIENCE_S
    return device.patience_s or max(learnt, PARKED_S if device.travels else LEAST_PATIENCE_S)


def visible_to(user: User) -> QuerySet[Device]:
    return Device.objects.filter(user.reach("segment__district")).select_related("user", "segment")


def _sound(device: Device) -> None:
    since = timezone.localtime(device.heard_at)
    alarm = {
        "key": _key(device),
        "segment_id": device.segment_id,
        "offset_m": None,
        "title": f"Device {device.user.username} silent since {since:%-d %b %H:%M}",
        "hours": ANSWER_IN_HOURS,
    }
    jobs.announce("alarm", alarms=[alarm])


def _key(device: Device) -> str:
    return f"device:{device.pk}"
