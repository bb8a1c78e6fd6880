from collections.abc import Callable
from functools import partial
from typing import Any

from accounts.models import User
from assets.exports import Derived
from assets.models import SEGMENT_BOUNDS, Segment
from assets.network import Roster
from assets.registry import Export, Layer, Painting, Section, registry
from mining import colours, selectors, strips
from mining.analysis import queries
from mining.analysis.attributes import ESTIMATE
from mining.analysis.queries import EVERY, Query
from mining.analysis.scope import Scope, scopes
from mining.geometry import features as geometry

LAYERS = {
    "hotspots": (
        "Hotspots",
        colours.of_hotspots,
        Query(),
        "Where condition is worse than chance would make it, over two junctions' reach.",
    ),
    "stretches": (
        "Homogeneous stretches",
        colours.of_stretches,
        Query(),
        "The mean condition of each length of route that is much the same throughout.",
    ),
    "estimate": (
        "Estimate from photos",
        colours.of_segments,
        Query(ESTIMATE),
        "What the latest survey alone suggests. It is not an inspection.",
    ),
}
EXPORTS = {
    "abstraction": ("Every attribute of every segment", "segments", Query(EVERY), False),
    "totals": ("Totals by route, district and class", "totals", Query(EVERY, by=EVERY), False),
    "hexagons": ("Condition by hexagon", "totals", Query(by="hexagon"), True),
    "hotspots": ("Hotspots", "hotspots", Query(), True),
    "stretches": ("Homogeneous stretches", "stretches", Query(), True),
    "associations": ("Associations with traffic and weather", "associations", Query(), False),
}


def latest_estimate(user: User, segment: Segment) -> dict[str, Any]:
    return {"estimate": segment.estimates.order_by("date").last()}


def paint(
    colouring: Callable[[Scope, Query], colours.Colouring],
    query: Query,
    note: str,
    user: User,
    network: Roster,
    stop: int,
) -> Painting:
    visible = scopes(Segment.objects.visible_to(user))
    return colours.painted(network, {scope: colouring(scope, query) for scope in visible}, note)


registry.sections += [
    Section(25, "mining/_estimate.html", latest_estimate),
    Section(22, "mining/_along_route.html", strips.along_route),
]
for name, (label, colouring, query, note) in LAYERS.items():
    registry.layers[name] = Layer(label, partial(paint, colouring, query, note), 40, "Patterns")
registry.exports["estimates"] = Export(
    "Estimates from photos", selectors.estimates_on, selectors.estimate_table
)
for name, (label, analysis, query, mapped) in EXPORTS.items():
    table = partial(queries.as_file, analysis, query, mapped=mapped)
    registry.exports[name] = Derived(
        label, lambda segments: segments, table, SEGMENT_BOUNDS if mapped else ()
    )
geometry.register(registry)
