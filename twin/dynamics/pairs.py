"""Pairs of inspections, from which the twin and its rivals learn."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from twin.dynamics.belief import Belief
from twin.dynamics.columns import Flags, Floats, Ints
from twin.dynamics.records import Records

STEPS_ON = (1, 2, 3, 5, 8)  # each inspection is paired with these later ones
MOST_YEARS = 8
WEIGHED_YEARS = (2, 8)  # a longer gap counts for more, since plans look far ahead
HALF_LIFE_YEARS = 6  # forecasts start where a history ends, so its later pairs count for more


@dataclass(frozen=True)
class Pairs:
    """Two inspections of a segment, by their rows, with no work between them."""

    first: Ints
    second: Ints
    weight: Floats
    latest: Flags  # whether the second is the last of its segment's


def pairs_of(records: Records, mended_by: float) -> Pairs:
    rows = np.flatnonzero(records.inspected)
    spell, year = records.spells(mended_by)[rows], records.year[rows]
    found = []
    for steps in STEPS_ON:
        at = np.arange(len(rows))[:-steps]
        near = (steps == 1) | (year[at + steps] - year[at] <= MOST_YEARS)
        at = at[near & (spell[at] == spell[at + steps])]
        found.append((rows[at], rows[at + steps], np.full(len(at), steps**-2.0)))
    first, second, weight = map(np.concatenate, zip(*found, strict=True))
    end = pd.Series(records.year[second]).groupby(records.segment[second]).transform("max")
    before_end = end.to_numpy() - records.year[second]
    weight *= 0.5 ** (before_end / HALF_LIFE_YEARS)
    weight *= (records.year[second] - records.year[first]).clip(*WEIGHED_YEARS)
    return Pairs(first, second, weight, before_end == 0)


def errors_of(
    records: Records, first: Ints, second: Ints, belief: Belief, noise: Floats
) -> tuple[Floats, Floats]:
    """Of forecasts from the first rows to the second, with the standard deviations expected."""
    then = belief.advance(records.year[second] - records.year[first])
    sd = np.sqrt(then.level_var + (noise * records.noise[second]) ** 2)
    return records.value[second] - np.minimum(then.level, then.ceiling), sd
