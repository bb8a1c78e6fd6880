"""From what an accelerometer wrote, however it lay, to windows of vertical motion at one rate."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from core.geometry import Floats, Ints

RATE_HZ, WINDOW = 50, 64
GRAVITY = 9.80665
GRAVITY_S = 10  # long enough for braking and bends to cancel out
LONGEST_GAP_S = 1
LEAST_RATE_HZ, SLOW_HZ = 2, 8
LEAST_PEAK = 0.5  # m/s2


@dataclass(frozen=True)
class Recording:
    """Times in seconds, rising. One column of values, taken as vertical, or three."""

    seconds: Floats
    values: Floats

    @property
    def rate_hz(self) -> float:
        return 1 / float(np.median(np.diff(self.seconds))) if len(self.seconds) > 1 else RATE_HZ

    @property
    def is_slow(self) -> bool:
        return self.rate_hz < SLOW_HZ

    def stretches(self) -> Iterator[tuple[float, Floats]]:
        """Each unbroken one: when it starts, and its upward acceleration at the common rate."""
        values, rate_hz = self.values * (GRAVITY if is_in_g(self.values) else 1), self.rate_hz
        cuts = np.flatnonzero(np.diff(self.seconds) > LONGEST_GAP_S) + 1
        for seconds, own in zip(np.split(self.seconds, cuts), np.split(values, cuts), strict=True):
            upward = _upward(own, rate_hz)
            if rate_hz >= 1.5 * RATE_HZ:  # or an engine's hum would alias into a jolt
                upward = uniform_filter1d(upward, round(rate_hz / RATE_HZ), mode="nearest")
            count = round((seconds[-1] - seconds[0]) * RATE_HZ) + 1
            yield seconds[0], np.interp(seconds[0] + np.arange(count) / RATE_HZ, seconds, upward)


def is_in_g(values: Floats) -> bool:
    """Gravity, which is always there unless taken out, then reads 1."""
    whole = values[~np.isnan(values).any(axis=1)]
    return len(whole) > 0 and bool(0.8 < np.linalg.norm(np.median(whole, axis=0)) < 1.2)


def peaks(upward: Floats) -> Ints:
    """The strongest moment of each jolt. A vehicle's two axles make one."""
    size = np.abs(upward)
    highest = (size == maximum_filter1d(size, 2 * WINDOW - 1, mode="constant")) & (
        size >= LEAST_PEAK
    )
    found = np.flatnonzero(highest)
    return found[np.diff(found, prepend=-WINDOW) >= WINDOW]  # a saturated sensor makes ties


def window_starts(length: int, centres: Ints) -> Ints:
    return (centres - WINDOW // 2).clip(0, max(length - WINDOW, 0))


def windows(upward: Floats, starts: Ints) -> Floats:
    """Too short a signal is padded at both ends, with rest."""
    short = max(WINDOW - len(upward), 0)
    return np.pad(upward, (short // 2, short - short // 2))[starts[:, None] + np.arange(WINDOW)]


def _upward(values: Floats, rate_hz: float) -> Floats:
    """Along gravity, which is the slow part of the signal. If it is gone, the last axis is up."""
    size = round(GRAVITY_S * rate_hz)
    slow = np.median(values, axis=0, keepdims=True)
    if len(values) > size:
        slow = uniform_filter1d(values, size, axis=0, mode="reflect")
    pull = np.linalg.norm(slow, axis=1)
    if np.median(pull) < GRAVITY / 2:
        return (values - slow)[:, -1]
    return ((values - slow) * slow).sum(axis=1) / pull.clip(1e-9)
