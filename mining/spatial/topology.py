"""How segments join: which are neighbours, and in what order they run along a route."""

import numpy as np
import pandas as pd
import shapely
from scipy.sparse import csr_array, eye_array
from scipy.spatial import KDTree

from core.geometry import METRES_PER_DEGREE, Floats, Ints, Lines

SNAP_M = 3.0  # agencies' lines seldom meet exactly
GAP_M = 50.0  # in chainage, such as a junction leaves
CELLS_A_DEGREE = 1_000_000  # points in one cell, of about 10 cm, are one point


def touching(lines: Lines) -> csr_array:
    """Lines that share a vertex, or that reach one line's end. Each touches itself.

    Lines that only cross do not touch, since one may be a bridge.
    """
    points, line = shapely.get_coordinates(lines, return_index=True)
    x, y = (points * CELLS_A_DEGREE).round().astype(np.int64).T
    node, nodes = pd.factorize(x * 400 * CELLS_A_DEGREE + y)
    is_end = (np.diff(line, prepend=-1) != 0) | (np.diff(line, append=-1) != 0)
    ends, first = np.unique(node[is_end], return_index=True)
    lon, lat = points[is_end][first].T
    rise = SNAP_M / METRES_PER_DEGREE
    run = rise / np.cos(np.radians(lat)).clip(0.01)
    boxes = shapely.box(lon - run, lat - rise, lon + run, lat + rise)
    box, near = shapely.STRtree(lines).query(boxes)
    known = node[is_end] * len(lines) + line[is_end]
    unsure = ~pd.Index(ends[box] * len(lines) + near).isin(known)
    box, near = box[unsure], near[unsure]
    reached = shapely.intersects(boxes[box], lines[near])

    at, on = np.r_[node, ends[box[reached]]], np.r_[line, near[reached]]
    meets = csr_array((np.ones(len(at), bool), (at, on)), shape=(len(nodes), len(lines)))
    return csr_array(meets.T @ meets + eye_array(len(lines), dtype=bool))


def consecutive(path: Ints, from_m: Floats, to_m: Floats) -> csr_array:
    """Segments that follow one another on a path, mapped or not."""
    low, high = np.fmin(from_m, to_m), np.fmax(from_m, to_m)
    order = np.lexsort((low, path))
    one, next_ = order[:-1], order[1:]
    joined = (path[one] == path[next_]) & (low[next_] - high[one] <= GAP_M)
    pairs = (one[joined], next_[joined])
    links = csr_array((np.ones(joined.sum(), bool), pairs), shape=(len(path), len(path)))
    return csr_array(links + links.T)


def merged(links: csr_array, unit: Ints) -> csr_array:
    """Links between units, each of which is one or more segments."""
    shape = len(unit), unit.max(initial=-1) + 1
    member = csr_array((np.ones(len(unit), bool), (np.arange(len(unit)), unit)), shape=shape)
    return csr_array(member.T @ links @ member)


def within(links: csr_array, steps: int) -> csr_array:
    reached = links
    for _ in range(steps - 1):
        reached = reached @ links
    return reached


def chained(lines: Lines, names: Ints, lengths_m: Floats) -> tuple[Ints, Floats, Floats]:
    """Joins lines of one name end to end: each one's path, and its ends' distances along it."""
    onward, lengths = _partners(lines, names).tolist(), lengths_m.tolist()
    path, along = [-1] * len(lines), [0.0] * (2 * len(lines))
    loose = [end for end, partner in enumerate(onward) if partner < 0]
    for end in (*loose, *range(0, len(onward), 2)):  # what is left after the loose ends is loops
        first, metres = end // 2, 0.0
        while end >= 0 and path[end // 2] < 0:
            path[end // 2], along[end] = first, metres
            metres = along[end ^ 1] = metres + lengths[end // 2]
            end = onward[end ^ 1]
    return np.array(path, int), np.array(along[::2]), np.array(along[1::2])


def _partners(lines: Lines, names: Ints) -> Ints:
    """Line i has the ends 2i and 2i + 1. Two that are each other's nearest are partners."""
    points, line = shapely.get_coordinates(lines, return_index=True)
    partners = np.full(2 * len(lines), -1)
    if not len(points):
        return partners
    first = np.flatnonzero(np.diff(line, prepend=-1))
    at = np.column_stack([first, np.r_[first[1:], len(line)] - 1]).ravel()
    ends = 2 * line[at] + np.arange(len(at)) % 2
    east, north = np.radians(points[at]).T
    axes = np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)
    globe = np.degrees(np.column_stack([*axes, names[line[at]]])) * METRES_PER_DEGREE
    tree = KDTree(globe, balanced_tree=False)
    near = np.r_[ends, -1][tree.query(tree.data, 3, distance_upper_bound=2 * SNAP_M)[1]]
    other = (near // 2 != ends[:, None] // 2) & (near >= 0)
    partners[ends] = np.where(other.any(axis=1), near[np.arange(len(near)), other.argmax(1)], -1)
    return np.where(partners[partners] == np.arange(len(partners)), partners, -1)
