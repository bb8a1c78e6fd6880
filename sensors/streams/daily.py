"""A channel's day reduced to its features, and whether anything in it was abnormal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from sensors.streams import clock
from sensors.streams.clock import Ticks
from sensors.streams.packing import DAY_US, MINUTE_US
from sensors.streams.quantities import AXES, Quantity

WAVEFORM_SPACING_S = 0.25
RESTING_MINUTES = 30  # a load that stays for under half of this is not taken for drift
SHIFT_SHARE = 1 / 3  # of the margin: a level that stays out says more than a passing load
LEAST_READINGS = 20  # to say what is usual


@dataclass(frozen=True)
class Usual:
    """What a channel read on the days before."""

    level: float = 0
    low: float = np.inf
    high: float = -np.inf
    readings: int = 0

    @classmethod
    def of(cls, days: Sequence[dict[str, Any]]) -> "Usual":
        """The wildest tenth of days is left out, so that one spike does not excuse the next."""
        if not days:
            return cls()
        levels, lows, highs = (sorted(d[name] for d in days) for name in ("mean", "low", "high"))
        wild = (len(days) + 7) // 10
        readings = sum(day["readings"] for day in days)
        return cls(levels[len(days) // 2], lows[wild], highs[-1 - wild], readings)


def resting_level(minutes: Ticks, quantity: str) -> np.ndarray | None:
    """A waveform swings about a level that means nothing: a gauge's offset and drift, or gravity.

    Slower readings have none, since each may be a peak or an RMS already.
    """
    spacing_s = clock.spacing_s(minutes)
    if quantity not in AXES and (spacing_s is None or spacing_s > WAVEFORM_SPACING_S):
        return None
    times, means, reach = minutes["time_us"], minutes["mean"], RESTING_MINUTES // 2
    around = np.arange(len(times))[:, None] + np.arange(-reach, reach + 1)
    at = around.clip(0, len(times) - 1)
    near = (around == at) & (np.abs(times[at] - times[:, None]) <= reach * MINUTE_US)
    ranked, count = np.sort(np.where(near, means[at], np.inf), axis=1), near.sum(axis=1)
    rows = np.arange(len(times))
    return (ranked[rows, (count - 1) // 2] + ranked[rows, count // 2]) / 2


def features(
    minutes: Ticks, rest: np.ndarray | None, quantity: Quantity, usual_spacing_s: float | None
) -> dict[str, Any]:
    spacing_s, level = clock.spacing_s(minutes) or usual_spacing_s, 0 if rest is None else rest
    step_us = max(clock.step_for(spacing_s or DAY_US / 1e6), MINUTE_US)
    ticks = clock.with_gaps_filled(clock.coarsened(minutes, step_us), step_us)
    readings = int(minutes["count"].sum())
    squares = minutes["spread"] + minutes["count"] * (minutes["mean"] - level) ** 2
    # A filled tick stands for as many readings as the others hold.
    counts = np.where(ticks["count"], ticks["count"], readings / np.count_nonzero(ticks["count"]))
    return {
        "readings": readings,
        "first_us": int(minutes["time_us"][0]),
        "last_us": int(minutes["time_us"][-1]) + MINUTE_US - 1,
        "spacing_s": spacing_s,
        "mean": float(ticks["mean"].mean()),
        "low": float(minutes["low"].min()),
        "high": float(minutes["high"].max()),
        "peak": float(swing(minutes, level).max()),
        "rms": float(np.sqrt(squares.sum() / readings)),
        "total": float(counts @ ticks["mean"]) if quantity.adds_up else 0.0,
        "covered": min(len(ticks) * step_us / DAY_US, 1),
    }


def swing(minutes: Ticks, level: np.ndarray | float) -> np.ndarray:
    return np.maximum(minutes["high"] - level, level - minutes["low"])


def abnormal(
    minutes: Ticks, rest: np.ndarray | None, usual: Usual, limit: float, margin: float
) -> int | None:
    """The worst minute that passes the limit, or leaves the range so far by more than its width."""
    counts = minutes["count"]
    before = usual.readings + counts.cumsum() - counts
    low = np.minimum.accumulate(np.append(usual.low, minutes["low"][:-1]))
    high = np.maximum.accumulate(np.append(usual.high, minutes["high"][:-1]))
    outside = np.maximum(minutes["high"] - high, low - minutes["low"])
    shifted = np.maximum(minutes["low"] - high, low - minutes["high"])
    novel = outside > np.maximum(high - low, margin)
    novel |= shifted > np.maximum(high - low, margin * SHIFT_SHARE)
    novel &= before >= LEAST_READINGS
    swings = swing(minutes, usual.level if rest is None else rest)
    if not (found := novel | (swings > limit)).any():
        return None
    return int(minutes["time_us"][np.where(found, swings, -1).argmax()])
