"""What an import does to each table, and how to take it back."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from django.apps import apps
from django.db.models import QuerySet

from accounts.models import District
from assets.models import Import, Segment
from core import files
from core.bulk import among, read_rows, write_rows
from core.geometry import Lines

SEGMENTS_AT_ONCE = 20_000


@dataclass
class Change:
    """Rows to write, and the stored rows that they take the place of."""

    model: Any
    rows: pd.DataFrame
    replaced: pd.DataFrame

    def touched(self) -> np.ndarray:
        column = "id" if self.model is Segment else "segment_id"
        return self.rows[column].unique() if column in self.rows else np.array([], dtype=int)

    def write(self, origin: Import) -> None:
        rows = self.rows.assign(origin_id=origin.pk)
        if "district" in rows:
            rows = _with_district_ids(rows)
        if self.model is Segment:
            write_rows(Segment, rows, replacing=["id"] if len(self.replaced) else [])
        else:
            self.model.objects.filter(pk__in=among(self.replaced["id"])).delete()
            write_rows(self.model, rows)


@dataclass
class Prepared:
    changes: list[Change]
    summary: dict[str, Any]
    drawn: dict[str, Lines] = field(default_factory=dict)  # for the preview, by what happens to it


def stored(rows: QuerySet[Any]) -> pd.DataFrame:
    return read_rows(rows, *(each.attname for each in rows.model._meta.concrete_fields))


def found_in(texts: pd.Series, others: pd.Series) -> pd.Series:
    """`isin`, which on Arrow strings is ten times slower."""
    return texts.astype(object).isin(others.to_numpy(object))


def differs(new: pd.DataFrame, old: pd.DataFrame) -> pd.DataFrame:
    """Cell by cell, where missing equals missing."""
    return pd.DataFrame(
        {
            name: ~(new[name].eq(old[name]).fillna(False).astype(bool))
            & ~(new[name].isna() & old[name].isna())
            for name in new
        },
        index=new.index,
    )


def record_change(model: Any, rows: pd.DataFrame, key: Sequence[str]) -> Change:
    """Leave out the rows that are stored already, and replace those whose values differ.

    A value that the file lacks keeps what is stored.
    """
    values = [name for name in rows if name not in key]
    nothing = stored(model.objects.none())
    if rows.empty:
        return Change(model, rows, nothing)
    period = [each.date() for each in rows["date"].agg(["min", "max"])]
    same_period = model.objects.filter(date__range=period)
    if not same_period.exists():
        return Change(model, rows, nothing)

    new, replaced = [], [nothing]
    batch = rows.get("segment_id", pd.Series(0, index=rows.index)) // SEGMENTS_AT_ONCE
    for _, some in rows.groupby(batch):
        nearby = same_period
        if "segment_id" in some:
            nearby = nearby.filter(
                segment__pk__range=some["segment_id"].agg(["min", "max"]).tolist()
            )
        old = some[list(key)].merge(stored(nearby), how="left", on=list(key)).set_axis(some.index)
        kept = [name for name in old if name not in ("id", "origin_id")]
        merged = some.reindex(columns=kept).fillna(old[[name for name in kept if name not in key]])
        changed = old["id"].isna() | differs(merged[values], old).any(axis=1)
        new.append(merged[changed])
        replaced.append(old[changed & old["id"].notna()])
    return Change(model, pd.concat(new), pd.concat(replaced))


def apply(changes: list[Change], record: Import) -> None:
    for change in changes:
        change.write(record)
        replaced = files.store(change.replaced.to_parquet()) if len(change.replaced) else None
        record.undo_files.append([change.model._meta.label, replaced])


def take_back(record: Import) -> list[int]:
    """Restore what the import replaced. Returns the segments that this affects."""
    touched: set[int] = set()
    for label, replaced in reversed(record.undo_files):
        model = apps.get_model(label)
        written = model.objects.filter(origin=record)
        if model is Segment:
            touched.update(written.values_list("pk", flat=True))
        elif hasattr(model, "segment"):
            touched.update(written.values_list("segment_id", flat=True).distinct())
        model.take_back(written)
        if replaced:
            write_rows(model, pd.read_parquet(io.BytesIO(files.read(replaced))), replacing=["id"])
            files.discard(replaced)
    return sorted(touched)


def _with_district_ids(rows: pd.DataFrame) -> pd.DataFrame:
    names = filter(None, rows["district"].unique())
    ids = {name: District.objects.get_or_create(name=name)[0].pk for name in names}
    return rows.drop(columns="district").assign(
        district_id=rows["district"].map(ids).astype("Int64")
    )
