"""Accelerometer tables as recordings, labelled folders of them, and the weights in use."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
import pandas as pd

from core import archives
from core.errors import InputError
from core.tables.columns import Columns, Layout, expected_headers
from core.tables.reading import TABLE_SUFFIXES, read_table
from detection import weights
from detection.vision.fusion import VERDICTS
from sensors.columns import AXES, TIME, counted_seconds, read_times
from sensors.motion.card import Card
from sensors.motion.events import Judge
from sensors.motion.labelled import Cut, Labelled, Trip
from sensors.motion.signals import LEAST_RATE_HZ, RATE_HZ, Recording

SHIPPED = Path(__file__).with_name("shipped") / "motion.safetensors"
# With no place in the file, a bare x, y or z can only be an axis.
FIELDS = TIME | {name: replace(own, also=(*own.also, name[1])) for name, own in AXES.items()}
FOLDER_WORDS = {"pothole": "pothole", "crack": "crack", "regular": "apt", "apt": "apt"}
FOLDER_WORDS |= dict.fromkeys(("bump", "worn", "other"), "other")
EPOCH = pd.Timestamp(0, tz="UTC")


def own_weights() -> Path:
    return weights.own_folder() / SHIPPED.name


def weights_in_use() -> Path:
    return own_weights() if own_weights().with_suffix(".json").exists() else SHIPPED


def model(path: Path | None = None) -> tuple[Judge, Card]:
    path = path or weights_in_use()
    return _loaded(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _loaded(path: Path, version: int) -> tuple[Judge, Card]:
    from sensors.motion.network import Committee  # torch is slow to import

    return Committee.load(path).chances, Card.beside(path)


def tables_in(folder: Path) -> list[Path]:
    found = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in TABLE_SUFFIXES)
    return [p for p in found if p.is_file() and not archives.is_clutter(str(p.relative_to(folder)))]


def read_recording(path: Path, layout: Layout, rate_hz: float = RATE_HZ) -> tuple[Recording, bool]:
    """And whether the file has times of its own. If not, rows are `rate_hz` apart."""
    columns = _columns(path, layout)
    axes = list(AXES) if all(axis in columns for axis in AXES) else ["az"]
    if len(lone := [axis for axis in AXES if axis in columns]) == 1:
        axes = lone
    columns.require(axes[-1])
    if columns.table.empty:
        raise InputError("It has a header but no rows.")
    values = np.column_stack([columns.numbers(axis) for axis in axes])
    timed = "time" in columns or "date" in columns
    seconds = _seconds(columns) if timed else np.arange(len(values)) / rate_hz
    whole = ~np.isnan(values).any(axis=1) & ~np.isnan(seconds)
    if not whole.any():
        raise InputError("No row has both a time and numbers for its acceleration.")
    seconds, first = np.unique(seconds[whole], return_index=True)
    if len(first) < whole.sum() / 2:
        raise InputError(
            "Most rows share their time with another.", option="--column time= --rate HZ"
        )
    if (recording := Recording(seconds, values[whole][first])).rate_hz < LEAST_RATE_HZ:
        raise InputError(
            f"It has {recording.rate_hz:.2g} readings a second; jolts take {LEAST_RATE_HZ}.",
            option="--unit time=ms if its times are milliseconds",
        )
    return recording, timed


def read_labelled(folder: Path, rate_hz: float) -> Labelled:
    """Events in a folder for each class; trips as `NAME_sensors` beside `NAME_potholes`."""
    folder.stat()
    tables, trips, events = tables_in(folder), [], []

    def recording(path: Path) -> Recording:
        try:
            return read_recording(path, Layout(), rate_hz)[0]
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from error

    for parent, own in groupby(sorted(tables, key=lambda path: path.parent), lambda p: p.parent):
        named = {path.name.partition(".")[0]: path for path in own}
        pairs = [n.removesuffix("_potholes") for n in named if n.endswith("_potholes")]
        for name in (name for name in pairs if f"{name}_sensors" in named):
            presses = _seconds(_columns(named[f"{name}_potholes"], Layout()))
            trips.append(Trip(name, recording(named[f"{name}_sensors"]), presses))
        word = next((word for word in FOLDER_WORDS if word in parent.name.lower()), None)
        if word and not pairs:
            verdict = VERDICTS.index(FOLDER_WORDS[word])
            events.append([Cut.of(recording(path), verdict) for path in named.values()])
    if not events and not trips:
        raise InputError(
            f"{folder} has no folder of events, such as potholes or regular_road, "
            "and no NAME_sensors.csv beside a NAME_potholes.csv."
        )
    return Labelled(events, trips)


def _columns(path: Path, layout: Layout) -> Columns:
    table = read_table(path, expected_headers(FIELDS, layout), layout.encoding)
    if list(table.columns) == ["1"]:
        layout = replace(layout, columns={"az": "1", **layout.columns})
    return Columns(table, FIELDS, layout, item="row")


def _seconds(columns: Columns) -> np.ndarray:
    seconds = counted_seconds(columns, sure=True)
    return (
        seconds
        if seconds is not None
        else (read_times(columns, any_date=True) - EPOCH).dt.total_seconds()
    ).to_numpy()
