"""Finds the likeliest path of a survey through the network: a hidden Markov model.

Costs are negative log likelihoods. A step costs by how far the way along the network differs
from the straight line, so that side streets, bridges and parallel carriageways lose.
"""

import numpy as np
import pandas as pd

from assets.network import Network
from core.geometry import WGS84, Floats, Ints, steps_m
from detection.routing import distances_along

GPS_ERROR_M = 6.0
DETOUR_M, DETOUR_SHARE = 3.0, 0.1  # what the way between two positions usually adds
SAME_RUN_S, SAME_RUN_M = 60, 200  # a longer gap starts a new run
MOVED_M = 8  # over less than this, a bearing is GPS noise
MOST_CANDIDATES = 12
CROSSWISE_COST = 3.0
AGAINST_COST = 0.1  # a tie goes to the line that was drawn in the direction of travel
CHANGE_COST = 2.0  # or else a corner that is cut lands on the end of a street that was not taken
JUMP_COST = 25.0  # between lines that do not meet: networks have gaps
STEPS_AT_ONCE = 250


def match(
    network: Network,
    mode: str,
    positions: Floats,
    seconds: Floats,
    headings: Floats,
    known_ids: Floats | None = None,
) -> pd.DataFrame:
    """Positions are in order of time. Those with no segment in reach have no row in the result.

    Gives `segment_id`, `offset_m`, `direction` (1 towards the segment's end), `heading`, and
    `side_m`, how far right of the line the camera was. `known_ids` is NaN where any will do.
    """
    joined = (steps_m(positions) <= SAME_RUN_M) & ~(np.abs(np.diff(seconds)) > SAME_RUN_S)
    run = np.r_[0, np.cumsum(~joined)]
    travelled = _travel_bearings(positions, run)
    # Movement is trusted over a compass, which a vehicle's steel upsets.
    headings = np.where(np.isnan(travelled), headings, travelled)

    near = network.near(positions, mode)
    if known_ids is not None:
        wanted = known_ids[near["point"]]
        near = near[np.isnan(wanted) | (wanted == near["segment_id"])]
    near = near.sort_values(["point", "distance_m", "slot"])
    near = near.groupby("point").head(MOST_CANDIDATES).reset_index(drop=True)
    turn = np.radians(headings[near["point"]] - near["bearing"].to_numpy())
    direction = np.where(np.cos(turn) < 0, -1, 1)
    near = near.assign(
        offset_m=near["share"] * network.lengths_m[near["slot"]],
        direction=direction,
        side_m=near["right_m"] * direction,
        heading=headings[near["point"]] % 360,
        cost=(near["distance_m"] / GPS_ERROR_M) ** 2 / 2
        + CROSSWISE_COST * np.nan_to_num(np.sin(turn) ** 2)
        + AGAINST_COST * (direction < 0),
    )
    chosen = near.iloc[_cheapest_path(network, near, positions, run)].set_index("point")
    return chosen[["segment_id", "offset_m", "direction", "heading", "side_m"]]


def _travel_bearings(positions: Floats, run: np.ndarray) -> Floats:
    """From the position before to the one after, reaching further where the steps are short."""
    at = np.arange(len(positions))
    first, last = np.searchsorted(run, run), np.searchsorted(run, run, side="right") - 1
    bearings = np.full(len(positions), np.nan)
    for reach in 2 ** np.arange(10):
        unknown = np.flatnonzero(np.isnan(bearings))
        before, after = (
            np.maximum(at - reach, first)[unknown],
            np.minimum(at + reach, last)[unknown],
        )
        bearing, _, metres = WGS84.inv(*positions[before].T, *positions[after].T)
        bearings[unknown] = np.where(metres >= MOVED_M, bearing, np.nan)
    return bearings


def _cheapest_path(network: Network, near: pd.DataFrame, positions: Floats, run: Ints) -> Ints:
    """Viterbi. Returns the row of `near` that is chosen for each point."""
    points, first, counts = np.unique(near["point"], return_index=True, return_counts=True)
    if not len(points):
        return first
    # Short lists of candidates are padded with their last.
    rows = first[:, None] + np.minimum(np.arange(counts.max()), counts[:, None] - 1)
    cost, slots, offsets = (near[name].to_numpy()[rows] for name in ("cost", "slot", "offset_m"))
    straight, joined = steps_m(positions[points]), np.diff(run[points]) == 0
    total, came_from = cost[0], np.zeros(rows.shape, np.int8)
    for start in range(0, len(points) - 1, STEPS_AT_ONCE):
        some, steps = np.s_[start : start + STEPS_AT_ONCE + 1], np.s_[start : start + STEPS_AT_ONCE]
        along = distances_along(
            network, slots[some], offsets[some], positions[points[some]], joined[steps]
        )
        direct = straight[steps, None, None]
        moves = np.minimum(np.abs(along - direct) / (DETOUR_M + DETOUR_SHARE * direct), JUMP_COST)
        moves += CHANGE_COST * (slots[some][:-1, :, None] != slots[some][1:, None, :])
        for at, move in enumerate(moves * joined[steps, None, None], start + 1):
            ways = total[:, None] + move
            came_from[at], total = ways.argmin(axis=0), ways.min(axis=0) + cost[at]
    path = [int(total.argmin())]
    for choices in came_from[:0:-1].tolist():
        path.append(choices[path[-1]])
    return rows[np.arange(len(points)), path[::-1]]
