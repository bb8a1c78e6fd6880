"""What a segment's history up to an inspection looks like, as numbers for the correction."""

import numpy as np

from twin.dynamics.assimilation import Replay
from twin.dynamics.belief import SLOWEST_RATE
from twin.dynamics.columns import Floats, Ints
from twin.dynamics.records import Source

LAGS = 5
SLOWEST_PACE = 0.25


def usual_rate(replay: Replay, rows: Ints) -> Floats:
    visual = replay.equation.feedback * replay.after.level[rows].clip(0)
    return np.maximum(replay.usual[rows] + visual, SLOWEST_RATE)


def own_rate(replay: Replay, rows: Ints) -> Floats:
    """The filter's, but never near nothing: a run of lucky readings does not stop decay."""
    return np.maximum(replay.after.rate[rows], SLOWEST_PACE * usual_rate(replay, rows))


def traits(replay: Replay, rows: Ints, labels: list[str]) -> Floats:
    """A row for each of the inspections at `rows`. `labels` are surfaces and classes to mark."""
    records, belief = replay.records, replay.after[rows]
    value, year, noise = records.value[rows], records.year[rows], replay.noise_at(belief.level)
    before = records.previous(records.inspected)
    # Patching and sealing leave the history as telling as it was.
    renewed = replay.restarts | ((records.source == Source.WORK) & (records.value < 1))
    start = records.latest(renewed)[rows]
    worked = records.latest(records.source == Source.WORK)[rows]

    def scaled(change: Floats) -> Floats:
        return np.arcsinh(change / noise)

    columns = [
        belief.level,
        np.log(belief.level.clip(0) + 0.05),
        scaled(value - belief.level),
        np.arcsinh(belief.own_drive / usual_rate(replay, rows)),
        np.log(belief.level_var / noise**2),
        np.log1p(year - records.year[start]),
        ~records.opens[start],
        np.where(worked >= 0, np.exp(records.year[worked] - year), 0),
        np.log(usual_rate(replay, rows)),
        records.distress[rows],
        np.log(records.structural[rows]),
        np.log(records.context[rows]),
        np.sin(2 * np.pi * year),
        np.cos(2 * np.pi * year),
    ]
    at, unrest, counted = rows, np.zeros(len(rows)), np.ones(len(rows))
    lowest, highest = value, value
    for lag in range(LAGS):
        earlier = np.where(at >= 0, before[at], -1)
        alike = earlier >= start
        change = np.where(alike, records.value[earlier] - value, 0)
        lowest, highest = np.minimum(lowest, value + change), np.maximum(highest, value + change)
        surprise = (records.value[at] - replay.expected[at]) / np.sqrt(replay.expected_var[at])
        usable = (earlier >= 0) & ~replay.restarts[at]
        unrest += np.where(usable, np.abs(surprise).clip(0, 4) - 1, 0)
        counted += usable
        columns += [scaled(change), alike * np.log1p((year - records.year[earlier]).clip(0))]
        if lag == 0:
            columns += [alike, alike & (change == 0), np.arcsinh(np.nan_to_num(surprise))]
        at = earlier
    columns += [unrest / counted, scaled(lowest - value), scaled(highest - value)]
    marks = np.array([[label in labels_of(f) for label in labels] for f in replay.series.families])
    return np.column_stack([*columns, marks[records.family[rows]]]).astype(np.float32)


def labels_of(family: tuple[str, str]) -> tuple[str, str]:
    return f"surface {family[0]}", f"class {family[1]}"
