"""Cuts lines into pieces by hexagon or by area. A piece is a `slot` with a `start` and `end`."""

from functools import partial

import h3.api.basic_int as h3
import numpy as np
import pandas as pd
import shapely

from core.geometry import DECIMALS, METRES_PER_DEGREE, Floats, Ints, Lines, Walk, unwrapped
from mining.spatial.intervals import overlay

PRECISION_M = 0.5  # of the place where a line passes from one hexagon to the next


def by_hexagon(lines: Lines, resolution: int) -> pd.DataFrame:
    """Pieces that tile each line, with the H3 cell of each as its `group`."""
    edges, points = _edges(lines)
    cells = _cells(points, resolution)
    tail, slot, start, end, metres = (edges[name].to_numpy() for name in edges)
    opens = np.diff(tail, prepend=-2) != 1
    marks = [(slot[opens], start[opens], cells[tail[opens]])]

    # Cells are convex, so an edge leaves one only if its ends differ. Halve those until short.
    edge: Ints = np.flatnonzero(cells[tail] != cells[tail + 1])
    low: np.ndarray = np.zeros(len(edge))
    width, before, after = 1.0, cells[tail[edge]], cells[tail[edge] + 1]
    while len(edge):
        middle, done = low + width / 2, metres[edge] * width <= 2 * PRECISION_M
        share = start[edge] + middle * (end - start)[edge]
        marks.append((slot[edge[done]], share[done], after[done]))
        edge, low, middle, before, after = (x[~done] for x in (edge, low, middle, before, after))
        between = _cells(_along(points, tail[edge], middle), resolution)
        halves = (edge, edge), (low, middle), (before, between), (between, after)
        differ = np.r_[before != between, between != after]
        edge, low, before, after = (np.concatenate(each)[differ] for each in halves)
        width /= 2
    return _tiled(*map(np.concatenate, zip(*marks, strict=True)))


def by_area(lines: Lines, area: shapely.Geometry) -> pd.DataFrame:
    """Pieces that tile each line. `group` is 1 inside the area, and 0 outside."""
    shapely.prepare(area)
    meets = shapely.intersects(area, lines)
    crosses = meets.copy()
    crosses[meets] = ~shapely.covers(area, lines[meets])
    crossing = np.flatnonzero(crosses)
    edges, points = _edges(lines[crossing])
    tail, slot, start, end, _ = (edges[name].to_numpy() for name in edges)
    straight = shapely.linestrings(np.stack([points[tail], points[tail + 1]], axis=1))
    shapely.prepare(boundary := area.boundary)
    hit = np.flatnonzero(shapely.intersects(boundary, straight))
    spots, which = shapely.get_coordinates(
        shapely.intersection(straight[hit], boundary), return_index=True
    )
    along = shapely.line_locate_point(straight[hit[which]], shapely.points(spots), normalized=True)
    edge = np.r_[np.arange(len(edges)), hit[which]]
    parts = _tiled(edge, np.r_[np.zeros(len(edges)), along], edge)
    edge, low, high, _ = (parts[name].to_numpy() for name in parts)
    inside = shapely.intersects_xy(area, *_along(points, tail[edge], (low + high) / 2).T)
    rest = np.flatnonzero(~crosses & ~shapely.is_missing(lines))
    return _tiled(
        np.r_[rest, crossing[slot[edge]]],
        np.r_[np.zeros(len(rest)), start[edge] + low * (end - start)[edge]],
        np.r_[meets[rest], inside].astype(int),
    )


def drawn(lines: Lines, pieces: pd.DataFrame, count: int) -> Lines:
    """For each `group` from 0 to `count`, its pieces as one geometry, or None if unmapped."""
    pieces = pieces[~shapely.is_missing(lines[pieces["slot"]])]
    is_whole = (pieces["start"] == 0) & (pieces["end"] == 1)
    parts, piece = shapely.get_parts(lines[pieces["slot"][is_whole]], return_index=True)
    group = pieces["group"][is_whole].to_numpy()[piece]

    cut = pieces[~is_whole]
    slots, local = np.unique(cut["slot"], return_inverse=True)
    edges, points = _edges(lines[slots])
    piece, edge, _ = overlay(cut.assign(slot=local), edges)
    tail, start, end = (edges[name].to_numpy()[edge] for name in ("tail", "start", "end"))
    ends = [
        _along(points, tail, ((cut[name].to_numpy()[piece] - start) / (end - start)).clip(0, 1))
        for name in ("start", "end")
    ]
    parts = np.r_[parts, shapely.linestrings(np.stack(ends, axis=1).round(DECIMALS))]
    group = np.r_[group, cut["group"].to_numpy()[piece]]
    order, joined = np.argsort(group, kind="stable"), np.full(count, None, object)
    if len(order):
        shapely.multilinestrings(parts[order], indices=group[order], out=joined)
    several = shapely.get_num_geometries(joined) > 1
    joined[several] = shapely.line_merge(joined[several])
    return unwrapped(joined)


def outlines(cells: list[str]) -> list[shapely.Polygon | None]:
    def outline(cell: str) -> shapely.Polygon:
        corners = np.array(h3.cell_to_boundary(h3.str_to_int(cell)))[:, ::-1]
        # One that spans the 180th meridian carries on past it, and not round the world.
        corners[:, 0] = np.unwrap(corners[:, 0], period=360)
        return shapely.polygons(corners.round(DECIMALS))

    return [outline(cell) if cell else None for cell in cells]


def _edges(lines: Lines) -> tuple[pd.DataFrame, Floats]:
    """Each straight piece of each line, which runs from the point `tail` to the next."""
    walk = Walk.of(lines)
    east, north = np.diff(walk.points, axis=0).T
    metres = np.hypot(east * np.cos(np.radians(walk.points[1:, 1])), north) * METRES_PER_DEGREE
    tail = np.flatnonzero((np.diff(walk.part) == 0) & (metres > 0))
    slot, along = walk.line[tail], np.r_[0, metres[tail].cumsum()]
    bounds = along[np.searchsorted(slot, np.arange(len(lines) + 1))]
    first, length = bounds[slot], np.diff(bounds)[slot]
    shares = {"start": (along[:-1] - first) / length, "end": (along[1:] - first) / length}
    return pd.DataFrame({"tail": tail, "slot": slot, **shares, "m": metres[tail]}), walk.points


def _along(points: Floats, tail: Ints, share: Floats) -> Floats:
    return points[tail] + share[:, None] * (points[tail + 1] - points[tail])


def _cells(points: Floats, resolution: int) -> Ints:
    lon, lat = points.T.tolist()
    return np.fromiter(map(partial(h3.latlng_to_cell, res=resolution), lat, lon), np.int64)


def _tiled(slot: Ints, start: Floats, group: Ints) -> pd.DataFrame:
    """Pieces from their starts: each runs to the next on its line."""
    order = np.lexsort((start, slot))
    slot, start, group = slot[order], start[order], group[order]
    end = np.where(np.diff(slot, append=-1) == 0, np.roll(start, -1), 1.0)
    columns = {"slot": slot, "start": start, "end": end, "group": group}
    return pd.DataFrame({name: column[end > start] for name, column in columns.items()})
