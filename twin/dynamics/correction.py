"""The learnt part of the twin: what the shape of a segment's history says beyond the filter.

It shifts the level, scales the rate, and sets the near and far spread. What comes out is still a
`Belief`, so forecasts and plans keep their closed form.
"""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from twin.dynamics.assimilation import Replay
from twin.dynamics.belief import INTERVAL_SDS, SLOWEST_RATE, Belief
from twin.dynamics.columns import Flags, Floats, Ints
from twin.dynamics.network import BATCH, Networks
from twin.dynamics.records import Records
from twin.dynamics.traits import labels_of, own_rate, traits

SHIFT, PACE, NEAR, FAR = OUTPUTS = range(4)
LIMITS = np.array([6, 4, 2, 2], np.float32)
MEMBERS = 4
STEPS_ON = (1, 2, 3, 5, 8)  # each inspection is paired with these later ones
MOST_YEARS = 8
EPOCHS, LEAST_STEPS, MOST_STEPS = 12, 300, 4000
LEAST_PAIRS, MOST_LABELS, LEAST_LABELLED = 300, 24, 100
COVERAGE = 0.9
HALF_LIFE_YEARS = 6  # forecasts start where a history ends, so its later pairs count for more
SMOOTHING_SDS = 0.7  # errors under this count as their squares, and larger ones as they are
DECAY_ROWS = 1500  # weight decay is this over the number of inspections learnt from


@dataclass(frozen=True)
class Pairs:
    """Two inspections of a segment, by their rows, with no work between them."""

    first: Ints
    second: Ints
    weight: Floats
    latest: Flags  # whether the second is the last of its segment's


@dataclass(frozen=True)
class Correction:
    networks: Networks | None = None
    labels: tuple[str, ...] = ()
    widening: float = 1.0  # what it took for intervals to hold on segments that were left out

    def outputs(self, replay: Replay, rows: Ints) -> Floats:
        if self.networks is None:
            return np.zeros((len(rows), len(OUTPUTS)))
        return self.networks(traits(replay, rows, list(self.labels))).mean(axis=0)

    def apply(self, replay: Replay, rows: Ints, outputs: Floats) -> tuple[Belief, Floats]:
        """The beliefs after those inspections, and the noise of the next."""
        belief, outputs = replay.after[rows], outputs.clip(-LIMITS, LIMITS).astype(float)
        noise = replay.noise_at(belief.level)
        near, far = self.widening * np.exp(outputs[:, [NEAR, FAR]].T)
        corrected = replace(
            belief,
            level=belief.level + outputs[:, SHIFT] * noise,
            level_var=near**2 * belief.level_var,
            covariance=near * far * belief.covariance,
            drive_var=far**2 * belief.drive_var,
            wander=far * belief.wander,
        )
        rate = own_rate(replay, rows) * np.exp(outputs[:, PACE])
        return corrected.at_rate(rate.clip(SLOWEST_RATE)), near * noise


def pairs_of(replay: Replay) -> Pairs:
    records = replay.records
    rows = np.flatnonzero(records.inspected)
    spell, year = records.spells(replay.equation.mended_by)[rows], records.year[rows]
    found = []
    for steps in STEPS_ON:
        at = np.arange(len(rows))[:-steps]
        near = (steps == 1) | (year[at + steps] - year[at] <= MOST_YEARS)
        at = at[near & (spell[at] == spell[at + steps])]
        found.append((rows[at], rows[at + steps], np.full(len(at), steps**-2.0)))
    first, second, weight = map(np.concatenate, zip(*found, strict=True))
    end = pd.Series(records.year[second]).groupby(records.segment[second]).transform("max")
    before_end = end.to_numpy() - records.year[second]
    return Pairs(first, second, weight * 0.5 ** (before_end / HALF_LIFE_YEARS), before_end == 0)


def errors_of(
    records: Records, first: Ints, second: Ints, belief: Belief, noise: Floats
) -> tuple[Floats, Floats]:
    """Of forecasts from the first rows to the second, with the standard deviations expected."""
    then = belief.advance(records.year[second] - records.year[first])
    sd = np.sqrt(then.level_var + (noise * records.noise[second]) ** 2)
    return records.value[second] - np.minimum(then.level, then.ceiling), sd


