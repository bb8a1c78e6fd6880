"""Dated records: condition, work, traffic and weather."""

from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from assets.imports import locating, ratings
from assets.imports.changes import Change, Prepared, record_change
from assets.imports.options import Options
from assets.imports.sources import Source
from assets.measures import all_measures
from assets.models import Import, Inspection, Traffic, Weather, Work
from core.errors import InputError
from core.tables.columns import Columns, Field
from core.tables.values import is_blank

Kind = Import.Kind


@dataclass(frozen=True)
class RecordKind:
    model: Any
    values: dict[str, Field]
    label: str = ""  # a text column that tells apart records of one place and date


def _temperature(*also: str) -> Field:
    return Field("C", -90, 60, also)


KINDS = {
    Kind.CONDITION.value: RecordKind(Inspection, {}),
    Kind.WORK.value: RecordKind(Work, {"cost": Field("", 0, 1e11)}, "treatment"),
    Kind.TRAFFIC.value: RecordKind(
        Traffic,
        {
            "aadt": Field("", 0, 1e6, ("adt",)),
            "trucks": Field("", 0, 1e6),
            "tonnage": Field("", 0, 1e9),
        },
    ),
    Kind.WEATHER.value: RecordKind(
        Weather,
        {
            "temperature": _temperature("tavg"),
            "tmin": _temperature(),
            "tmax": _temperature(),
            "rain": Field("mm", 0, 2000, ("prcp", "precipitation", "rainfall")),
        },
    ),
}
TEMPERATURES = ("temperature", "tmin", "tmax")


def fields(kind: str) -> dict[str, Field]:
    own = KINDS[kind]
    place = locating.POSITION if kind == Kind.WEATHER else locating.FIELDS | locating.EXPORTED
    when = {"date": Field(also=("inspected", "year"))}
    label = {own.label: Field()} if own.label else {}
    return place | when | label | (own.values or ratings.measure_fields(all_measures()))


def prepare(kind: str, source: Source, options: Options) -> Prepared:
    own, columns = KINDS[kind], Columns(source.table, fields(kind), options, item=source.item)
    if source.table.empty:
        raise InputError("The file has a header but no rows.")
    if kind == Kind.WEATHER:
        _share_temperature_unit(columns)
    measures = all_measures()
    names = list(own.values or measures)
    if kind == Kind.WORK:
        columns.require("treatment")
    else:
        columns.require(*names)
    names = [name for name in names if name in columns]

    if kind == Kind.CONDITION:
        rows = ratings.read_ratings(columns, measures, options)
    else:
        rows = pd.DataFrame(
            {name: columns.numbers(name).round(6) for name in names}, source.table.index
        )
    usable = _has_content(kind, rows, columns, names)
    if own.label:
        rows[own.label] = columns.text(own.label)
    rows["date"] = ratings.read_dates(columns, "date", options, usable)
    rows = rows[usable & rows["date"].notna()]

    if kind == Kind.WEATHER:
        rows = _weather(rows, columns)
    else:
        modes = {measures[name].mode for name in names} if kind == Kind.CONDITION else set()
        mode = options.mode or (modes.pop() if len(modes) == 1 else "")
        rows = locating.locate(columns, options, mode).join(rows, how="inner")
    columns.require_some(rows)

    used = rows.index.nunique()
    change = (
        ratings.inspection_change(rows, measures) if kind == Kind.CONDITION else _change(own, rows)
    )
    summary = {
        "rows": used,
        "added": len(change.rows) - len(change.replaced),
        "changed": len(change.replaced),
        "rejected": columns.rejected_in_order(),
    }
    return Prepared([change], summary)


def _has_content(kind: str, rows: pd.DataFrame, columns: Columns, names: list[str]) -> pd.Series:
    if kind == Kind.WORK:
        columns.reject_blank("treatment")
        return ~is_blank(columns.cells("treatment"))
    blank = pd.concat([is_blank(columns.cells(name)) for name in names], axis=1).all(axis=1)
    columns.reject(blank, f"it has no {' or '.join(names)}")
    return rows.notna().any(axis=1)


def _share_temperature_unit(columns: Columns) -> None:
    """One thermometer took them all, and a cold day's Fahrenheit would pass for Celsius."""
    if unit := next(filter(None, map(columns.unit, TEMPERATURES)), None):
        shared = {name: columns.unit(name) or unit for name in TEMPERATURES}
        columns.layout = replace(columns.layout, units={**columns.layout.units, **shared})


def _weather(rows: pd.DataFrame, columns: Columns) -> pd.DataFrame:
    if "rain" in columns and not columns.unit("rain") and "F" in map(columns.unit, TEMPERATURES):
        raise InputError(
            "Temperatures are in Fahrenheit, so the rain may be in inches. Give its unit.",
            option="--unit rain=in or --unit rain=mm",
        )
    if "tmin" in rows and "tmax" in rows:
        swapped = rows["tmin"] > rows["tmax"]
        columns.reject(swapped, "its tmin is above its tmax")
        rows = rows[~swapped]
    position = {name: columns.numbers(name).round(5) for name in locating.POSITION}
    return rows.join(pd.DataFrame(position))


def _change(own: RecordKind, rows: pd.DataFrame) -> Change:
    """Rows that repeat a place and date become one: costs add up, and readings are averaged."""
    values = [name for name in own.values if name in rows]
    place = ratings.PLACE if "segment_id" in rows else list(locating.POSITION)
    key = [*place, "date", *filter(None, [own.label])]
    if own.model is Work and values:
        rows = rows.drop_duplicates().assign(cost=lambda rows: rows["cost"] * rows["weight"])
        merged = rows.groupby(key)[values].sum(min_count=1).round(2)
    else:
        merged = rows.groupby(key, dropna=False)[values].mean().round(6)
    return record_change(own.model, merged.reset_index(), key)
