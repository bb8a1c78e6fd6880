"""The common clock: readings summed up by tick, with short gaps filled and marked."""

import numpy as np
import pandas as pd

from sensors.streams.packing import SECOND_US, Samples, starts_of

# `spread` is the sum of squares about the mean, and `span_s` runs from first to last reading.
TICK = np.dtype(
    [("time_us", "<i8"), ("count", "<i8")]
    + [(name, "<f8") for name in ("mean", "low", "high", "spread", "span_s")]
)
MOST_FILLED = 3  # ticks in a row
STEPS_S = np.array(
    [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30]
    + [60 * each for each in (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440)]
)

Ticks = np.ndarray


def ticks_of(samples: Samples, step_us: int) -> Ticks:
    """Only those that hold a reading. Ticks count from 1970, so that every channel's agree."""
    each = np.zeros(len(samples), TICK)
    each["time_us"], each["count"] = samples["time_us"], 1
    each["mean"] = each["low"] = each["high"] = samples["value"]
    return coarsened(each, step_us)


def coarsened(ticks: Ticks, step_us: int) -> Ticks:
    if not len(ticks):
        return ticks
    times, counts, means = ticks["time_us"], ticks["count"], ticks["mean"]
    starts = starts_of(times // step_us)
    sizes = np.diff(starts, append=len(ticks))
    merged, lasts = np.empty(len(starts), TICK), starts + sizes - 1
    merged["time_us"] = times[starts] // step_us * step_us
    merged["count"] = np.add.reduceat(counts, starts)
    merged["mean"] = np.add.reduceat(counts * means, starts) / merged["count"]
    merged["low"] = np.minimum.reduceat(ticks["low"], starts)
    merged["high"] = np.maximum.reduceat(ticks["high"], starts)
    between = counts * (means - merged["mean"].repeat(sizes)) ** 2
    merged["spread"] = np.add.reduceat(ticks["spread"] + between, starts)
    merged["span_s"] = (times[lasts] - times[starts]) / SECOND_US + ticks["span_s"][lasts]
    return merged


def with_gaps_filled(ticks: Ticks, step_us: int) -> Ticks:
    """Short gaps get a straight line. A filled tick is one whose `count` is 0."""
    missing = np.diff(ticks["time_us"]) // step_us - 1
    missing = np.append(np.where(missing <= MOST_FILLED, missing, 0), 0)[: len(ticks)]
    if not missing.any():
        return ticks
    whole = ticks.repeat(missing + 1)
    after = np.arange(len(whole)) - starts_of(whole["time_us"]).repeat(missing + 1)
    whole["time_us"] += after * step_us
    made = after > 0
    line = np.interp(whole["time_us"][made], ticks["time_us"], ticks["mean"])
    for name in TICK.names[1:]:  # type: ignore[index]
        whole[name][made] = line if name in ("mean", "low", "high") else 0
    return whole


def spacing_s(minutes: Ticks) -> float | None:
    """The usual time between readings, if there are two."""
    crowded = minutes[minutes["count"] > 1]
    if 2 * len(crowded) >= len(minutes) > 0:
        return float(np.median(crowded["span_s"] / (crowded["count"] - 1)))
    return float(np.median(np.diff(minutes["time_us"]))) / SECOND_US if len(minutes) > 1 else None


def step_for(least_s: float) -> int:
    """A round step, in microseconds. A clock that runs a little slow does not double it."""
    if least_s > STEPS_S[-1]:
        return round(np.ceil(least_s / STEPS_S[-1] - 0.05) * STEPS_S[-1] * SECOND_US)
    return round(STEPS_S[np.searchsorted(STEPS_S, 0.95 * least_s)] * SECOND_US)


def local_days(times_us: np.ndarray, zone: object) -> np.ndarray:
    moments = pd.DatetimeIndex(times_us.astype("datetime64[us]"), tz="UTC").tz_convert(zone)
    return moments.tz_localize(None).to_numpy().astype("datetime64[D]")
