"""Whether an attribute is worse, or worsens faster, with more traffic or harder weather."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from assets import selectors as assets
from core.bulk import among
from mining.analysis import totals
from mining.analysis.scope import Scope, remembered
from mining.spatial.association import FEWEST_GROUPS, associate, binned
from sensors.selectors import context

TRAFFIC = {"aadt": "Traffic a day", "trucks": "Trucks a day", "tonnage": "Tonnage"}
WEATHER = {
    "rain_mm": "Rain a year, mm",
    "temperature_c": "Mean temperature, °C",
    "freeze_thaw_days": "Freeze-thaw days a year",
}
FACTORS = TRAFFIC | WEATHER
LEVEL, CHANGE = "level", "change"
FIGURES = ["correlation", "low", "high", "within_class"]
FEWEST_READINGS = 20
GAP_YEARS = (0.1, 3.0)  # between two readings, for the year before the second to tell of it
MOST_FOLLOWED = 10_000  # segments; past this, years and routes limit what can be known
LARGEST_BLOCK = 0.1  # of the readings; a longer route is left out a block at a time


@remembered
def associations(scope: Scope, name: str) -> pd.DataFrame:
    """A row for each response and factor. A correlation above 0 means worse with more."""
    worse, rows = scope.attribute(name).worse, []
    for response, readings in ((LEVEL, _levels(scope, name)), (CHANGE, _changes(scope, name))):
        for factor in FACTORS:
            own = _row(scope, readings.dropna(subset=factor), factor, worse)
            rows.append({"response": response, "factor": factor, **own})
    columns = ["response", "factor", "readings", *FIGURES, "finding", "bins"]
    return scope.marked(pd.DataFrame(rows, columns=columns), name)


def _row(scope: Scope, readings: pd.DataFrame, factor: str, worse: int) -> dict[str, Any]:
    x, y = readings[[factor, "value"]].to_numpy(float).round(6).T
    row: dict[str, Any] = {"readings": len(x), "bins": []}
    if len(x) < FEWEST_READINGS:
        return row | {"finding": "too few records" if len(x) else "no records"}
    if len(np.unique(x)) < FEWEST_GROUPS or not np.ptp(y):
        return row | {"finding": "varies too little"}
    slots = readings["slot"].to_numpy()
    classes = scope.table["class"].factorize()[0][slots]
    years = [readings["year"].to_numpy()] if factor in WEATHER else []
    found = associate(x, worse * y, classes, [_blocks(scope, slots), *years])
    finding = "worse with more" if found.low > 0 else "better with more"
    finding = "no clear link" if found.low <= 0 <= found.high else finding
    bins = binned(x, y).round(4).to_dict("records")
    return row | asdict(found) | {"finding": finding, "bins": bins}


def _blocks(scope: Scope, slots: np.ndarray) -> np.ndarray:
    """Neighbours along a route are alike, so they are no independent evidence."""
    places = scope.paths.iloc[slots].reset_index(drop=True)
    along = places.groupby("path")["from_m"].rank(method="min") - 1
    return places.groupby(["path", along // (LARGEST_BLOCK * len(slots))]).ngroup().to_numpy()


def _levels(scope: Scope, name: str) -> pd.DataFrame:
    rows = pd.DataFrame({"value": totals.values(scope, name), "year": 0}).dropna()
    rows = rows.reset_index(names="slot").assign(date=scope.spans(name)["date"].max())
    return _in_context(scope, rows)


def _changes(scope: Scope, name: str) -> pd.DataFrame:
    """The change a year between readings that have no work between them."""
    attribute, track = scope.attribute(name), ["segment_id", "series"]
    known = scope.table["id"][~np.isnan(totals.values(scope, name))]
    followed = known.sample(min(len(known), MOST_FOLLOWED), random_state=0)
    segments = scope.segments.filter(pk__in=among(followed))
    rows = attribute.history(segments).sort_values("date", ignore_index=True)
    before = rows.groupby(track)[["date", "value"]].shift()
    works = assets.works(segments).sort_values("date")
    worked = pd.merge_asof(
        rows[["segment_id", "date"]], works.assign(on=works["date"]), "date", by="segment_id"
    )["on"]
    years, change = (
        (rows["date"] - before["date"]).dt.days / 365.25,
        rows["value"] - before["value"],
    )
    mended = (worked > before["date"]) | (attribute.worse * change < -attribute.mended_by)
    rows = rows.assign(slot=scope.slots(rows["segment_id"]), value=change / years)
    rows = rows[years.between(*GAP_YEARS) & ~mended]
    return _in_context(scope, rows.assign(year=rows["date"].dt.year))


def _in_context(scope: Scope, rows: pd.DataFrame) -> pd.DataFrame:
    """Each year's readings get the twelve months before their median date."""
    rows = rows[["slot", "year", "date", "value"]].assign(**dict.fromkeys(FACTORS, np.nan))
    ids = scope.table["id"].to_numpy()
    for _, own in rows.groupby("year"):
        read = ids[own["slot"]]
        then = context(scope.segments.filter(pk__in=among(read)), own["date"].median().date())
        rows.loc[own.index, list(FACTORS)] = then.reindex(read)[list(FACTORS)].to_numpy(float)
    # A later count says more of a road's traffic than none does; later weather says nothing.
    latest = _latest(scope).reindex(ids[rows["slot"]]).set_axis(rows.index)
    return rows.fillna(latest[list(TRAFFIC)].astype(float))


@remembered
def _latest(scope: Scope) -> pd.DataFrame:
    return context(scope.segments)
