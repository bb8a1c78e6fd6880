"""Labelled events and trips, how they are split, and how a model is scored on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from core.geometry import Floats
from sensors.motion import signals
from sensors.motion.events import POTHOLE, Candidates, Judge
from sensors.motion.signals import RATE_HZ, Recording

EVENTS_HELD_OUT, TRIPS_HELD_OUT = slice(0, None, 5), slice(3, None, 4)
LATEST_PRESS_S, EARLIEST_PRESS_S = 3, 1  # a passenger's, after and before the jolt


@dataclass(frozen=True)
class Cut:
    """One event: its upward acceleration at the common rate, and its verdict."""

    upward: Floats
    verdict: int
    peak: int
    slow: bool = False

    @classmethod
    def of(cls, recording: Recording, verdict: int) -> "Cut":
        upward = np.concatenate([each for _, each in recording.stretches()])
        return cls(upward, verdict, int(np.abs(upward).argmax()), recording.is_slow)

    def alone(self) -> Recording:
        """One window round its peak, since its length may give its class away."""
        (start,) = signals.window_starts(len(self.upward), np.array([self.peak]))
        values = self.upward[start : start + signals.WINDOW, None] + signals.GRAVITY
        return Recording(np.arange(len(values)) / RATE_HZ, values)


@dataclass(frozen=True)
class Trip:
    name: str
    recording: Recording
    presses: Floats  # when someone noted a pothole

    def near(self, at: Floats) -> np.ndarray:
        """For each moment and press, whether the one could have caused the other."""
        delay = self.presses - at[:, None]
        return (delay <= LATEST_PRESS_S) & (delay >= -EARLIEST_PRESS_S)

    def cuts(self) -> Iterator[Cut]:
        """The strongest jolt near each press is a pothole, and those near none are apt."""
        for begins, upward in self.recording.stretches():
            peaks = signals.peaks(upward)
            near = self.near(begins + peaks / RATE_HZ)
            felt = {
                each[np.abs(upward[each]).argmax()] for own in near.T if len(each := peaks[own])
            }
            for peak, presses in zip(peaks, near, strict=True):
                if peak in felt or not presses.any():
                    start = max(peak - signals.WINDOW, 0)
                    own, verdict = upward[start : peak + signals.WINDOW], POTHOLE * (peak in felt)
                    yield Cut(own, verdict, peak - start, self.recording.is_slow)


@dataclass(frozen=True)
class Labelled:
    events: Sequence[Sequence[Cut]]  # by folder
    trips: Sequence[Trip]

    def split(self, events: slice, trips: slice) -> tuple["Labelled", "Labelled"]:
        """The rest, and those picked. A trip is never cut in two."""

        def rest(items: Sequence[Any], picked: slice) -> list[Any]:
            return [item for at, item in enumerate(items) if at not in range(len(items))[picked]]

        return (
            Labelled([rest(own, events) for own in self.events], rest(self.trips, trips)),
            Labelled([own[events] for own in self.events], self.trips[trips]),
        )

    def cuts(self) -> list[Cut]:
        return [cut for own in (*self.events, *map(Trip.cuts, self.trips)) for cut in own]


@dataclass
class Outcomes:
    """Pothole scores, kept so that any threshold can be tried."""

    events: list[tuple[float, bool]]
    trips: list[tuple[Floats, np.ndarray]]

    @classmethod
    def of(cls, judge: Judge, data: Labelled) -> "Outcomes":
        def scored(recording: Recording) -> tuple[Floats, Floats]:
            found = Candidates.of(recording)
            return judge(found.windows)[:, POTHOLE] if len(found.at) else found.at, found.at

        cuts = [cut for own in data.events for cut in own]
        events = [(scored(cut.alone())[0].max(initial=0), cut.verdict == POTHOLE) for cut in cuts]
        trips = [(scored(trip.recording), trip) for trip in data.trips]
        return cls(events, [(scores, trip.near(at)) for (scores, at), trip in trips])

    def on_events(self, least: float) -> dict[str, float]:
        hits = sum(score >= least and true for score, true in self.events)
        found = sum(score >= least for score, _ in self.events)
        return _figures(len(self.events), sum(true for _, true in self.events), found, hits)

    def on_trips(self, least: float) -> dict[str, float]:
        """Each press is matched to one finding at most."""
        hits = found = 0
        for scores, near in self.trips:
            free = np.ones(near.shape[1], bool)
            for presses in near[scores >= least]:
                free[np.flatnonzero(presses & free)[:1]] = False
            hits, found = hits + int((~free).sum()), found + int((scores >= least).sum())
        return _figures(len(self.trips), sum(near.shape[1] for _, near in self.trips), found, hits)

    def figures(self, least: float, slow_least: float) -> dict[str, dict[str, float]]:
        both = {"events": self.on_events(least), "trips": self.on_trips(slow_least)}
        return {name: own for name, own in both.items() if own["count"]}


def _figures(count: int, potholes: int, found: int, hits: int) -> dict[str, float]:
    return {
        "count": count,
        "potholes": int(potholes),
        "precision": round(float(hits / max(found, 1)), 4),
        "recall": round(float(hits / max(potholes, 1)), 4),
        "f1": round(float(2 * hits / max(found + potholes, 1)), 4),
    }
