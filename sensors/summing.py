"""Works out again the days that new or undone blocks touch, and no more of each than it must."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import date, timedelta
from itertools import accumulate
from math import log
from typing import Any, NamedTuple

import numpy as np
from django.db.models import Count, QuerySet
from django.utils import timezone

from assets.models import Segment
from core import counters, jobs
from core.bulk import among
from sensors import alarms, store
from sensors.loads import WHOLE_DAY
from sensors.models import Block, Channel, Day
from sensors.streams import clock, daily, packing
from sensors.streams.packing import MINUTE_US, Samples, Spans
from sensors.streams.quantities import AXES, MOTION, QUANTITIES, WEATHER

READINGS_PER_ROUND, BLOCKS_PER_ROUND = 1_000_000, 5000
USUAL_DAYS = timedelta(days=30)
WORTH_TELLING = 1.05  # a feature that moves by less does not have the twin replay its segment
TOLD = ("peak", "rms")
SEEN = ("pk", "channel_id", "date", "readings", "spacing_s", "covered", "fixed", "abnormal_us")
SEEN_VALUES = ("mean", "low", "high", *TOLD)

Figures = dict[str, Any]


class OvertakenError(Exception):
    """Another worker saved the same days first, or an import was undone meanwhile."""


class Pending(NamedTuple):
    id: int
    channel_id: int
    first_us: int
    last_us: int
    size: int


def catch_up(
    blocks: QuerySet[Block],
    batch: Callable[[int, int], AbstractContextManager[Any]],
    on_drive: Callable[[str, list[list[int]]], None],
) -> None:
    """With those that are pending now. `batch` gives a transaction, and is told the progress."""
    left = _pending(blocks)
    total = len(left)
    while left:
        sizes = accumulate(each.size or packing.BLOCK_SAMPLES for each in left[:BLOCKS_PER_ROUND])
        count = sum(size <= READINGS_PER_ROUND for size in sizes)
        try:
            worked_out = Round(left[:count])
            with batch(total - len(left) + count, total):
                worked_out.save()
                for sensor, spans in worked_out.drives.items():
                    on_drive(sensor, spans)
            left = left[count:]
        except OvertakenError:
            left = _pending(blocks.filter(pk__in=among(each.id for each in left)))


def _pending(blocks: QuerySet[Block]) -> list[Pending]:
    found = blocks.filter(pending=True).values_list(*Pending._fields[:-1], "count")
    return sorted(map(Pending._make, found), key=lambda b: (b.channel_id, b.first_us, b.id))


class Round:
    """Reads and computes outside any transaction, so that it holds up no device."""

    def __init__(self, blocks: list[Pending]) -> None:
        self.blocks = blocks
        self.new: list[Day] = []
        self.old: list[Figures] = []
        self.drives: dict[str, list[list[int]]] = defaultdict(list)
        spans = _whole_minutes(blocks)
        self.channels = {c.pk: c for c in Channel.objects.filter(pk__in=among(spans))}
        names = {each.sensor for each in self.channels.values() if each.quantity in MOTION}
        motion = Channel.objects.filter(sensor__in=names, quantity__in=MOTION)
        self.driven = set(motion.filter(quantity="speed").values_list("segment_id", "sensor"))
        reach = motion.values("sensor").annotate(segments=Count("segment", distinct=True))
        self.roaming = set(reach.filter(segments__gt=1).values_list("sensor", flat=True))

        dates = self.dates = _dates(spans)
        known: dict[int, dict[date, Figures]] = defaultdict(dict)
        for day in self._period(USUAL_DAYS).values(*SEEN, *SEEN_VALUES):
            known[day["channel_id"]][day["date"]] = day
            self.old += [day] if day["date"] in dates[day["channel_id"]] else []
        again = Day.objects.filter(pk__in=among(day["pk"] for day in self.old))
        self.minutes = dict(again.values_list("pk", "minutes"))
        if len(self.minutes) < len(self.old):
            raise OvertakenError
        for pk, samples in store.read(spans).items():
            self.new += self._days(self.channels[pk], samples, spans[pk], dates[pk], known[pk])

    def save(self) -> None:
        counters.bump("days")  # its lock keeps two rounds from crossing
        blocks = Block.objects.filter(pk__in=among(each.id for each in self.blocks))
        days = self._period(timedelta(0)).values_list("pk", "channel_id", "date")
        same = {
            pk for pk, channel, day in days if day in self.dates[channel]
        } == self.minutes.keys()
        if not same or _pending(blocks.select_for_update()) != self.blocks:
            raise OvertakenError
        changed = self._changed_segments()
        Day.objects.filter(pk__in=among(self.minutes)).delete()
        Day.objects.bulk_create(self.new, store.ROWS_PER_STATEMENT)
        blocks.filter(count=0).delete()
        blocks.update(pending=False)
        alarms.announce(self.old, self.new)
        if changed:
            jobs.announce("records changed", segment_ids=changed)
        driven = {each.segment_id for each in self.channels.values() if each.sensor in self.drives}
        if ids := sorted(filter(None, driven)):
            jobs.announce("segments driven", segment_ids=ids)

    def _period(self, before: timedelta) -> QuerySet[Day]:
        every = set().union(*self.dates.values())
        own = Day.objects.filter(channel__in=among(self.dates))
        return own.filter(date__range=(min(every) - before, max(every)))

    def _days(
        self,
        channel: Channel,
        samples: Samples,
        spans: Spans,
        dates: set[date],
        known: dict[date, Figures],
    ) -> Iterator[Day]:
        quantity, fresh = QUANTITIES[channel.quantity], clock.ticks_of(samples, MINUTE_US)
        days = clock.local_days(fresh["time_us"], timezone.get_current_timezone())
        by_date = {day.item(): fresh[own] for day, own in packing.runs(days)}
        travels = channel.quantity in MOTION and self._travels(channel, samples, known)
        if channel.quantity in AXES and (travels or not len(samples)):
            self.drives[channel.sensor] += spans.tolist()
        for day in sorted(dates):
            old, minutes = known.pop(day, None), by_date.get(day, fresh[:0])
            if old:
                kept = np.frombuffer(self.minutes[old["pk"]], clock.TICK)
                kept = kept[~packing.meets(spans, kept["time_us"], kept["time_us"])]
                minutes = np.concatenate([kept, minutes])
                minutes = minutes[np.argsort(minutes["time_us"])]
            if not len(minutes):
                continue
            rest = daily.resting_level(minutes, channel.quantity)
            spacing_s = known.get(day - timedelta(days=1), {}).get("spacing_s")
            figures = known[day] = daily.features(minutes, rest, quantity, spacing_s)
            if not travels and quantity.alerts:
                limit = channel.limit or quantity.limit
                before = (day - timedelta(days=n) for n in range(1, USUAL_DAYS.days + 1))
                usual = daily.Usual.of([known[each] for each in before if each in known])
                figures["abnormal_us"] = daily.abnormal(
                    minutes, rest, usual, limit, quantity.margin
                )
            yield Day(
                channel=channel, date=day, fixed=not travels, minutes=minutes.tobytes(), **figures
            )

    def _travels(self, channel: Channel, samples: Samples, known: dict[date, Figures]) -> bool:
        """Whether an accelerometer is in a vehicle, and so says nothing of a structure."""
        at_points = bool((samples["start"] == samples["end"]).any())
        return (
            packing.moves(samples)
            or (at_points and channel.sensor in self.roaming)
            or (channel.segment_id, channel.sensor) in self.driven
            or not all(day.get("fixed", True) for day in known.values())
        )

    def _changed_segments(self) -> list[int]:
        def roughly(day: Figures) -> tuple[Any, ...]:
            steps = (round(log(abs(day[name]) + 1e-3, WORTH_TELLING)) for name in TOLD)
            counter = QUANTITIES[self.channels[day["channel_id"]].quantity].adds_up
            return day["channel_id"], day["date"], counter and day["covered"] >= WHOLE_DAY, *steps

        old, new = (
            {roughly(d) for d in days if d["fixed"]} for days in (self.old, map(vars, self.new))
        )
        moved = {self.channels[pk] for pk, *_ in old ^ new}
        if self._weather_has_a_new_day():
            return list(Segment.objects.current().order_by("pk").values_list("pk", flat=True))
        return sorted({c.segment_id for c in moved if c.segment_id and c.quantity not in WEATHER})

    def _weather_has_a_new_day(self) -> bool:
        """Weather may bear on any segment, so the twin hears of it once a day."""
        old, new = (
            {day["date"] for day in days if self.channels[day["channel_id"]].quantity in WEATHER}
            for days in (self.old, map(vars, self.new))
        )
        others = Day.objects.filter(channel__quantity__in=WEATHER, date__in=list(new - old)[:1])
        return bool(old - new) or len(new - old) > 1 or (bool(new - old) and not others.exists())


def _whole_minutes(blocks: list[Pending]) -> dict[int, Spans]:
    channels, firsts, lasts = np.array(blocks)[:, 1:4].T
    firsts, lasts = firsts // MINUTE_US * MINUTE_US, (lasts // MINUTE_US + 1) * MINUTE_US - 1
    return {int(pk): packing.joined(firsts[own], lasts[own]) for pk, own in packing.runs(channels)}


def _dates(spans: dict[int, Spans]) -> dict[int, set[date]]:
    times_us = np.concatenate(list(spans.values())).ravel()
    ends = clock.local_days(times_us, timezone.get_current_timezone()).reshape(-1, 2)
    dates = defaultdict(set)
    owners = [pk for pk, own in spans.items() for _ in own]
    for pk, (first, last) in zip(owners, ends, strict=True):
        dates[pk].update(np.arange(first, last + 1).tolist())
    return dates
