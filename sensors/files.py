"""Files of readings, as `assets.imports.kinds` takes them."""

from dataclasses import dataclass, replace
from datetime import UTC

import numpy as np
import pandas as pd

from assets.imports.changes import Change, Prepared
from assets.imports.options import Options
from assets.imports.sources import Source
from assets.models import Import
from core.errors import InputError
from core.geometry import WGS84
from core.tables import values
from core.tables.columns import Columns, Field
from sensors import intake
from sensors.columns import FIELDS
from sensors.models import Block
from sensors.motion.signals import is_in_g
from sensors.store import Arrivals
from sensors.streams.quantities import AXES

LEAST_EVIDENCE = 50  # rows, to tell a unit by
MOST_METRES_PER_METRE = 0.01  # no gauge resolves so few microstrain


@dataclass
class NewBlocks(Change):
    arrivals: Arrivals

    def write(self, origin: Import) -> None:
        self.arrivals.write(origin.pk)


def fields() -> dict[str, Field]:
    return FIELDS


def prepare(source: Source, options: Options) -> Prepared:
    columns = intake.open_table(source.table, options, source.item)
    if source.table.empty:
        raise InputError("The file has a header but no rows.")
    if "speed" in columns:  # a phone writes -1 until it knows
        known = columns.cells("speed").mask(_written(columns, "speed") == -1, "")
        columns.table = columns.table.assign(**{columns.headers["speed"]: known})
    if len(source.table) >= LEAST_EVIDENCE:
        evident = {n: unit for n, unit in _evident_units(columns).items() if not columns.unit(n)}
        columns.layout = replace(columns.layout, units={**columns.layout.units, **evident})
    rows = intake.readings(columns, options)
    columns.require_some(rows)
    arrivals = Arrivals.of(rows)
    summary = {
        "rows": rows.index.nunique(),
        "added": arrivals.added,
        "changed": arrivals.changed,
        "rejected": columns.rejected_in_order(),
    }
    change = NewBlocks(Block, pd.DataFrame(arrivals.blocks), pd.DataFrame(), arrivals)
    return Prepared([change], summary)


def _evident_units(columns: Columns) -> dict[str, str]:
    """Those that the values themselves give away."""
    found = {}
    for name in (name for name in intake.value_names(columns) if name.startswith("strain")):
        if 0 < _written(columns, name).abs().max() < MOST_METRES_PER_METRE:
            found[name] = "m/m"
    axes = [name for name in AXES if name in columns]
    if axes and is_in_g(np.column_stack([_written(columns, name) for name in axes])):
        found |= dict.fromkeys(axes, "g")
    if all(name in columns for name in ("speed", "lat", "lon", "time")):
        found |= _unit_of_speed(columns)
    return found


def _unit_of_speed(columns: Columns) -> dict[str, str]:
    """By how far the positions move."""
    track = pd.DataFrame({name: _written(columns, name) for name in ("lon", "lat", "speed")})
    track["s"] = _written(columns, "time")
    if track["s"].isna().all() or track["s"].min() > 1e9:
        times = values.as_times(columns.cells("time"), columns.layout.dates, UTC)
        track["s"] = (times - times.min()).dt.total_seconds()
    track = track.dropna().drop_duplicates(["lon", "lat"])
    before = track.shift()
    metres = WGS84.inv(before["lon"], before["lat"], track["lon"], track["lat"])[2]
    ratios = (metres / track["s"].diff() / track["speed"])[track["speed"] > 2]
    return {"speed": "m/s"} if ratios.count() >= 5 and 0.75 < ratios.median() < 1.33 else {}


def _written(columns: Columns, name: str) -> pd.Series:
    return values.as_numbers(columns.cells(name), 0, columns.decimal_mark)
