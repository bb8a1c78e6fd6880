"""Finds the jolts in a recording, and says what made each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.geometry import Floats
from detection.vision.fusion import VERDICTS
from sensors.motion import signals
from sensors.motion.card import Card
from sensors.motion.signals import RATE_HZ, WINDOW, Recording

POTHOLE = VERDICTS.index("pothole")
LIKELIER_THAN_NOT = 0.5

Judge = Callable[[Floats], Floats]  # from windows to the chance of each verdict


class Event(NamedTuple):
    start: float
    end: float
    at: float
    kind: str
    score: float
    peak: float


@dataclass(frozen=True)
class Candidates:
    """A recording's strongest moments, each with the window round it."""

    starts: Floats
    ends: Floats
    at: Floats
    peaks: Floats
    windows: Floats

    @classmethod
    def of(cls, recording: Recording) -> "Candidates":
        parts = []
        for begins, upward in recording.stretches():
            peaks = signals.peaks(upward)
            starts = signals.window_starts(len(upward), peaks)
            ends = np.minimum(starts + WINDOW, len(upward))
            times = (begins + each / RATE_HZ for each in (starts, ends, peaks))
            parts.append((*times, np.abs(upward[peaks]), signals.windows(upward, starts)))
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def find_events(
    recording: Recording, judge: Judge, card: Card, min_score: float | None = None
) -> list[Event]:
    """One for each jolt that passes the card's thresholds, or for each class over `min_score`."""
    found = Candidates.of(recording)
    if not len(found.at):
        return []
    chances, least = judge(found.windows), np.full(len(VERDICTS), np.inf)
    least[[VERDICTS.index(kind) for kind in card.classes]] = (
        LIKELIER_THAN_NOT if min_score is None else min_score
    )
    if min_score is None:
        least[POTHOLE] = card.slow_min_score if recording.is_slow else card.min_score
    passes = chances >= least
    if min_score is None:
        passes[passes[:, POTHOLE]] = np.arange(len(VERDICTS)) == POTHOLE
    return [
        Event(
            float(found.starts[row]),
            float(found.ends[row]),
            float(found.at[row]),
            VERDICTS[verdict],
            round(float(chances[row, verdict]), 4),
            round(float(found.peaks[row]), 2),
        )
        for row, verdict in zip(*np.nonzero(passes), strict=True)
    ]
