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
    values = totals.values(scope, name)
    near = topology.within(scope.links, steps)
    known = ~np.isnan(values)
    slots = np.flatnonzero(known & (near @ known.astype(int) > 1))
    near = near[slots][:, slots]
    test = gi_star(scope.attribute(name).worse * values[slots], near)
    hot, cold = ((test.q <= rate) & side for side in (test.z > 0, test.z < 0))

    clusters = connected_components(near[hot][:, hot], directed=False)[1]
    km = np.bincount(clusters, scope.table["length_m"].to_numpy()[slots[hot]])
    longest_first = pd.Series(np.argsort(np.argsort(-km))[clusters] + 1, slots[hot], dtype="Int64")
    spot = pd.Series(np.select([hot, cold], [HOT, COLD], NEITHER), slots, dtype="str")
    figures = {"value": values[slots], "neighbours": test.size - 1, "z": test.z, "p": test.p}
    return pd.DataFrame(figures, slots).assign(q=test.q, spot=spot, hotspot=longest_first)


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
