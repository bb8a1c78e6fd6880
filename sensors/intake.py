"""From a table of readings, whatever brought it, to rows that can be stored."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from assets.imports import locating
from assets.imports.options import Options
from core.tables.columns import Columns
from core.tables.reading import cell_text
from core.tables.values import is_blank
from sensors.columns import PLACE, VALUES, read_times, with_gauges
from sensors.streams.quantities import AXES, WEATHER
from sensors.streams.splitting import numbered

LONGEST_NAME = 200
FIX_LASTS = pd.Timedelta(seconds=3)
NOWHERE = {"segment_id": np.nan, "start_share": 0.0, "end_share": 1.0, "lat": np.nan, "lon": np.nan}


@dataclass(frozen=True)
class Places:
    """Where each row of a table of distinct places falls, or why it does not."""

    found: pd.DataFrame
    reasons: pd.Series

    @classmethod
    def of(
        cls, table: pd.DataFrame, options: Options, district_ids: tuple[int, ...] = ()
    ) -> "Places":
        units = {name: unit for name, unit in options.units.items() if name in PLACE}
        columns = Columns(table, PLACE, replace(options, columns={}, units=units), item="")
        found = locating.locate(columns, options, options.mode, district_ids).drop(columns="weight")
        reasons = {int(each["item"]): each["reason"] for each in columns.rejected}
        return cls(
            found.assign(lat=np.nan, lon=np.nan).sort_index(kind="stable"),
            pd.Series(reasons, dtype="str"),
        )


Locate = Callable[[pd.DataFrame, Options], Places]


def open_table(table: pd.DataFrame, options: Options, item: str) -> Columns:
    fields, options = with_gauges(table, options)
    columns = Columns(table, fields, options, item=item)
    if not value_names(columns):
        columns.require(*VALUES)
    return columns


def value_names(columns: Columns) -> list[str]:
    return [name for name in columns.headers if name.split()[0] in VALUES]


def readings(
    columns: Columns, options: Options, locate: Locate = Places.of, unnamed: str = ""
) -> pd.DataFrame:
    """By row of the table: a time, a sensor, a place and some values. The rest are listed."""
    names = value_names(columns)
    read = {name: columns.numbers(name).to_numpy().round(6) for name in names}
    if not (usable := ~np.isnan(list(read.values())).all(axis=0)).all():
        blank = pd.concat([is_blank(columns.cells(name)) for name in names], axis=1).all(axis=1)
        columns.reject(blank, f"it has no {' or '.join(names)}")
    times = read_times(columns, options.start).array
    sensors = pd.Categorical.from_codes(np.zeros(len(times), int), [unnamed])
    if "sensor" in columns:
        sensors = _sensors(columns, unnamed)
    usable &= ~times.isna() & ~sensors.isna()
    rows = pd.DataFrame(read | {"time": times, "sensor": sensors}, columns.table.index, copy=False)
    rows = rows if usable.all() else rows[usable]

    parts = []
    if not options.segment and set(names) & set(WEATHER):
        rows, stations = _without_stations(columns, rows, names)
        parts.append(stations)
    parts.append(
        _on_segments(columns, options, rows, locate) if len(rows) else rows.assign(**NOWHERE)
    )
    return _a_row_per_gauge(pd.concat(parts) if len(parts) > 1 else parts[0], names)


def _sensors(columns: Columns, unnamed: str) -> pd.Categorical:
    """Missing where a name is too long."""
    codes, given = columns.cells("sensor").array.factorize()
    names = [_name(each) or unnamed for each in [*given, ""]]
    own, names = pd.factorize(np.array([n if len(n) <= LONGEST_NAME else None for n in names]))
    if (long := own[codes] < 0).any():
        problem = f"is over {LONGEST_NAME} characters"
        columns.reject_values("sensor", pd.Series(long, columns.table.index), problem)
    return pd.Categorical.from_codes(own[codes], names, validate=False)


def _name(cell: object) -> str:
    """The same, however its accents and spaces were typed."""
    return " ".join(unicodedata.normalize("NFC", cell_text(cell)).replace("\0", "").split())


def _without_stations(
    columns: Columns, rows: pd.DataFrame, names: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Weather that names no segment is a station's, which need not be near the network."""
    free = is_blank(columns.cells("segment")) & is_blank(columns.cells("route"))
    free = free.loc[rows.index] & rows[[n for n in names if n not in WEATHER]].isna().all(axis=1)
    stations = rows[free].assign(**NOWHERE)
    if len(stations):
        given = (~is_blank(columns.cells("lat")) | ~is_blank(columns.cells("lon"))).loc[
            stations.index
        ]
        for name in locating.POSITION:
            stations[name] = columns.numbers(name).round(5).loc[stations.index]
            columns.reject_blank(name, given.reindex(columns.table.index, fill_value=False))
        stations = stations[~given | stations[["lat", "lon"]].notna().all(axis=1)]
    return rows[~free], stations


def _on_segments(
    columns: Columns, options: Options, rows: pd.DataFrame, locate: Locate
) -> pd.DataFrame:
    """Many readings share a place, so each place is looked for once."""
    if not options.segment:
        columns.require("segment", "route", "lat")
    table = pd.DataFrame({n: columns.cells(n) for n in PLACE if n in columns}, columns.table.index)
    table = table if len(table) == len(rows) else table.loc[rows.index]
    if "lat" in table and "lon" in table and any(axis in rows for axis in AXES):
        table = _with_last_fix(table, rows)
    place = numbered(len(table), *(table[name] for name in table))
    distinct = table.iloc[np.unique(place, return_index=True)[1]].reset_index(drop=True)
    distinct.attrs = {"separator": columns.table.attrs.get("separator")}
    units = {
        name: unit for name in ("from", "to") if name in table and (unit := columns.unit(name))
    }
    places = locate(distinct, replace(options, units=units))
    if len(places.reasons):
        columns.list_reasons(pd.Series(place, rows.index).map(places.reasons).dropna())

    counts = np.bincount(places.found.index, minlength=len(distinct))
    if (counts == 1).all():
        return pd.concat([rows, places.found.take(place).set_axis(rows.index)], axis=1)
    return (
        rows.assign(place=place).join(places.found, on="place", how="inner").drop(columns="place")
    )


def _with_last_fix(table: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """An accelerometer reads many times between two positions."""
    if not (blank := is_blank(table["lat"])).any():
        return table
    rows = rows.sort_values("time", kind="stable")
    fixes = table[["lat", "lon"]].assign(at=rows["time"]).mask(blank, axis=0).loc[rows.index]
    fixes = fixes.groupby(rows["sensor"]).ffill()
    held = (rows["time"] - fixes["at"] <= FIX_LASTS).loc[table.index]
    return table.assign(**{name: table[name].mask(held, fixes[name]) for name in ("lat", "lon")})


def _a_row_per_gauge(rows: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    if not (gauges := [name for name in names if " " in name]):
        return rows
    parts = [rows.drop(columns=gauges)] if gauges != names else []
    for name in gauges:
        quantity, _, gauge = name.partition(" ")
        sensor = (rows["sensor"].astype("str") + f" {gauge}").str.strip()
        parts.append(rows.drop(columns=names).assign(**{quantity: rows[name]}, sensor=sensor))
    return pd.concat(parts)
