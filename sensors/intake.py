"""From a table of readings, whatever brought it, to rows that can be stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from assets.imports import locating
from assets.imports.options import Options
from core.tables.columns import Columns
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
    def of(cls, table: pd.DataFrame, options: Options) -> "Places":
        units = {name: unit for name, unit in options.units.items() if name in PLACE}
        columns = Columns(table, PLACE, replace(options, columns={}, units=units), item="")
        found = locating.locate(columns, options, options.mode).drop(columns="weight")
        reasons = {int(each["item"]): each["reason"] for each in columns.rejected}
        return cls(found.assign(lat=np.nan, lon=np.nan), pd.Series(reasons, dtype="str"))


Locate = Callable[[pd.DataFrame, Options], Places]


def open_table(table: pd.DataFrame, options: Options, item: str) -> Columns:
    fields, options = with_gauges(table, options)
    columns = Columns(table, fields, options, item=item)
    if not value_names(columns):
        columns.require(*VALUES)
    return columns


def value_names(columns: Columns) -> list[str]:
    return [name for name in columns.headers if name.split()[0] in VALUES]


def readings(columns: Columns, options: Options, locate: Locate = Places.of) -> pd.DataFrame:
    """By row of the table: a time, a sensor, a place and some values. The rest are listed."""
    names = value_names(columns)
    rows = pd.DataFrame({name: columns.numbers(name).round(6) for name in names})
    usable = ~np.isnan(rows.to_numpy()).all(axis=1)
    if not usable.all():
        blank = pd.concat([is_blank(columns.cells(name)) for name in names], axis=1).all(axis=1)
        columns.reject(blank, f"it has no {' or '.join(names)}")
    rows["time"] = read_times(columns, options.start)
    usable &= rows["time"].notna().to_numpy()
    rows["sensor"] = columns.text("sensor") if "sensor" in columns else ""
    if "sensor" in columns and (long := rows["sensor"].str.len() > LONGEST_NAME).any():
        columns.reject_values("sensor", long, f"is over {LONGEST_NAME} characters")
        usable &= ~long.to_numpy()
    rows = rows if usable.all() else rows[usable]

    stations = _at_stations(columns, options, rows, names)
    rest = rows.drop(stations.index) if len(stations) else rows
    rows = _on_segments(columns, options, rest, locate) if len(rest) else rest.assign(**NOWHERE)
    return _a_row_per_gauge(pd.concat([rows, stations]) if len(stations) else rows, names)


def _at_stations(
    columns: Columns, options: Options, rows: pd.DataFrame, names: list[str]
) -> pd.DataFrame:
    """Weather that names no segment is a station's, which need not be near the network."""
    others = [name for name in names if name not in WEATHER]
    if options.segment or others == names:
        return rows.iloc[:0]
    free = is_blank(columns.cells("segment")) & is_blank(columns.cells("route"))
    rows = rows[free.loc[rows.index] & rows[others].isna().all(axis=1)]
    position = pd.DataFrame({name: columns.numbers(name).round(5) for name in locating.POSITION})
    given = ~is_blank(columns.cells("lat")) | ~is_blank(columns.cells("lon"))
    partial = (given & position.isna().any(axis=1)).loc[rows.index]
    return rows[~partial].assign(**NOWHERE).assign(**position.loc[rows.index[~partial]])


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

    found = places.found.sort_index(kind="stable")
    counts = np.bincount(found.index, minlength=len(distinct))
    row, at = np.arange(len(rows)).repeat(counts[place]), (counts.cumsum() - counts)[place]
    at = at[row] + np.arange(len(row)) - (counts[place].cumsum() - counts[place])[row]
    rows = rows if (counts == 1).all() else rows.iloc[row]
    return pd.concat([rows, found.iloc[at].set_axis(rows.index)], axis=1)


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
        sensor = (rows["sensor"] + f" {gauge}").str.strip()
        parts.append(rows.drop(columns=names).assign(**{quantity: rows[name]}, sensor=sensor))
    return pd.concat(parts)