def learn(replay: Replay, pairs: Pairs) -> tuple[Correction, Floats]:
    """Also gives each pair's outputs from the network that never saw its segment."""

    def judge(correction: Correction, outputs: Floats) -> tuple[float, Correction, Floats]:
        corrected = correction.apply(replay, pairs.first, outputs)
        errors, sd = errors_of(replay.records, pairs.first, pairs.second, *corrected)
        # The interval has to hold for all pairs, and for the latest, which are most like the next.
        weights = (pairs.weight, pairs.weight * pairs.latest)
        reach = max(
            np.quantile(abs(errors) / sd, COVERAGE, weights=each, method="inverted_cdf")
            for each in weights
        )
        widening = float(np.clip(reach / INTERVAL_SDS, 0.5, 5))
        return float(abs(errors) @ pairs.weight), replace(correction, widening=widening), outputs

    tried = [judge(Correction(), np.zeros((len(pairs.first), len(OUTPUTS))))]
    if len(pairs.first) >= LEAST_PAIRS and len({*replay.records.segment[pairs.first]}) >= MEMBERS:
        tried.append(judge(*_train(replay, pairs)))
    return min(tried, key=lambda each: each[0])[1:]


def _train(replay: Replay, pairs: Pairs) -> tuple[Correction, Floats]:
    records, chance = replay.records, np.random.default_rng(0)
    rows, origin = np.unique(pairs.first, return_inverse=True)
    counts: Counter[str] = Counter()
    for family, count in enumerate(np.bincount(records.family[rows])):
        counts.update(dict.fromkeys(labels_of(replay.series.families[family]), count))
    labels = [name for name, count in counts.most_common(MOST_LABELS) if count >= LEAST_LABELLED]
    inputs = traits(replay, rows, labels)

    segment = np.unique(records.segment[pairs.first], return_inverse=True)[1]
    left_out = chance.permutation(segment.max() + 1)[segment] % MEMBERS
    steps = int(np.clip(EPOCHS * len(rows) / BATCH, LEAST_STEPS, MOST_STEPS))
    shares = [pairs.weight * (left_out != member) for member in range(MEMBERS)]
    batches = [chance.choice(len(origin), (steps, BATCH), p=each / each.sum()) for each in shares]
    networks = Networks.untrained(inputs, MEMBERS, len(OUTPUTS), chance)
    slopes, decay = _Loss(replay, pairs).slopes, min(DECAY_ROWS / len(rows), 5)
    networks.train(inputs, origin, np.stack(batches, axis=1), slopes, decay)
    return Correction(networks, tuple(labels)), networks(inputs)[left_out, origin]


class _Loss:
    """A smoothed absolute error for the forecast, and a quantile loss for its interval."""

    def __init__(self, replay: Replay, pairs: Pairs) -> None:
        records, belief = replay.records, replay.after[pairs.first]
        years = records.year[pairs.second] - records.year[pairs.first]
        noise, gain = replay.noise_at(belief.level), belief.gain(years)
        growth, value = 1 + belief.feedback * gain, records.value[pairs.second]
        near = growth**2 * belief.level_var + (noise * records.noise[pairs.second]) ** 2
        both = 2 * growth * gain * belief.covariance
        far = replace(belief, level_var=0 * near, covariance=0 * near).advance(years).level_var
        rise = gain * own_rate(replay, pairs.first)
        parts = (value - belief.level, noise, rise, near, both, far, belief.ceiling - belief.level)
        self.parts = np.array(parts, np.float32)
        self.scale = np.float32(np.median(np.sqrt(near + both + far)))

    def slopes(self, outputs: Floats, examples: Ints) -> Floats:
        change, noise, rise, near, both, far, room = self.parts[:, examples]
        shift, pace, by_near, by_far = np.moveaxis(outputs.clip(-LIMITS, LIMITS), -1, 0)
        rise = rise * np.exp(pace)
        near, far = near * np.exp(2 * by_near), far * np.exp(2 * by_far)
        both = both * np.exp(by_near + by_far)
        error = np.minimum(shift * noise + rise, room) - change
        variance = near + both + far
        pull = error / np.sqrt(error**2 + SMOOTHING_SDS**2 * variance) / self.scale
        wide = ((error**2 < INTERVAL_SDS**2 * variance) - np.float32(COVERAGE)) / variance
        slopes = (pull * noise, pull * rise, wide * (near + both / 2), wide * (far + both / 2))
        return np.stack(slopes, axis=-1) + 0.1 * (outputs - outputs.clip(-LIMITS, LIMITS))
