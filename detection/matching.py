"""Finds the likeliest path of a survey through the network, so that junctions resolve."""

from itertools import pairwise

import numpy as np
import pandas as pd
import shapely

from assets.network import Network
from core.geometry import METRES_PER_DEGREE, WGS84, Floats

GPS_ERROR_M = 5.0
SAME_RUN_S, SAME_RUN_M = 60, 200  # a longer gap starts a new run
MOVED_M = 8  # over less than this, a bearing is GPS noise
MOST_CANDIDATES = 8
# Costs are negative log likelihoods.
CROSSWISE_COST, TURN_COST, JUMP_COST = 4.0, 1.5, 8.0
TOUCHING_DEGREES = 2 / METRES_PER_DEGREE


def match(
    network: Network, mode: str, positions: Floats, seconds: Floats, headings: Floats
) -> pd.DataFrame:
    """Positions are in order of time. Those with no segment in reach have no row in the result.

    Gives `segment_id`, `offset_m`, `direction` (1 towards the segment's end) and `heading`.
    """
    _, _, metres = WGS84.inv(*positions[:-1].T, *positions[1:].T)
    joined = (metres <= SAME_RUN_M) & ~(np.diff(seconds) > SAME_RUN_S)
    run = np.r_[0, np.cumsum(~joined)]
    travelled = _travel_bearings(positions, run)
    # Movement is trusted over a compass, which a vehicle's steel upsets.
    headings = np.where(np.isnan(travelled), headings, travelled)

    near = network.near(positions, mode).sort_values(["point", "distance_m"])
    near = near.groupby("point").head(MOST_CANDIDATES).reset_index(drop=True)
    point, slot = near["point"].to_numpy(), near["slot"].to_numpy()
    turn = np.radians(headings[point] - near["bearing"].to_numpy())
    cost = (near["distance_m"].to_numpy() / GPS_ERROR_M) ** 2 / 2
    cost += CROSSWISE_COST * np.nan_to_num(np.sin(turn) ** 2)
    near = near.assign(
        offset_m=near["share"] * network.lengths_m[slot],
        direction=np.where(np.cos(turn) < 0, -1, 1),
        heading=headings[point] % 360,
    )
    chosen = _cheapest_path(network, point, slot, cost, run)
    return near.iloc[chosen].set_index("point")[["segment_id", "offset_m", "direction", "heading"]]


def _travel_bearings(positions: Floats, run: np.ndarray) -> Floats:
    """From the position before to the one after, reaching further where the steps are short."""
    at = np.arange(len(positions))
    first, last = np.searchsorted(run, run), np.searchsorted(run, run, side="right") - 1
    bearings = np.full(len(positions), np.nan)
    for reach in (1, 2, 4, 8):
        before, after = np.maximum(at - reach, first), np.minimum(at + reach, last)
        bearing, _, metres = WGS84.inv(*positions[before].T, *positions[after].T)
        bearings = np.where(np.isnan(bearings) & (metres >= MOVED_M), bearing, bearings)
    return bearings


def _cheapest_path(
    network: Network, point: np.ndarray, slot: np.ndarray, cost: Floats, run: np.ndarray
) -> list[int]:
    """Viterbi. Candidates are grouped by point; returns the one chosen for each."""
    if not len(point):
        return []
    used, own = np.unique(slot, return_inverse=True)
    lines = network.lines[used]
    touching = set(
        zip(*shapely.STRtree(lines).query(lines, "dwithin", TOUCHING_DEGREES), strict=True)
    )

    def step_cost(before: int, after: int) -> float:
        if own[before] == own[after] or run[point[before]] != run[point[after]]:
            return 0
        return TURN_COST if (own[before], own[after]) in touching else JUMP_COST

    total, came_from = cost.copy(), np.full(len(point), -1)
    groups = np.split(np.arange(len(point)), np.flatnonzero(np.diff(point)) + 1)
    for earlier, later in pairwise(groups):
        for after in later:
            so_far, came_from[after] = min((total[b] + step_cost(b, after), b) for b in earlier)
            total[after] += so_far
    path = [int(groups[-1][total[groups[-1]].argmin()])]
    while came_from[path[-1]] >= 0:
        path.append(int(came_from[path[-1]]))
    return path[::-1]
