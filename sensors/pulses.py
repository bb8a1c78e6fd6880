"""How long a source may be quiet, and which fixed sensors have died on a device that lives."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypedDict

from django.utils import timezone

from core import jobs
from sensors.models import Channel, Device
from sensors.streams.quantities import MOTION, QUANTITIES
from sensors.streams.splitting import Identity

PAUSES_MISSED = 3
LEAST_PATIENCE_S, FIRST_PATIENCE_S = 600, 86_400
ANSWER_IN_HOURS = 72
MOST_WATCHED = 2000  # on one device


class Pulse(TypedDict):
    channel: int
    heard_s: float  # since 1970
    awake_s: float  # how long its device has reported without it
    pause_s: float | None
    silent: bool


def longest(before_s: float | None, pause_s: float) -> float:
    """The longest pause fades in proportion to itself, so that a weekly one is remembered."""
    before_s = before_s or 1e-3
    return max(pause_s, before_s * 0.5 ** (pause_s / (PAUSES_MISSED * before_s)))


def patience_s(pause_s: float | None) -> float:
    return max(PAUSES_MISSED * pause_s if pause_s else FIRST_PATIENCE_S, LEAST_PATIENCE_S)


def note(device: Device, channels: Iterable[Identity], now: datetime) -> None:
    """Call it before `device` is marked as heard. Its own silences count against no sensor."""
    if device.travels:
        return
    pulses: dict[str, Pulse] = device.sensors
    elapsed_s = 0 if device.silent else (now - device.heard_at).total_seconds()
    for pulse in pulses.values():
        pulse["awake_s"] += elapsed_s
    revived = []
    for name, channel in {_name(each, device): each for each in channels}.items():
        before = pulses.get(name)
        if not before and len(pulses) >= MOST_WATCHED:
            continue
        if before and before["silent"]:
            revived.append(_key(device, name))
        pause_s = before and longest(before["pause_s"], before["awake_s"])
        pulses[name] = Pulse(
            channel=channel["id"], heard_s=now.timestamp(), awake_s=0, pause_s=pause_s, silent=False
        )
    if revived:
        jobs.announce("alarm cleared", keys=revived)
    _sound_for_the_dead(device, pulses)


def _sound_for_the_dead(device: Device, pulses: dict[str, Pulse]) -> None:
    least_s = max(device.patience_s or 0, PAUSES_MISSED * (device.pause_s or 0))
    dead = {
        name: pulse
        for name, pulse in pulses.items()
        if not pulse["silent"] and pulse["awake_s"] > max(patience_s(pulse["pause_s"]), least_s)
    }
    if not dead:
        return
    channels = Channel.objects.select_related("segment").in_bulk(
        [pulse["channel"] for pulse in dead.values()]
    )
    alarms = []
    for name, pulse in dead.items():
        pulse["silent"] = True
        if channel := channels.get(pulse["channel"]):
            since = datetime.fromtimestamp(pulse["heard_s"], timezone.get_current_timezone())
            what = f"{QUANTITIES[channel.quantity].label} sensor"
            what = f"Sensor {channel.sensor}" if channel.sensor != device.user.username else what
            alarm = {
                "key": _key(device, name),
                "segment_id": channel.segment_id,
                "offset_m": channel.offset_m,
                "title": f"{what} of {device.user.username} silent since {since:%-d %b %H:%M}",
                "hours": ANSWER_IN_HOURS,
            }
            alarms.append(alarm)
    jobs.announce("alarm", alarms=alarms)


def _name(channel: Identity, device: Device) -> str:
    """A named sensor is one thing, however much it measures. Others take their device's name."""
    whole = channel["sensor"] != device.user.username or channel["quantity"] in MOTION
    return f"{channel['segment_id']}:{channel['sensor'] if whole else channel['id']}"


def _key(device: Device, name: str) -> str:
    return f"device:{device.pk}:{name}"
