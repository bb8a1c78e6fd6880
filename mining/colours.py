"""Analyses as colours on the map."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from assets.network import Roster
from assets.registry import GREY, Painting
from mining.analysis import hotspots, stretches, totals
from mining.analysis.queries import Query
from mining.analysis.scope import Scope

BEST_TO_WORST = ("#1a5fa8", "#56a5d8", "#e3c030", "#f0902e", "#c8321f")
SPOTS = {
    hotspots.HOT: ("Hotspot", "#c8321f"),
    hotspots.NEITHER: ("No pattern", "#dcc98e"),
    hotspots.COLD: ("Better than the rest", "#1a5fa8"),
}

Legend = list[tuple[str, str]]
Colouring = tuple[np.ndarray, Legend]  # an index into the legend, whose first entry is "unknown"


def by_value(scope: Scope, name: str, values: np.ndarray) -> Colouring:
    """In its scale's bands. Distress has no scale, so it has none, and quarters of the rest."""
    attribute = scope.attribute(name)
    found = values[values > 0]
    quarters: Iterable[float] = np.quantile(found, (0.25, 0.5, 0.75)) if len(found) else []
    bounds = attribute.bands or sorted({0, *(float(f"{each:.2g}") for each in quarters)})
    spelled = [f"{round(each, 2):,.10g}" for each in bounds]
    better, worse = ("{} or less", "Over {}") if attribute.worse > 0 else ("{} up", "Under {}")
    labels = [better.format(spelled[0]) if attribute.bands else "None found"]
    labels += [" to ".join(pair[:: attribute.worse]) for pair in pairwise(spelled)]
    labels.append(worse.format(spelled[-1]))
    limits = attribute.worse * np.array(bounds) + 1e-6
    bands = np.where(np.isnan(values), 0, 1 + np.digitize(attribute.worse * values, limits))
    return bands, [("Unknown", GREY), *zip(labels, BEST_TO_WORST, strict=False)]


def of_segments(scope: Scope, query: Query) -> Colouring:
    return by_value(scope, query.attribute, totals.values(scope, query.attribute))


def of_hotspots(scope: Scope, query: Query) -> Colouring:
    spots = hotspots.tested(scope, query.attribute, query.steps, query.rate)["spot"]
    shades = spots.map({spot: at for at, spot in enumerate(SPOTS, 1)}).reindex(scope.table.index)
    return shades.astype(float).fillna(0).to_numpy(int), [("Not tested", GREY), *SPOTS.values()]


def of_stretches(scope: Scope, query: Query) -> Colouring:
    """A segment that a boundary crosses takes the stretch that has most of it."""
    asked = query.attribute, query.shortest_m, query.tolerance
    figures = stretches.stretches(scope, *asked)[scope.attribute(query.attribute).headline]
    parts = stretches.divided(scope, *asked).groupby(["slot", "group"], as_index=False)["km"].sum()
    stretch = parts.sort_values("km").groupby("slot")["group"].last()
    values = stretch.map(figures).reindex(scope.table.index).to_numpy(float)
    return by_value(scope, query.attribute, values)


def painted(network: Roster, colourings: dict[Scope, Colouring], note: str = "") -> Painting:
    """The colourings share one legend."""
    shades = np.zeros(len(network.ids), int)
    for scope, (own, _) in colourings.items():
        shades += np.append(own, 0)[scope.slots(network.ids)]
    return Painting(shades, next(iter(colourings.values()))[1], ["Last seen"], note=note)
