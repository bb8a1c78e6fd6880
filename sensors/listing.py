"""Stored readings laid out as they came: a row for each sensor, place and time."""

from dataclasses import dataclass
from functools import lru_cache

import pandas as pd
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from assets.exports import marked
from assets.models import Segment
from assets.network import edition, in_districts
from core.bulk import among, read_rows
from core.paging import FEW, count_up_to, for_paging
from sensors import store
from sensors.models import Block, Channel
from sensors.streams.packing import as_moments
from sensors.streams.quantities import QUANTITIES

KEY = ["time_us", "segment_id", "sensor", "start", "end", "lat", "lon"]
ALWAYS = ("strain", "deflection", "vibration", "ax", "ay", "az", "speed")
SPARE_READINGS = 20  # read ahead for each row of a page, since a row may hold many


def channels_on(segments: QuerySet[Segment]) -> QuerySet[Channel]:
    """With the weather stations, which belong to no district."""
    return Channel.objects.filter(Q(segment__in=segments) | Q(segment=None))


def channels_listed_for(user: User) -> QuerySet[Channel]:
    """Where a user's districts have few, they are not looked for among all the others each time."""
    channels = channels_on(Segment.objects.listed_for(user))
    if not user.district_ids:
        return channels
    # No channel is ever deleted, so their count says whether any is new.
    ids = _first_channel_ids(user.district_ids, edition(), Channel.objects.count())
    return channels.filter(pk__in=among(ids)) if len(ids) < FEW else channels


@lru_cache(maxsize=64)
def _first_channel_ids(district_ids: tuple[int, ...], *revision: object) -> list[int]:
    return list(channels_on(in_districts(district_ids)).values_list("pk", flat=True)[:FEW])


def blocks_on(segments: QuerySet[Segment]) -> QuerySet[Block]:
    return Block.objects.filter(channel__in=channels_on(segments))


def export_table(blocks: QuerySet[Block]) -> pd.DataFrame:
    rows = laid_out(_by_row(store.table(blocks)))
    unused = [name for name in (*QUANTITIES, "lat", "lon") if rows[name].isna().all()]
    return marked(rows.drop(columns=[name for name in unused if name not in ALWAYS]))


@dataclass(frozen=True)
class Page:
    rows: pd.DataFrame
    following: tuple[int, int] | None  # where the next starts: a time, and rows of it to skip


def page(channels: QuerySet[Channel], first_us: int, skip: int, last_us: int, limit: int) -> Page:
    """In time order. Blocks are read up to a horizon, before which no reading can be missing."""
    own = for_paging(channels, "channel")
    blocks = store.blocks_between(own, first_us, last_us).filter(count__gt=0)
    blocks = _narrowed_to_opening(blocks, first_us, skip + limit + 1)
    ids, spare, horizon, reached_us = [], SPARE_READINGS * limit, last_us + 1, first_us
    in_order = blocks.order_by("day", "first_us").values_list("pk", "first_us", "count")
    for pk, starts_us, count in in_order.iterator():
        if spare <= 0 and starts_us > reached_us:
            horizon = starts_us
            break
        ids.append(pk)
        reached_us = max(reached_us, starts_us)
        spare -= count * (starts_us > first_us)
    found = store.table(Block.objects.filter(pk__in=among(ids)))
    found = found[found["time_us"].between(first_us, horizon - 1)]
    moments = found["time_us"].drop_duplicates().nsmallest(limit + 2)
    rows = _by_row(found[found["time_us"] <= moments.max()])

    following = (horizon, 0) if horizon <= last_us else None
    if len(rows) > skip + limit:
        times = rows["time_us"].to_numpy()
        at = int(times[skip + limit])
        following = at, skip + limit - int(times.searchsorted(at))
    return Page(laid_out(rows.iloc[skip : skip + limit]), following)


def _narrowed_to_opening(blocks: QuerySet[Block], first_us: int, rows: int) -> QuerySet[Block]:
    """Sensors on one clock start blocks together. If those fill a page, only they are read."""
    first = blocks.order_by("day", "first_us").values("day", "first_us").first()
    if not first or first["first_us"] < first_us:
        return blocks
    together = blocks.filter(**first)
    starting: Q | Exists = Q(pk__in=together.values("channel"))
    if count_up_to(together, FEW) == FEW:
        starting = Exists(together.filter(channel=OuterRef("pk")))
    placed = Channel.objects.filter(starting, segment__isnull=False).order_by("segment")
    if len(ids := list(placed.values_list("segment", flat=True).distinct()[:rows])) < rows:
        return blocks
    return together.filter(channel__in=Channel.objects.filter(segment__in=among(ids)))


def laid_out(rows: pd.DataFrame) -> pd.DataFrame:
    named = Segment.objects.filter(pk__in=among(rows["segment_id"].dropna().unique()))
    segments = read_rows(named, "mode", "simulated", segment="code", segment_id="id")
    rows = rows.merge(segments, how="left").rename(
        columns={"start": "start_share", "end": "end_share"}
    )
    rows = rows.assign(time=as_moments(rows["time_us"]), simulated=rows["simulated"].eq(True))
    place = ["segment", "mode", "time", "start_share", "end_share", "sensor"]
    return rows.reindex(columns=[*place, *QUANTITIES, "lat", "lon", "simulated"])


def _by_row(readings: pd.DataFrame) -> pd.DataFrame:
    values = {
        name: readings["value"].where(readings["quantity"] == name)
        for name in readings["quantity"].unique()
    }
    return readings[KEY].assign(**values).groupby(KEY, dropna=False, as_index=False).first()
