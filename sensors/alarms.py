"""Abnormal readings as alarms: one for a channel and day, withdrawn if the reading is."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import numpy as np
from django.utils import timezone

from core import jobs
from core.formatting import shown, shown_unit
from sensors.models import Day
from sensors.streams.clock import TICK
from sensors.streams.packing import as_moments
from sensors.streams.quantities import QUANTITIES

ANSWER_IN_HOURS = 24


def announce(old: Sequence[dict[str, Any]], new: Sequence[Day]) -> None:
    """Of a long history, only each channel's latest abnormal day calls anyone out."""
    before = {key_of(day["channel_id"], day["date"]) for day in old if day["abnormal_us"]}
    after = {key_of(day.channel_id, day.date): day for day in new if day.abnormal_us}
    latest = {day.channel_id: day for key, day in after.items() if key not in before}
    if latest:
        jobs.announce("alarm", alarms=[_alarm(day) for day in latest.values()])
    if cleared := sorted(before - after.keys()):
        jobs.announce("alarm cleared", keys=cleared)
    days = {(day["channel_id"], day["date"]) for day in old if day["fixed"]}
    days |= {(day.channel_id, day.date) for day in new if day.fixed}
    if days:
        jobs.announce("days summed", days=[(pk, day.isoformat()) for pk, day in sorted(days)])


def _alarm(day: Day) -> dict[str, Any]:
    channel, quantity = day.channel, QUANTITIES[day.channel.quantity]
    when = timezone.localtime(as_moments([day.abnormal_us])[0].to_pydatetime())
    minutes = np.frombuffer(day.minutes, TICK)
    (minute,) = minutes[minutes["time_us"] == day.abnormal_us]
    value = max(minute["high"], minute["low"], key=lambda each: abs(each - day.mean))
    unit = shown_unit(quantity.unit)
    digits = 1 if unit == quantity.unit else 3
    source = f" at {channel.sensor}" * bool(channel.sensor)
    return {
        "key": key_of(day.channel_id, day.date),
        "segment_id": channel.segment_id,
        "offset_m": channel.offset_m,
        "title": f"Abnormal {quantity.label.lower()}{source}: "
        f"{round(shown(value, quantity.unit), digits):,g} {unit}, {when:%-d %b %Y %H:%M}",
        "hours": ANSWER_IN_HOURS,
    }


def key_of(channel_id: int, day: date) -> str:
    return f"sensor:{channel_id}:{day}"
