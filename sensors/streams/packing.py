"""Readings in blocks of bytes, and which of several for one moment stands."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

# A reading's place is the stretch of its segment between two shares of the length.
SAMPLE = np.dtype([("time_us", "<i8"), ("value", "<f8"), ("start", "<f4"), ("end", "<f4")])
SECOND_US = 10**6
MINUTE_US = 60 * SECOND_US
DAY_US = 1440 * MINUTE_US
BLOCK_SAMPLES = 10_000  # small enough to read again for one late reading
IDENTITY = ("segment_id", "sensor", "quantity", "share", "lat", "lon")

NO_SAMPLES = np.empty(0, SAMPLE)

Samples = np.ndarray
Spans = np.ndarray  # a row for each: its first and last moments. In order, and apart.


def channel_id(identity: Sequence[Any]) -> int:
    """52 bits, which a float and JSON both hold exactly."""
    return int(hashlib.sha256(json.dumps(list(identity)).encode()).hexdigest()[:13], 16)


def unpack(blocks: Iterable[bytes | memoryview]) -> Samples:
    """From blocks in the order that they were written, the readings that stand, in time order."""
    samples = np.frombuffer(b"".join(blocks), SAMPLE)
    if _rising(samples):
        return samples
    samples = samples[np.argsort(samples["time_us"], kind="stable")]
    return samples[np.append(np.diff(samples["time_us"]) > 0, True)]


def distinct(samples: Samples) -> Samples:
    """In time order. Readings that arrive together for one moment are averaged."""
    if _rising(samples):
        return samples
    _, first, moment = np.unique(samples["time_us"], return_index=True, return_inverse=True)
    merged = samples[first]
    merged["value"] = (np.bincount(moment, samples["value"]) / np.bincount(moment)).round(6)
    return merged


def news(samples: Samples, stored: Samples) -> tuple[Samples, int]:
    """Those that are not stored already, and how many of them correct one that is."""
    if not len(stored):
        return samples, 0
    old = stored[np.searchsorted(stored["time_us"], samples["time_us"]).clip(max=len(stored) - 1)]
    differs = old != samples
    return samples[differs], int((differs & (old["time_us"] == samples["time_us"])).sum())


def moves(samples: Samples) -> bool:
    return bool((samples["start"] != samples["start"][:1]).any())


def spans_of(samples: Samples) -> Spans:
    """Cut wherever they pause, so that one late reading does not reach over all since."""
    return joined(samples["time_us"], samples["time_us"], MINUTE_US)


def joined(firsts: np.ndarray, lasts: np.ndarray, gap_us: int = 1) -> Spans:
    """Stretches of time, given in order of their starts, made one wherever they are close."""
    reached = np.maximum.accumulate(lasts)
    apart = firsts[1:] - reached[:-1] > gap_us
    return np.column_stack([firsts[np.append(True, apart)], reached[np.append(apart, True)]])


def meets(spans: Spans, first_us: Any, last_us: Any) -> Any:
    at = np.searchsorted(spans[:, 1], first_us)
    return (at < len(spans)) & (spans[np.minimum(at, len(spans) - 1), 0] <= last_us)


def within(samples: Samples, spans: Spans) -> Samples:
    return (
        samples[meets(spans, samples["time_us"], samples["time_us"])] if len(samples) else samples
    )


def blocks_of(samples: Samples) -> Iterator[dict[str, Any]]:
    for _, day in runs(samples["time_us"] // DAY_US):
        for start in range(day.start, day.stop, BLOCK_SAMPLES):
            some = samples[start : min(start + BLOCK_SAMPLES, day.stop)]
            first_us, last_us = some["time_us"][[0, -1]].tolist()
            span = {"day": first_us // DAY_US, "first_us": first_us, "last_us": last_us}
            yield span | {"count": len(some), "samples": some.tobytes()}


def runs(labels: np.ndarray) -> Iterator[tuple[Any, slice]]:
    """Each run of equal labels, and where it lies."""
    starts = starts_of(labels).tolist()
    for start, stop in zip(starts, [*starts[1:], len(labels)], strict=False):
        yield labels[start], slice(start, stop)


def starts_of(labels: np.ndarray) -> np.ndarray:
    return np.flatnonzero(np.append(len(labels) > 0, labels[1:] != labels[:-1]))


def as_moments(times_us: Any) -> pd.DatetimeIndex:
    return pd.DatetimeIndex(np.asarray(times_us, "int64").view("datetime64[us]"), tz="UTC")


def _rising(samples: Samples) -> bool:
    return bool((np.diff(samples["time_us"]) > 0).all())
