"""Homogeneous stretches: lengths of a route over which an attribute stays much the same."""

import numpy as np
import pandas as pd

from mining.analysis import totals
from mining.analysis.scope import Scope, remembered
from mining.spatial import cutting, intervals
from mining.spatial.stretches import divide, scatter
from mining.spatial.topology import GAP_M

USUAL_SHORTEST_M = 200.0


@remembered
def readings(scope: Scope, name: str) -> pd.DataFrame:
    """The finest pieces that have a value, in order along their paths, in unbroken runs."""
    pieces = intervals.between_ends(scope.spans(name))
    own = totals.summed(scope, name, pieces.assign(group=pieces.index), len(pieces))
    rows = pieces.assign(value=own[scope.attribute(name).headline], km=own["length_km"])
    rows = rows.dropna(subset="value").join(scope.paths, on="slot")
    ends = [rows["from_m"] + rows[e] * (rows["to_m"] - rows["from_m"]) for e in ("start", "end")]
    rows = rows.assign(from_m=np.fmin(*ends), to_m=np.fmax(*ends)).sort_values(["path", "from_m"])
    path, low, high = (rows[each].to_numpy() for each in ("path", "from_m", "to_m"))
    return rows.assign(run=intervals.runs(path, low, high + GAP_M))


@remembered
def divided(scope: Scope, name: str, shortest_m: float, tolerance: float | None) -> pd.DataFrame:
    """The readings, each with its stretch as `group`."""
    rows = readings(scope, name)
    # The parts of a segment that share its one value are one reading.
    opens = (rows[["run", "slot", "value"]].diff() != 0).any(axis=1).to_numpy()
    reading = opens.cumsum() - 1
    run, values = (rows[each].to_numpy()[opens] for each in ("run", "value"))
    km = np.bincount(reading, rows["km"]).astype(float)
    noise = scatter(run, values) if tolerance is None else tolerance
    return rows.assign(group=divide(run, values, km, noise, shortest_m / 1000)[reading])


@remembered
def stretches(
    scope: Scope,
    name: str,
    shortest_m: float = USUAL_SHORTEST_M,
    tolerance: float | None = None,
    *,
    mapped: bool = False,
) -> pd.DataFrame:
    """By `group`. `from_m` and `to_m` are chainage, or else metres along the joined-up lines."""
    pieces = divided(scope, name, shortest_m, tolerance)
    own = pieces.groupby("group").agg(
        first=("slot", "first"),
        last=("slot", "last"),
        from_m=("from_m", "min"),
        to_m=("to_m", "max"),
    )
    first, last = (scope.table.iloc[own[end]].set_axis(own.index) for end in ("first", "last"))
    pieces = pieces.sort_values(["slot", "start"])
    group, km, value = (pieces[each].to_numpy() for each in ("group", "km", "value"))
    weights = km / np.bincount(group, km)[group]
    departures = value - np.bincount(group, weights * value)[group]
    rows = first[["route", "track"]].join(own[["from_m", "to_m"]])
    rows = rows.assign(first_segment=first["segment"], last_segment=last["segment"])
    rows = rows.join(totals.summed(scope, name, pieces, len(own)))
    rows["deviation"] = np.sqrt(np.bincount(group, weights * departures**2))
    if mapped:
        rows["geometry"] = cutting.drawn(scope.lines, pieces, len(own))
    return scope.marked(rows, name)
