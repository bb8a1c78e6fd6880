"""Divides runs of readings into stretches that are alike, by penalised least squares."""

import numpy as np

from core.geometry import Floats, Ints

MEDIAN_STEP = 0.9539  # the median difference between two draws of a standard normal
LEAST_SCATTER = 0.1  # of the values' own spread, for when most neighbours are equal
BOUNDARY_COST = 3.0  # in variances, for each factor of e in a run's readings
FEWEST_READINGS = 10


def scatter(run: Ints, values: Floats) -> float:
    """How much readings differ within a stretch. Real changes are too few to move a median."""
    steps = np.abs(np.diff(values))[np.diff(run) == 0]
    if not len(steps):
        return 0
    return float(max(np.median(steps) / MEDIAN_STEP, LEAST_SCATTER * values.std()))


def divide(run: Ints, values: Floats, lengths: Floats, noise: float, shortest: float) -> Ints:
    """Numbers each reading's stretch. Runs are numbered from 0, and readings are in order.

    The best division is found exactly (PELT), for every run's first reading at once, then
    every second. No stretch is under `shortest`, unless its whole run is.
    """
    if not len(run):
        return run
    size, usual = np.bincount(run), np.median(lengths)
    noise = max(noise, 1e-6 * np.abs(values).max()) or 1
    penalty = BOUNDARY_COST * np.log(size.clip(FEWEST_READINGS))
    # A run of n readings has n + 1 places for a boundary.
    origin, after = np.r_[0, (size + 1).cumsum()[:-1]], np.arange(len(run)) + run + 1
    along, area = np.zeros((2, len(run) + len(size)))
    along[after] = lengths / usual
    area[after] = along[after] * (values - values.mean()) / noise
    along, area = along.cumsum(), area.cumsum()
    least = np.minimum(shortest / usual, along[origin + size] - along[origin]) - 1e-9

    best, previous = np.full(len(along), np.inf), np.zeros(len(along), int)
    best[origin] = 0
    going = owner = np.arange(len(size))
    start, expiry = origin, np.full(len(size), np.inf)
    for step in range(1, size.max() + 1):
        end = origin[owner] + step
        span = along[end] - along[start]
        cost = best[start] - (area[end] - area[start]) ** 2 / span.clip(1e-12)
        total = np.where(span >= least[owner], cost + penalty[owner], np.inf)
        np.minimum.at(best, end, total)
        wins = total == best[end]
        previous[end[wins]] = start[wins]
        # A start that is beaten here never wins again, once a stretch from here is long enough.
        expiry = np.where(cost > best[end], np.minimum(expiry, along[end] + least[owner]), expiry)
        kept = (size[owner] > step) & (expiry > along[end])
        going = going[size[going] > step]
        fresh = going[np.isfinite(best[origin[going] + step])]
        owner = np.concatenate([owner[kept], fresh])
        start = np.concatenate([start[kept], origin[fresh] + step])
        expiry = np.concatenate([expiry[kept], np.full(len(fresh), np.inf)])

    opens, at = np.zeros(len(along), bool), origin + size
    while len(at):
        at = previous[at]
        opens[at] = True
        at, origin = at[at > origin], origin[at > origin]
    return opens[after - 1].cumsum() - 1
