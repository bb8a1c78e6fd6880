"""From a table with a column per quantity to each channel's readings."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from sensors.streams.packing import IDENTITY, SAMPLE, Samples, channel_id, distinct, runs
from sensors.streams.quantities import MOTION, QUANTITIES

Identity = dict[str, Any]


def by_channel(rows: pd.DataFrame) -> Iterator[tuple[Identity, Samples]]:
    """Rows have a `time`, a `sensor`, two shares, and a `segment_id` or else a `lat` and `lon`."""
    samples = np.empty(len(rows), SAMPLE)
    samples["time_us"] = rows["time"].to_numpy("datetime64[us]").view("int64")
    shares = samples["start"] = rows["start_share"].to_numpy(float)
    samples["end"] = rows["end_share"].to_numpy(float)
    names, sensors = rows["sensor"].array.factorize()
    sensors = list(sensors)
    places = [rows[name].to_numpy(float, na_value=np.nan) for name in ("segment_id", "lat", "lon")]
    sources = numbered(len(rows), names, *places)
    spots = numbered(len(rows), sources, shares)

    for quantity in (name for name in QUANTITIES if name in rows):
        values = samples["value"] = rows[quantity].to_numpy(float)
        channels = sources if quantity in MOTION else spots
        order = np.flatnonzero(~np.isnan(values))
        order = order[np.argsort(channels[order], kind="stable")]
        for _, own in runs(channels[order]):
            row = order[own.start]
            segment, lat, lon = (None if np.isnan(c[row]) else float(c[row]) for c in places)
            share = 0.0 if quantity in MOTION else float(shares[row])
            parts = segment and int(segment), sensors[names[row]], quantity, share, lat, lon
            identity = dict(zip(IDENTITY, parts, strict=True)) | {"id": channel_id(parts)}
            yield identity, distinct(samples[order[own]])


def numbered(count: int, *columns: Any) -> np.ndarray:
    """The same number for rows that agree in every column, in order of first appearance."""
    numbers = np.zeros(count, "int64")
    for column in columns:
        codes, values = pd.factorize(column, use_na_sentinel=False)
        if len(values) > 1:
            numbers = pd.factorize(numbers * len(values) + codes)[0]
    return numbers
