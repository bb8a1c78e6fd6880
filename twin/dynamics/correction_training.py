"""Trains the correction, and keeps it only if it helps on segments that it has not seen."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd

from twin.dynamics.assimilation import Replay
from twin.dynamics.belief import INTERVAL_SDS
from twin.dynamics.columns import Floats, Ints
from twin.dynamics.correction import LIMITS, OUTPUTS, Correction
from twin.dynamics.network import BATCH, Networks
from twin.dynamics.pairs import Pairs, errors_of
from twin.dynamics.records import Records
from twin.dynamics.traits import labels_of, own_rate, traits

MEMBERS = 4  # each leaves out its own share of the segments
EPOCHS, LEAST_STEPS, MOST_STEPS = 12, 300, 4000
LEAST_PAIRS, MOST_LABELS, MANY = 300, 24, 100
COVERAGE, DISTANT_YEARS = 0.9, 4
WIDENING_RANGE, FAR_WIDENINGS = (0.5, 5), (1, 1.15, 1.3, 1.5, 1.75, 2)
SMOOTHING_SDS = 0.7  # errors under this count as their squares, and larger ones as they are
PASSING_SHARE = 0.6  # of what a year's errors have in common
DECAY_ROWS = 1500  # weight decay is this over the number of inspections learnt from


def train_correction(replay: Replay, pairs: Pairs) -> tuple[Correction, Floats]:
    """Also gives each pair's outputs from the network that never saw its segment."""

    def error(tried: tuple[Correction, Floats]) -> float:
        return float(abs(_errors(replay, pairs, *tried)[0]) @ pairs.weight)

    untouched: Floats = np.zeros((len(pairs.first), len(OUTPUTS)))
    tried = [(Correction(), untouched)]
    if len(pairs.first) >= LEAST_PAIRS and len({*replay.records.segment[pairs.first]}) >= MEMBERS:
        tried.append(_train(replay, pairs))
    correction, outputs = min(tried, key=error)
    return _widened(replay, pairs, correction, outputs), outputs


def _errors(
    replay: Replay, pairs: Pairs, correction: Correction, outputs: Floats
) -> tuple[Floats, Floats]:
    corrected = correction.apply(replay, pairs.first, outputs)
    return errors_of(replay.records, pairs.first, pairs.second, *corrected)


def _widened(replay: Replay, pairs: Pairs, correction: Correction, outputs: Floats) -> Correction:
    """Intervals must hold for all pairs; for the latest, which are most like the next; and for
    the latest of those that are years apart, on which plans depend.
    """
    years = replay.records.year[pairs.second] - replay.records.year[pairs.first]
    distant = pairs.latest & (years >= DISTANT_YEARS)
    for far in FAR_WIDENINGS:
        errors, sd = _errors(replay, pairs, replace(correction, widening=(1, far)), outputs)
        needed = abs(errors) / sd / INTERVAL_SDS
        both = max(
            np.quantile(needed, COVERAGE, weights=each, method="inverted_cdf")
            for each in (pairs.weight, pairs.weight * pairs.latest)
        )
        if distant.sum() < MANY or np.quantile(needed[distant], COVERAGE) <= both:
            break
    near = float(np.clip(both, *WIDENING_RANGE))
    return replace(correction, widening=(near, near * far))


def _train(replay: Replay, pairs: Pairs) -> tuple[Correction, Floats]:
    records, chance = replay.records, np.random.default_rng(0)
    rows, origin = np.unique(pairs.first, return_inverse=True)
    counts: Counter[str] = Counter()
    for family, count in enumerate(np.bincount(records.family[rows])):
        counts.update(dict.fromkeys(labels_of(replay.series.families[family]), count))
    labels = [name for name, count in counts.most_common(MOST_LABELS) if count >= MANY]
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


def _year_effects(errors: Floats, records: Records, pairs: Pairs) -> Floats:
    """The part of the errors that a whole year's survey shares, as from a change of van or rater.

    Left in, it teaches the networks to recognise the year, and to repeat its luck in the next.
    Some such changes last, so not all of it is taken out.
    """
    start, end = (np.floor(records.year[rows]) for rows in (pairs.first, pairs.second))
    alike = pd.Series(errors).groupby([start, end])
    shared, count = alike.transform("median"), alike.transform("size")
    shared -= shared.groupby(end - start).transform("mean")
    return (PASSING_SHARE * shared * count / (count + MANY)).to_numpy()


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
        change = value - belief.level
        change -= noise * _year_effects((change - rise) / noise, records, pairs)
        parts = (change, noise, rise, near, both, far, belief.ceiling - belief.level)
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
