"""Segments and records as tables, in the columns that import them again."""

from typing import Any

import pandas as pd
import shapely
from django.db.models import QuerySet

from assets import selectors
from assets.imports import features, records
from assets.models import Import, Segment, Weather
from assets.registry import Export
from core.bulk import read_rows


class Derived(Export):
    """An export that is worked out from segments as a whole, so that it cannot be made in parts.

    `rows` gives the segments, and `bounds` are theirs. `table` has rows of its own.
    """


def segment_table(segments: QuerySet[Segment]) -> pd.DataFrame:
    """With the ratings of each segment's latest inspection."""
    names = {"id": "code", "mode": "mode", "part_of": "part_of", "length_m": "length_m"}
    names |= features.TEXTS | {"district": "district__name", "from_m": "from_m", "to_m": "to_m"}
    names |= {"notation": "notation", **features.NUMBERS, "built": "built"}
    table = read_rows(segments.order_by("pk"), "pk", "simulated", "wkb", **names)

    ratings = selectors.inspections(segments)
    latest = ratings[ratings["date"] == ratings.groupby("segment_id")["date"].transform("max")]
    latest = latest.pivot(index=["segment_id", "date"], columns="measure", values="value")
    table = table.join(latest.reset_index("date").rename(columns={"date": "inspected"}), on="pk")
    table["geometry"] = shapely.from_wkb(table.pop("wkb").to_numpy())
    return marked(table.drop(columns="pk"))


def record_rows(kind: str, segments: QuerySet[Segment]) -> QuerySet[Any]:
    model = records.KINDS[kind].model
    return model.objects.all() if model is Weather else model.objects.filter(segment__in=segments)


def record_table(kind: str, rows: QuerySet[Any]) -> pd.DataFrame:
    own, rows = records.KINDS[kind], rows.order_by("pk")
    if kind == Import.Kind.WEATHER:
        return read_rows(rows, "date", "lat", "lon", *own.values)
    place = {"segment": "segment__code", "mode": "segment__mode", "simulated": "segment__simulated"}
    values = [*filter(None, [own.label]), *(own.values or ["measure", "value"])]
    table = read_rows(rows, "date", "start_share", "end_share", *values, **place)
    key = ["segment", "mode", "date", "start_share", "end_share"]
    table = table[[*key, *values, "simulated"]]
    if kind == Import.Kind.CONDITION:
        table = table.pivot(index=[*key, "simulated"], columns="measure", values="value")
        table = table.reset_index()
    return marked(table)


def marked(table: pd.DataFrame) -> pd.DataFrame:
    """Keeps the `simulated` column, at the end, only when something in it is."""
    simulated = table.pop("simulated")
    return table.assign(simulated=simulated) if simulated.any() else table
