"""Readings had a row each. Those that an import replaced were kept in a file, for undo."""

import io
from typing import Any

import numpy as np
import pandas as pd
from django.db import migrations
from django.utils import timezone

from core import files
from core.bulk import read_rows
from sensors.streams import packing
from sensors.streams.splitting import by_channel

ROWS_AT_ONCE = 1_000_000


def into_blocks(apps: Any, schema_editor: Any) -> None:
    Reading, Import = (apps.get_model("assets", name) for name in ("Reading", "Import"))
    Channel, Block = (apps.get_model("sensors", name) for name in ("Channel", "Block"))
    names = [field.attname for field in Reading._meta.concrete_fields]
    earlier = [read_rows(Reading.objects.none(), *names)]
    for record in Import.objects.filter(kind="sensor").exclude(undo_files=[]):
        kept = [name for _, name in record.undo_files if name]
        earlier += [pd.read_parquet(io.BytesIO(files.read(name))) for name in kept]
        record.undo_files = [["sensors.Block", None]]
        record.save()
        for name in kept:
            files.discard(name)
    replaced = pd.concat(earlier)

    def write(rows: pd.DataFrame, origin: int | None) -> None:
        for channel, samples in by_channel(rows.assign(lat=np.nan, lon=np.nan)):
            Channel.objects.bulk_create([Channel(**channel)], ignore_conflicts=True)
            Block.objects.bulk_create(
                Block(**each, channel_id=channel["id"], origin_id=origin)
                for each in packing.blocks_of(samples)
            )

    # In the order of their imports, so that later blocks overrule earlier ones.
    origins = {*Reading.objects.values_list("origin", flat=True).distinct()}
    for origin in sorted(
        origins | {*map(int, replaced["origin_id"].dropna())}, key=lambda pk: pk or 0
    ):
        write(replaced[replaced["origin_id"].fillna(0) == (origin or 0)], origin)
        own, after = Reading.objects.filter(origin=origin).order_by("pk"), 0
        while len(rows := read_rows(own.filter(pk__gt=after)[:ROWS_AT_ONCE], *names)):
            write(rows, origin)
            after = int(rows["id"].max())
    if origins:  # its lease is over, so the next command or worker takes it up
        apps.get_model("core", "Job").objects.create(
            task="sensors.tasks.sum_up", arguments={}, queue="default", lease_ends_at=timezone.now()
        )


class Migration(migrations.Migration):
    dependencies = [("sensors", "0001_initial"), ("core", "0002_surveys_and_review")]
    operations = [migrations.RunPython(into_blocks, migrations.RunPython.noop)]
