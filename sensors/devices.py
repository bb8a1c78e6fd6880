"""When each device was last heard, and which have gone silent."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import District, User
from accounts.roles import Role
from assets.models import Segment
from core import jobs
from core.errors import Rejection
from sensors import pulses
from sensors.models import Device
from sensors.store import Arrivals

PARKED_S = 7 * 86_400
REASONS_KEPT = 10


@transaction.atomic(savepoint=False)
def note(user: User, arrivals: Arrivals | None = None, rejected: Sequence[Rejection] = ()) -> None:
    now = timezone.now()
    known = Device.objects.select_for_update()
    device, first = known.get_or_create(user=user, defaults={"heard_at": now})
    device.user = user
    if not first:
        device.pause_s = pulses.longest(device.pause_s, (now - device.heard_at).total_seconds())
    if device.silent:
        jobs.announce("alarm cleared", keys=[_key(device)])
    if arrivals and arrivals.channels:
        channels = list(arrivals.channels.values())
        device.segment_id = channels[-1]["segment_id"]
        device.readings += arrivals.added + arrivals.changed
        device.travels |= arrivals.moves
    pulses.note(device, arrivals.channels.values() if arrivals else (), now)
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
    return device.patience_s or max(pulses.patience_s(device.pause_s), PARKED_S * device.travels)


def visible_to(user: User) -> QuerySet[Device]:
    """A device's counts and refusals are of all its districts, so the user must have them all."""
    devices = Device.objects.all()
    if user.district_ids:
        devices = devices.filter(segment__in=Segment.objects.listed_for(user, retired_too=True))
        served = District.objects.filter(user=OuterRef("user"))
        devices = devices.filter(Exists(served), ~Exists(served.exclude(pk__in=user.district_ids)))
    return devices.select_related("user", "segment")


def _sound(device: Device) -> None:
    since = timezone.localtime(device.heard_at)
    alarm = {
        "key": _key(device),
        "segment_id": device.segment_id,
        "offset_m": None,
        "title": f"Device {device.user.username} silent since {since:%-d %b %H:%M}",
        "hours": pulses.ANSWER_IN_HOURS,
    }
    jobs.announce("alarm", alarms=[alarm])


def _key(device: Device) -> str:
    return f"device:{device.pk}"
