"""Where an attribute is worse, or better, over a neighbourhood than chance would make it."""

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components

from mining.analysis import totals
from mining.analysis.scope import Scope, remembered
from mining.spatial import intervals, topology
from mining.spatial.hotspots import gi_star

USUAL_STEPS, USUAL_RATE = 2, 0.05
HOT, COLD, NEITHER = "hot", "cold", "none"


@remembered
def tested(scope: Scope, name: str, steps: int, rate: float) -> pd.DataFrame:
    """By slot, every segment with a value and a neighbour that has one. A high z is bad."""
    values, unit = totals.values(scope, name), _units(scope, name)
    own = np.full(unit.max(initial=-1) + 1, np.nan)
    own[unit] = values
    near = topology.within(topology.merged(scope.links, unit), steps)
    known = ~np.isnan(own)
    known &= near @ known.astype(int) > 1
    near = near[known][:, known]
    test = gi_star(scope.attribute(name).worse * own[known], near)
    hot, cold = ((test.q <= rate) & side for side in (test.z > 0, test.z < 0))

    cluster = np.full(len(hot), np.nan)
    cluster[hot] = connected_components(near[hot][:, hot], directed=False)[1]
    figures = {"value": own[known], "neighbours": test.size - 1, "z": test.z, "p": test.p}
    spot = pd.array(np.select([hot, cold], [HOT, COLD], NEITHER), dtype="str")
    slots = np.flatnonzero(known[unit])
    rows = pd.DataFrame(figures).assign(q=test.q, spot=spot, hotspot=cluster)
    rows = rows.iloc[(known.cumsum() - 1)[unit[slots]]].set_axis(slots)
    lengths_m = scope.table["length_m"].iloc[slots].groupby(rows["hotspot"]).sum()
    longest_first = lengths_m.rank(method="first", ascending=False)
    return rows.assign(hotspot=rows["hotspot"].map(longest_first).astype("Int64"))


def _units(scope: Scope, name: str) -> np.ndarray:
    """By slot. Pieces of a feature that was rated whole are one reading, and no pattern."""
    features, values = scope.table["part_of"], pd.Series(totals.values(scope, name)).round(6)
    shared = (features != "") & (values.groupby(features).transform("nunique", dropna=False) == 1)
    shared &= scope.attribute(name).total_unit is None  # defects are counted piece by piece
    slots = features.index.to_series()
    return slots.mask(shared, slots.groupby(features).transform("first")).factorize()[0]


def hotspots(
    scope: Scope,
    name: str,
    steps: int = USUAL_STEPS,
    rate: float = USUAL_RATE,
    every: bool = False,
    *,
    mapped: bool = False,
) -> pd.DataFrame:
    """The segments in hotspots, or `every` one that was tested."""
    rows = tested(scope, name, steps, rate)
    rows = rows if every else rows[rows["spot"] == HOT]
    own = scope.table.loc[rows.index]
    rows = own[["segment", "name", *totals.COLUMNS, "length_m"]].join(rows)
    if mapped:
        rows["geometry"] = scope.lines[rows.index]
    rows = rows.sort_values(["hotspot", "z"], ascending=[True, False])
    return scope.marked(rows, name)


def clusters(scope: Scope, name: str, steps: int, rate: float) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each hotspot's totals and the route that makes up most of it; and their pieces."""
    rows = tested(scope, name, steps, rate).dropna(subset="hotspot")
    group = rows["hotspot"].to_numpy(int) - 1
    pieces = intervals.whole(rows.index).assign(group=group)
    sums = totals.summed(scope, name, pieces, group.max(initial=-1) + 1)
    return sums.assign(route=totals.main_routes(scope, pieces).reindex(sums.index)), pieces
