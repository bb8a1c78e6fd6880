"""Distances along the network near a drive. Agencies' lines come with no junctions, so those are
found from where lines meet.
"""

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from assets.network import REACH_M, Network
from core.geometry import METRES_PER_DEGREE, Floats, Ints, Lines, seen_from

TOUCHING_M = 2.0
CROSSING_M = 20.0  # added where lines cross with no end there, which may be a bridge
FARTHEST_M = 500.0
APART_M = 1e7  # more than any line's length, so that all fit along one axis


def distances_along(
    network: Network, slots: Ints, offsets_m: Floats, positions: Floats, joined: np.ndarray
) -> Floats:
    """From each candidate place of each position to each of the next: (step, from, to)."""
    used = np.union1d(slots, _between(network, positions, joined, network.modes[slots[0, 0]]))
    places = np.searchsorted(used, slots) * APART_M + offsets_m
    stations, graph = _graph(network.lines[used], network.lengths_m[used])
    # Each place is between two stations of its line.
    before = np.searchsorted(stations, places, side="right") - 1
    sides = np.stack([before, (before + 1).clip(max=len(stations) - 1)], axis=-1)
    to_side = np.abs(stations[sides] - places[..., None])
    sources, source = np.unique(sides, return_inverse=True)
    table = dijkstra(graph, directed=False, indices=sources, limit=FARTHEST_M)[:, sources]
    best = np.abs(places[:-1, :, None] - places[1:, None, :])  # along one line
    for leave, enter in np.ndindex(2, 2):
        between = table[source[:-1, :, None, leave], source[1:, None, :, enter]]
        best = np.minimum(
            best, to_side[:-1, :, None, leave] + between + to_side[1:, None, :, enter]
        )
    return best


def _between(network: Network, positions: Floats, joined: np.ndarray, mode: str) -> Ints:
    """The lines that the vehicle may have taken from one position to the next."""
    start, end = positions[:-1][joined], positions[1:][joined]
    margin = REACH_M / METRES_PER_DEGREE
    low, high = np.minimum(start, end) - margin, np.maximum(start, end) + margin
    slots = network.tree.query(shapely.box(*low.T, *high.T))[1]
    return slots[network.modes[slots] == mode]


def _graph(lines: Lines, lengths_m: Floats) -> tuple[Floats, coo_array]:
    """Stations are the lines' ends and meeting places, as distances along the one axis."""
    origin = shapely.get_coordinates(lines[0])[0]
    lines = seen_from(lines, np.tile(origin, (len(lines), 1)))
    tree, scale = shapely.STRtree(lines), lengths_m / shapely.length(lines)

    def place(line: Ints, points: Lines) -> Floats:
        return line * APART_M + shapely.line_locate_point(lines[line], points) * scale[line]

    owner, share = np.repeat(np.arange(len(lines)), 2), np.tile([0, 1], len(lines))
    ends = shapely.line_interpolate_point(lines[owner], share, normalized=True)
    at_ends = owner * APART_M + share * lengths_m[owner]
    end, touched = tree.query(ends, "dwithin", TOUCHING_M)
    first, second = tree.query(lines, "crosses")
    crossings, pair = shapely.get_coordinates(
        shapely.intersection(lines[first], lines[second]), return_index=True
    )
    here = np.r_[at_ends[end], place(first[pair], shapely.points(crossings))]
    there = np.r_[place(touched, ends[end]), place(second[pair], shapely.points(crossings))]
    gaps = np.r_[shapely.distance(ends[end], lines[touched]), np.full(len(pair), CROSSING_M)]

    stations, station = np.unique(np.r_[here, there].round(2), return_inverse=True)
    along = np.flatnonzero(np.diff(stations) < APART_M / 2)
    edges = np.c_[station.reshape(2, -1), [along, along + 1]].astype(np.int32)
    metres = np.r_[gaps, np.diff(stations)[along]] + 1e-6  # to scipy, 0 is no edge
    order = np.argsort(metres, kind="stable")
    _, shortest = np.unique(edges[0, order].astype(int) * len(stations) + edges[1, order], True)
    kept = order[shortest]
    return stations, coo_array((metres[kept], tuple(edges[:, kept])), (len(stations),) * 2)
