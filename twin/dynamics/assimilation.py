"""Replays dated records into beliefs: every track's first record at once, then every second."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from twin.dynamics.belief import WORKMANSHIP, Belief, Floats

TRUSTED_YEARS = 3  # for this long, no camera estimate improves on an inspection
UNRECORDED_WORK_SDS = 2.5


class Source(IntEnum):
    """In the order that records of one day are applied."""

    WORK = 0
    INSPECTION = 1
    CAMERA = 2


@dataclass(frozen=True)
class Records:
    """Sorted by track, then time, then source. A track is one measure of one segment."""

    track: NDArray[np.integer]
    year: Floats
    source: NDArray[np.integer]
    value: Floats  # a level, or for work the share of degradation that it leaves
    noise: Floats


@dataclass(frozen=True)
class Replayed:
    belief: Belief
    year: Floats  # of the belief; NaN if nothing is known
    seen_year: Floats  # when it was last looked at, or rebuilt
    seen_level: Floats  # the last rating as given, or the belief if something came after


def replay(belief: Belief, records: Records) -> Replayed:
    """`belief` gives each track's prior drive, and is updated in place."""
    year, seen_year, seen_level, inspected = np.full((4, len(belief.level)), np.nan)
    nth = np.arange(len(records.track)) - np.searchsorted(records.track, records.track)
    order = np.argsort(nth, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(nth[order])) + 1):
        rebuilt = (records.source[rows] == Source.WORK) & (records.value[rows] == 0)
        # Lesser work on a segment of unknown condition leaves it unknown.
        telling = (
            (records.source[rows] != Source.WORK) | rebuilt | ~np.isnan(year[records.track[rows]])
        )
        rows, rebuilt = rows[telling], rebuilt[telling]
        track, now, value, noise = (
            each[rows] for each in (records.track, records.year, records.value, records.noise)
        )
        work, inspection, camera = (records.source[rows] == each for each in Source)
        first, before = np.isnan(year[track]), belief[track]
        state = before.advance(np.nan_to_num(now - year[track]))

        improvement = np.minimum(before.level, before.ceiling) - value
        mended = inspection & (
            improvement > UNRECORDED_WORK_SDS * np.sqrt(before.level_var + noise**2)
        )
        restart = first | rebuilt | mended
        overruled = camera & (now - inspected[track] <= TRUSTED_YEARS) & (value < state.level)
        treat, observe = work & ~restart, ~work & ~restart & ~overruled
        state[treat] = state[treat].treat(value[treat])
        state[observe] = state[observe].observe(value[observe], noise[observe], inspection[observe])
        state[restart] = state[restart].restart(
            value[restart], np.where(work, WORKMANSHIP, noise)[restart]
        )

        belief[track], year[track] = state, now
        inspected[track[inspection]] = now[inspection]
        seen_year[track[~treat]] = now[~treat]
        seen_level[track] = np.where(inspection, value, state.level)
    return Replayed(belief, year, seen_year, seen_level)
