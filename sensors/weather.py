"""A year's weather at each segment, from the nearest station that measured it."""

from datetime import date

import numpy as np
import pandas as pd
from django.db.models import Max, Q

from assets.models import Weather
from core.bulk import read_rows
from sensors.loads import YEAR
from sensors.models import Day
from sensors.streams.quantities import WEATHER

STATION = ["lat", "lon"]
FIGURES = ["rain_mm", "temperature_c", "freeze_thaw_days"]
REACH_KM, EARTH_RADIUS_KM = 300, 6371
NEAREST = 4  # stations to try, since one may have no rain gauge or no thermometer
LEAST_DAYS = 28  # to scale up to a year
PERIODS_DAYS = np.array([1, 7, 365.25 / 12, 365.25])  # that one record of rain may be the total of


def yearly(lon: pd.Series, lat: pd.Series, until: date) -> pd.DataFrame:
    """Records that have no position serve wherever no station is within reach."""
    found = pd.DataFrame(np.nan, index=lon.index, columns=FIGURES)
    streamed = _streamed(until)
    imported = Weather.objects.filter(date__lte=until)
    latest = read_rows(imported.values(*STATION).annotate(last=Max("date")), *STATION, date="last")
    stations = pd.concat([latest, streamed]).groupby(STATION, dropna=False)["date"].max()
    if stations.empty or found.empty:
        return found
    stations = stations.reset_index(name="last")
    choices = _choices(stations, lon, lat)
    used = stations[stations.index.isin(np.unique(choices))].reset_index(names="station")
    if used.empty:
        return found

    records = imported.filter(
        Q(lat__in=used["lat"].dropna().tolist()) | Q(lat__isnull=True),
        date__gte=(used["last"].min() - 2 * YEAR).date(),
    )
    rows = pd.concat([read_rows(records, *STATION, "date", *WEATHER), streamed])
    figures = _figures(rows.merge(used, on=STATION)).reindex([*stations.index, -1])
    for choice in choices.T:
        found = found.fillna(figures.iloc[choice].set_axis(found.index))
    return found


def _choices(stations: pd.DataFrame, lon: pd.Series, lat: pd.Series) -> np.ndarray:
    """For each place, stations in order of preference; -1 is none."""
    placed, known = stations.dropna(), lon.notna().to_numpy()
    choices = np.full((len(lon), NEAREST + 1), -1)
    if len(placed) and known.any():
        from scipy.spatial import KDTree  # slow to import, and most forecasts have no station

        tree = KDTree(_on_globe(placed["lon"], placed["lat"]))
        at = tree.query(_on_globe(lon[known], lat[known]), NEAREST, distance_upper_bound=REACH_KM)
        choices[known, :NEAREST] = np.append(placed.index, -1)[at[1]]
    if len(placed) == 1:  # the only one there is, for segments that are not mapped
        choices[~known, 0] = placed.index[0]
    if len(unplaced := stations.index.difference(placed.index)):
        choices[:, NEAREST] = unplaced[-1]
    return choices


def _on_globe(lon: pd.Series, lat: pd.Series) -> np.ndarray:
    east, north = np.radians(lon), np.radians(lat)
    axes = np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)
    return EARTH_RADIUS_KM * np.column_stack(axes)


def _figures(rows: pd.DataFrame) -> pd.DataFrame:
    rows = rows.groupby(["station", "last", "date"], as_index=False)[list(WEATHER)].mean()
    gap_days = rows.groupby("station")["date"].diff().dt.days.groupby(rows["station"]).min()
    nearest = np.abs(np.log(gap_days.fillna(1).to_numpy()[:, None] / PERIODS_DAYS)).argmin(axis=1)
    period = pd.Series(PERIODS_DAYS[nearest], gap_days.index)

    rows = rows[rows["date"] > rows["last"] - YEAR]
    spans_zero = (rows["tmin"] < 0) & (rows["tmax"] > 0)
    year = rows.assign(
        temperature=rows["temperature"].fillna((rows["tmin"] + rows["tmax"]) / 2),
        thaws=spans_zero.astype(float).where(rows["tmin"].notna() & rows["tmax"].notna()),
    ).groupby("station")

    def total(name: str) -> pd.Series:
        enough = year[name].count() * period >= LEAST_DAYS
        return (year[name].mean() * PERIODS_DAYS[-1] / period).where(enough)

    figures = total("rain"), year["temperature"].mean(), total("thaws").where(period == 1)
    return pd.concat(figures, axis=1, keys=FIGURES)


def _streamed(until: date) -> pd.DataFrame:
    """Weather sensors' days, laid out as weather records."""
    days = Day.objects.filter(channel__quantity__in=WEATHER, date__lte=until)
    place = {name: f"channel__{name}" for name in (*STATION, "quantity")}
    place |= {name: f"channel__segment__{name}" for name in ("south", "west")}
    rows = read_rows(days, "date", "readings", "mean", "low", "high", "total", **place)
    of = {name: rows["quantity"] == name for name in WEATHER}
    ranged = of["temperature"] & (rows["readings"] > 1)
    return pd.DataFrame(
        {
            "lat": rows["lat"].fillna(rows["south"]),
            "lon": rows["lon"].fillna(rows["west"]),
            "date": rows["date"],
            "temperature": rows["mean"].where(of["temperature"]),
            "tmin": rows["low"].where(of["tmin"] | ranged),
            "tmax": rows["high"].where(of["tmax"] | ranged),
            "rain": rows["total"].where(of["rain"]),
        }
    )
