"""Abstraction and aggregation: an attribute summed over segments, or over groups of them."""

import numpy as np
import pandas as pd
import shapely

from core.errors import InputError
from core.geometry import METRES_PER_DEGREE
from mining.analysis.scope import SUMS, Scope, remembered
from mining.spatial import cutting, intervals

COLUMNS = ("route", "district", "class")
LEVELS = (*COLUMNS, "hexagon", "area", "network")
USUAL_HEXAGONS = 1500  # at most
MOST_CROSSINGS = 2_000_000
HEXAGON_WIDTHS_M = {9: 350, 8: 920, 7: 2400, 6: 6400, 5: 17_000, 4: 45_000, 3: 120_000}


def summed(scope: Scope, name: str, pieces: pd.DataFrame, count: int) -> pd.DataFrame:
    """Figures for each `group` of pieces, from 0 to `count`. What is unknown has no mean."""
    attribute, spans = scope.attribute(name), scope.spans(name)
    span, piece, share = intervals.overlay(spans, pieces)
    groups, worse = pieces["group"].to_numpy(int), attribute.worse
    group, badness = groups[piece], worse * spans["value"].to_numpy()[span]
    covered, observed, amount = (spans[each].to_numpy()[span] * share / 1000 for each in SUMS)

    def total(parts: np.ndarray) -> pd.Series:
        return pd.Series(np.bincount(group, parts, minlength=count), dtype=float)

    lengths_m = scope.table["length_m"].to_numpy()[pieces["slot"]]
    km = lengths_m * (pieces["end"] - pieces["start"]) / 1000
    worst, observed_km = np.full(count, np.nan), total(observed)
    np.fmax.at(worst, group, badness)
    known = observed_km > 0
    rows = {
        "length_km": np.bincount(groups, km, minlength=count).astype(float),
        "covered_km": total(covered),
        "observed_km": observed_km,
        "mean": (total(amount) / observed_km).where(known & (attribute.headline == "mean")),
        "worst": worse * worst,
    }
    if attribute.total_unit is not None:
        rows["total"] = total(amount).where(known)
    if attribute.bands:
        degraded, failed = (badness > worse * attribute.bands[at] + 1e-6 for at in (1, 3))
        rows["degraded_km"] = total(covered * (degraded & ~failed))
        rows["failed_km"] = total(covered * failed)
    return pd.DataFrame(rows)


@remembered
def per_segment(scope: Scope, name: str) -> pd.DataFrame:
    """By slot."""
    slots = np.arange(len(scope.table))
    return summed(scope, name, intervals.whole(slots).assign(group=slots), len(slots))


def values(scope: Scope, name: str) -> np.ndarray:
    """By slot: the one figure that stands for each segment."""
    return per_segment(scope, name)[scope.attribute(name).headline].to_numpy()


def segments(scope: Scope, name: str, *, mapped: bool = False) -> pd.DataFrame:
    dates = scope.spans(name).groupby("slot")["date"].max()
    rows = scope.table[["segment", *COLUMNS]].assign(date=dates).join(per_segment(scope, name))
    return scope.marked(rows.assign(geometry=scope.lines) if mapped else rows, name)


def main_routes(scope: Scope, pieces: pd.DataFrame) -> pd.Series:
    """By `group`, the named route that makes up most of it."""
    own = scope.table[["route", "length_m"]].iloc[pieces["slot"]].set_axis(pieces.index)
    own = own.assign(group=pieces["group"], m=own["length_m"] * (pieces["end"] - pieces["start"]))
    routes = own[own["route"] != ""].groupby(["group", "route"], as_index=False)["m"].sum()
    return routes.sort_values("m").groupby("group")["route"].last()


def usual_resolution(scope: Scope) -> int:
    """The finest at which a map of hexagons stays legible."""
    lines = scope.lines[~shapely.is_missing(scope.lines)]
    corners = shapely.bounds(lines)[:, :2] * METRES_PER_DEGREE
    corners[:, 0] *= np.cos(np.radians(corners[:, 1] / METRES_PER_DEGREE))
    for resolution, width_m in HEXAGON_WIDTHS_M.items():
        x, y = (corners // width_m).T
        if len(pd.unique(x * 1e6 + y)) <= USUAL_HEXAGONS:
            return resolution
    return min(HEXAGON_WIDTHS_M)


def grouped(
    scope: Scope, by: str, resolution: int | None = None, area: shapely.Geometry | None = None
) -> tuple[pd.DataFrame, list[str]]:
    """Pieces that tile every segment, and the name of each `group`, which may be blank."""
    table = scope.table
    if by not in ("hexagon", "area"):
        names = table[by] if by in COLUMNS else pd.Series("all", table.index)
        codes, labels = names.factorize(sort=True)
        return intervals.whole(table.index).assign(group=codes), labels.tolist()
    if by == "area":
        pieces, labels = cutting.by_area(scope.lines, area), ["inside", "outside"]
        codes = 1 - pieces["group"]
    else:
        resolution = usual_resolution(scope) if resolution is None else resolution
        width_m = HEXAGON_WIDTHS_M[9] * 7 ** ((9 - resolution) / 2)
        if table["length_m"].sum() / width_m > MOST_CROSSINGS:
            raise InputError("Those hexagons are too small for this network. Lower the resolution.")
        pieces = scope.hexagons(resolution)
        codes, cells = pieces["group"].factorize(sort=True)
        labels = [f"{cell:x}" for cell in cells]
    pieces = pieces.assign(group=codes)
    if len(unmapped := np.setdiff1d(table.index, pieces["slot"])):
        pieces = pd.concat([pieces, intervals.whole(unmapped).assign(group=len(labels))])
        return pieces.sort_values(["slot", "start"]), [*labels, ""]
    return pieces, labels


def totals(
    scope: Scope,
    name: str,
    by: str,
    resolution: int | None = None,
    area: shapely.Geometry | None = None,
    *,
    mapped: bool = False,
) -> pd.DataFrame:
    pieces, labels = grouped(scope, by, resolution, area)
    rows = pd.DataFrame({"by": by, "group": labels}, dtype="str")
    rows = rows.join(summed(scope, name, pieces, len(labels)))
    if mapped and by == "hexagon":
        rows["geometry"] = cutting.outlines(labels)
    elif mapped:
        rows["geometry"] = cutting.drawn(scope.lines, pieces, len(labels))
    return scope.marked(rows, name)
