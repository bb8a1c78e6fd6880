"""Channels on the common clock, for plots and the API."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

import numpy as np
import pandas as pd
from django.db.models import Avg, Max, Min, QuerySet, Sum
from django.utils import timezone

from core.errors import InputError
from core.tables.columns import EARLIEST
from sensors import store
from sensors.models import Channel, Day
from sensors.streams import clock, packing
from sensors.streams.clock import Ticks
from sensors.streams.packing import MINUTE_US, SECOND_US, as_moments

MOST_TICKS = 20_000
MOST_RAW, USUAL_RAW = 20_000_000, 1_000_000  # readings, for a step that is not in minutes
RECENT_DAYS, RECENT_READINGS = 60, 5000
PAUSE_SPACINGS = 20  # a longer pause ends a recording
EVER = [round(pd.Timestamp(each, tz="UTC").timestamp()) * SECOND_US for each in (EARLIEST, "2200")]

Span = tuple[int, int]


@dataclass(frozen=True)
class Series:
    channel: Channel
    step_us: int
    ticks: Ticks


def span_between(since: str, until: str) -> Span:
    def micros(text: str, *, ends: bool) -> int:
        try:
            if len(text) > len("2020-01-01"):
                moment = datetime.fromisoformat(text)
            else:
                moment = datetime.combine(date.fromisoformat(text), time.max if ends else time.min)
            aware = moment if moment.tzinfo else timezone.make_aware(moment)
            since_1970 = (aware - as_moments([0])[0].to_pydatetime()) // timedelta(microseconds=1)
        except (ValueError, OverflowError):
            raise InputError(
                f"'{text[:40]}' is not a date or time such as 2026-05-01T10:45."
            ) from None
        return min(max(since_1970, EVER[0]), EVER[1])

    first = micros(since, ends=False) if since else EVER[0]
    return first, micros(until, ends=True) if until else EVER[1]


def recorded(channels: Sequence[Channel], span: Span) -> Span | None:
    """The part of the span from the first minute that has readings to the last."""
    first, last = _days(channels, span).aggregate(Min("first_us"), Max("last_us")).values()
    return None if first is None else (max(first, span[0]), min(last, span[1]))


def on_clock(channels: Sequence[Channel], span: Span, step_us: int) -> list[Series]:
    first_us, last_us = span[0] // step_us * step_us, (span[1] // step_us + 1) * step_us - 1
    if (last_us - first_us) // step_us > MOST_TICKS:
        raise InputError(f"That is over {MOST_TICKS:,} ticks. Take a longer step, or less time.")
    wanted = np.array([[first_us, last_us]])
    if step_us % MINUTE_US == 0:
        packed = defaultdict(list)
        days = _days(channels, (first_us, last_us)).order_by("date")
        for pk, minutes in days.values_list("channel", "minutes"):
            packed[pk].append(minutes)
        found = {
            pk: clock.coarsened(
                packing.within(np.frombuffer(b"".join(own), clock.TICK), wanted), step_us
            )
            for pk, own in packed.items()
        }
    elif _raw_count(channels, span) > MOST_RAW:
        raise InputError(f"For over {MOST_RAW:,} readings, the step must be in whole minutes.")
    else:
        found = {
            pk: clock.ticks_of(own, step_us)
            for pk, own in store.read({c.pk: wanted for c in channels}).items()
        }
    return [
        Series(channel, step_us, clock.with_gaps_filled(found[channel.pk], step_us))
        for channel in channels
        if len(found.get(channel.pk, ()))
    ]


def fitting_step(channels: Sequence[Channel], span: Span, ticks: int) -> int:
    """One that gives about so many ticks, and is no finer than the slowest channel."""
    spacings = _days(channels, span).values("channel").annotate(usual=Avg("spacing_s"))
    slowest_s = max((each["usual"] or 86_400 for each in spacings), default=0)
    step_us = clock.step_for(max((span[1] - span[0]) / SECOND_US / ticks, slowest_s))
    return MINUTE_US if step_us < MINUTE_US and _raw_count(channels, span) > USUAL_RAW else step_us


def latest_recording(channel: Channel) -> Span | None:
    """Its latest unbroken run of readings, or the end of that if it is long."""
    packed, readings = [], 0
    recent = channel.days.order_by("-date").values_list("readings", "minutes")[:RECENT_DAYS]
    for count, own in recent.iterator(chunk_size=2):
        packed.append(own)
        if (readings := readings + count) >= RECENT_READINGS and len(packed) > 1:
            break
    if not packed:
        return None
    minutes = np.frombuffer(b"".join(packed[::-1]), clock.TICK)
    pause_us = PAUSE_SPACINGS * max(round((clock.spacing_s(minutes) or 0) * SECOND_US), MINUTE_US)
    run = packing.joined(minutes["time_us"], minutes["time_us"] + MINUTE_US - 1, pause_us)[-1]
    edges = packing.joined(run - [0, MINUTE_US - 1], run + [MINUTE_US - 1, 0])
    if len(samples := store.read({channel.pk: edges})[channel.pk]):
        run = samples["time_us"][[0, -1]]
    return int(run[0]), int(run[1])


def _raw_count(channels: Sequence[Channel], span: Span) -> int:
    return store.blocks_between(channels, *span).aggregate(n=Sum("count", default=0))["n"]


def _days(channels: Sequence[Channel], span: Span) -> QuerySet[Day]:
    first, last = (moment.date() for moment in as_moments(span))
    near = first - timedelta(days=1), last + timedelta(days=1)  # whatever the time zone
    return Day.objects.filter(
        channel__in=channels, date__range=near, last_us__gte=span[0], first_us__lte=span[1]
    )
