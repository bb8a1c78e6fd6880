"""Readings into and out of blocks. Nothing is overwritten, so they may arrive in any order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from django.db import connection
from django.db.models import QuerySet

from core.bulk import among, read_rows
from sensors.models import Block, Channel
from sensors.streams import packing
from sensors.streams.packing import DAY_US, IDENTITY, Samples, Spans
from sensors.streams.splitting import Identity, by_channel

ROWS_PER_STATEMENT = 500


@dataclass
class Arrivals:
    """What some readings add to those that are stored."""

    channels: dict[int, Identity] = field(default_factory=dict)
    blocks: list[dict[str, Any]] = field(default_factory=list)
    added: int = 0
    changed: int = 0
    repeated: int = 0
    moves: bool = False  # some sensor did, while it took them

    @classmethod
    def of(cls, rows: pd.DataFrame) -> "Arrivals":
        self, given = cls(), list(by_channel(rows))
        stored = read({channel["id"]: packing.spans_of(samples) for channel, samples in given})
        for channel, samples in given:
            new, changed = packing.news(samples, stored[channel["id"]])
            self.added += len(new) - changed
            self.changed += changed
            self.moves |= packing.moves(samples)
            self.repeated += len(samples) - len(new)
            self.channels[channel["id"]] = channel
            self.blocks += [each | {"channel_id": channel["id"]} for each in packing.blocks_of(new)]
        return self

    def write(self, origin_id: int | None = None) -> None:
        known = Channel.objects.filter(pk__in=among(self.channels)).values_list("pk", flat=True)
        new = [Channel(**self.channels[pk]) for pk in self.channels.keys() - set(known)]
        Channel.objects.bulk_create(new, ROWS_PER_STATEMENT, ignore_conflicts=True)
        if not self.blocks:
            return
        names = [*self.blocks[0], "origin_id", "pending"]
        columns, marks = (
            ", ".join(map(connection.ops.quote_name, names)),
            ", ".join(["%s"] * len(names)),
        )
        with connection.cursor() as cursor:
            statement = f"INSERT INTO {Block._meta.db_table} ({columns}) VALUES ({marks})"
            cursor.executemany(
                statement, [(*each.values(), origin_id, True) for each in self.blocks]
            )


def read(wanted: Mapping[int, Spans]) -> dict[int, Samples]:
    """Each channel's readings within its own spans."""
    ids = []
    if wanted:
        spans = np.concatenate(list(wanted.values()))
        pairs = set(map(tuple, (spans // DAY_US).tolist()))
        nearby = Block.objects.filter(
            channel__in=among(wanted),
            day__in=among({day for first, last in pairs for day in range(first, last + 1)}),
            last_us__gte=int(spans.min()),
        )
        ids = [
            pk
            for pk, channel, *span in nearby.values_list("pk", "channel", "first_us", "last_us")
            if packing.meets(wanted[channel], *span)
        ]
    found = unpacked(Block.objects.filter(pk__in=among(ids))) if ids else {}
    return {
        channel: packing.within(found.get(channel, packing.NO_SAMPLES), spans)
        for channel, spans in wanted.items()
    }


def blocks_between(channels: Iterable[Any], first_us: int, last_us: int) -> QuerySet[Block]:
    return Block.objects.filter(
        channel__in=channels,
        day__range=(first_us // DAY_US, last_us // DAY_US),
        last_us__gte=first_us,
        first_us__lte=last_us,
    )


def unpacked(blocks: QuerySet[Block]) -> dict[int, Samples]:
    packed = defaultdict(list)
    for _, channel, samples in sorted(blocks.values_list("pk", "channel", "samples")):
        packed[channel].append(samples)
    return {channel: packing.unpack(packed.pop(channel)) for channel in list(packed)}


def table(blocks: QuerySet[Block]) -> pd.DataFrame:
    """A row for each reading that stands, with what its channel is."""
    found = unpacked(blocks)
    channels = read_rows(Channel.objects.filter(pk__in=among(found)), "id", *IDENTITY)
    counts = [len(found[pk]) for pk in channels["id"]]
    samples = np.concatenate([packing.NO_SAMPLES, *(found.pop(pk) for pk in channels["id"])])
    rows = channels.drop(columns=["id", "share"]).take(channels.index.repeat(counts))
    shares = {name: samples[name].astype(float).round(5) for name in ("start", "end")}
    values = {name: samples[name] for name in ("time_us", "value")}
    return rows.reset_index(drop=True).assign(**values, **shares)
