"""What the Analysis page shows for each analysis: its map's colours, and its panel's rows."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
import shapely

from assets.chainage import metres_per_unit, spell
from core.formatting import quantity, shown_unit
from mining import charts, colours
from mining.analysis import associations, hotspots, queries, stretches, totals
from mining.analysis.queries import Query
from mining.analysis.scope import Scope
from mining.spatial import cutting

ROWS_SHOWN, ROUTES_OFFERED, STRIPS_SHOWN = 100, 500, 3
MOST_HEXAGONS = 20_000


@dataclass(frozen=True)
class Panel:
    colouring: colours.Colouring
    context: dict[str, Any]
    hexagons: list[dict[str, Any]] = field(default_factory=list)


def of_totals(scope: Scope, query: Query, route: str) -> Panel:
    name, by = query.attribute, query.by if query.by != queries.EVERY else "network"
    attribute = scope.attribute(name)
    headline = attribute.headline
    pieces, labels = totals.grouped(scope, by, query.resolution, query.area)
    rows = totals.summed(scope, name, pieces, len(labels)).assign(name=labels)
    shades, legend = colours.by_value(scope, name, rows[headline].to_numpy())
    shown = rows if by == "area" else _worst_first(scope, name, rows)
    if by == "hexagon":
        routes = totals.main_routes(scope, pieces[pieces["group"].isin(shown.index)])
        around = ("Around " + routes).reindex(shown.index).where(shown["name"] != "")
        shown = shown.assign(
            name=around.fillna(shown["name"]), place=shown["name"].where(around.notna())
        )
    context = {"rows": _listed(scope, name, shown, pieces), "count": len(rows)}
    if by in ("area", "network"):
        return Panel(colours.of_segments(scope, query), context)
    if by != "hexagon":
        return Panel((shades[pieces["group"]], legend), context)
    plain = np.zeros(len(scope.table), int), legend
    if len(rows) > MOST_HEXAGONS:
        return Panel(plain, context | {"too_many": True})
    outlines = cutting.outlines(labels)
    figures = zip(outlines, shades.tolist(), rows[headline], rows["length_km"], strict=True)
    hexagons = [
        {
            "corners": shapely.get_coordinates(outline)[:-1, ::-1].round(5).tolist(),
            "shade": shade,
            "text": f"{value:,.{attribute.decimals}f}, over {quantity(km, 'km')}"
            if shade
            else "Unknown",
        }
        for outline, shade, value, km in figures
        if outline
    ]
    return Panel(plain, context, hexagons)


def of_hotspots(scope: Scope, query: Query, route: str) -> Panel:
    asked = query.attribute, query.steps, query.rate
    rows, pieces = hotspots.clusters(scope, *asked)
    rows["name"] = (rows.index + 1).astype(str) + ". " + rows["route"].astype("str").fillna("")
    context = {
        "rows": _listed(scope, query.attribute, rows, pieces),
        "count": len(rows),
        "tested": len(hotspots.tested(scope, *asked)),
    }
    return Panel(colours.of_hotspots(scope, query), context)


def of_stretches(scope: Scope, query: Query, route: str) -> Panel:
    name, asked = query.attribute, (query.attribute, query.shortest_m, query.tolerance)
    rows, pieces = stretches.stretches(scope, *asked), stretches.divided(scope, *asked)
    own = pieces.groupby("group")[["path", "slot"]].first()
    rows = rows.join(own).assign(value=rows[scope.attribute(name).headline])
    routes = rows[rows["route"] != ""].groupby("route")["length_km"].sum().nlargest(ROUTES_OFFERED)
    route = route if route and (rows["route"] == route).any() else next(iter(routes.index), "")
    paths = rows[rows["route"] == route].groupby("path")["length_km"].sum().nlargest(STRIPS_SHOWN)
    shown = _worst_first(scope, name, rows)
    places = [
        f"{spell(row.from_m, notation)} to {spell(row.to_m, notation)}"
        for row in shown.itertuples()
        if (notation := notation_of(scope, row.slot))
    ]
    shown = shown.assign(name=shown["route"].mask(shown["route"] == "", shown["first_segment"]))
    context = {
        "rows": _listed(scope, name, shown.assign(place=places), pieces),
        "count": len(rows),
        "routes": sorted({*routes.index, route} - {""}),
        "route": route,
        "strips": [
            _strip(scope, pieces[pieces["path"] == path], rows[rows["path"] == path])
            for path in paths.index
        ],
    }
    return Panel(colours.of_stretches(scope, query), context)


def of_associations(scope: Scope, query: Query, route: str) -> Panel:
    rows = associations.associations(scope, query.attribute)
    axes = rows["factor"].map(associations.FACTORS)
    rows = rows.assign(axis=axes, label=axes.str.replace(r",.*", "", regex=True))
    found = [
        row | {"chart": charts.trend(row["bins"]) if row["bins"] else None}
        for row in queries.records(rows[rows["readings"] > 0])
    ]
    context = {
        "charted": [row for row in found if row["chart"]],
        "uncharted": [row for row in found if not row["chart"]],
    }
    return Panel(colours.of_segments(scope, query), context)


PANELS = {
    "totals": of_totals,
    "hotspots": of_hotspots,
    "stretches": of_stretches,
    "associations": of_associations,
}


def _strip(scope: Scope, readings: pd.DataFrame, marked: pd.DataFrame) -> dict[str, Any]:
    slot = readings["slot"].iloc[0]
    notation, own = notation_of(scope, slot), scope.table.iloc[slot]
    return {
        "chart": charts.strip(readings, marked, metres_per_unit(notation)),
        "axis": axis_of(scope, slot),
        **own[["route", "track"]],
    }


def notation_of(scope: Scope, slot: int) -> str:
    return (scope.table["has_chainage"][slot] and scope.table["notation"][slot]) or shown_unit("m")


def axis_of(scope: Scope, slot: int) -> str:
    axis = "Chainage" if scope.table["has_chainage"][slot] else "Distance along it"
    return f"{axis}, {notation_of(scope, slot).replace('kp', 'km')}"


def _worst_first(scope: Scope, name: str, rows: pd.DataFrame) -> pd.DataFrame:
    attribute = scope.attribute(name)
    order = [attribute.headline, "length_km"]
    return rows.sort_values(order, ascending=[attribute.worse < 0, False]).head(ROWS_SHOWN)


def _listed(scope: Scope, name: str, rows: pd.DataFrame, pieces: pd.DataFrame) -> list[Any]:
    """Rows are indexed by the `group` of their pieces, whose bounds the map can go to."""
    rows = rows.head(ROWS_SHOWN)
    own = pieces[pieces["group"].isin(rows.index)]
    sides = {"west": "min", "south": "min", "east": "max", "north": "max"}
    boxes = pd.DataFrame(shapely.bounds(scope.lines[own["slot"]]), columns=list(sides))
    rows = rows.join(boxes.groupby(own["group"].to_numpy()).agg(sides))
    known = (rows["covered_km"] / rows["length_km"]).fillna(0)
    return queries.records(rows.assign(value=rows[scope.attribute(name).headline], known=known))
