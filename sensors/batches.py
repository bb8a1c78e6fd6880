"""Readings that a device sends as JSON, over HTTP or MQTT."""

import json
import reprlib
from contextlib import suppress
from functools import lru_cache, partial
from itertools import repeat
from typing import Any, TypedDict

import numpy as np
import orjson
import pandas as pd
import pyarrow as pa
from django.db import transaction

from accounts.models import User
from assets.imports.options import Options
from assets.network import in_districts
from core import counters
from core.bulk import among
from core.errors import InputError, Rejection
from core.tables.columns import Columns
from sensors import devices, intake
from sensors.store import Arrivals

LARGEST_BYTES = 16 * 2**20
MOST_READINGS, MOST_FIELDS = 100_000, 64
MOST_LISTED = 1000
REMEMBERED_PLACES = 200
SHAPES = "Send a reading, a list of readings, or an object with `readings`."

Cells = dict[str, list[Any]]


class Receipt(TypedDict):
    rows: int
    added: int
    changed: int
    repeated: int
    refused: int
    rejected: list[Rejection]


def cells_of(body: bytes) -> Cells:
    """By field. One that stands beside `readings`, or beside lists, holds for every reading."""
    if len(body) > LARGEST_BYTES:
        raise InputError(f"A batch is at most {LARGEST_BYTES // 2**20} MB.")
    given = _parsed(body)
    shared = {"readings": given} if isinstance(given, list) else given
    if not isinstance(shared, dict):
        raise InputError(SHAPES)
    if (readings := shared.pop("readings", None)) is None:
        lengths = {len(each) for each in shared.values() if isinstance(each, list)} or {1}
        if len(lengths) > 1:
            raise InputError("The batch's lists differ in length.")
        count = _within_limits(lengths.pop(), len(shared))
        return {name: v if isinstance(v, list) else [v] * count for name, v in shared.items()}
    if not isinstance(readings, list) or set(map(type, readings)) - {dict}:
        raise InputError(f"Each reading must be an object. {SHAPES}")
    own = set().union(*readings)
    count = _within_limits(len(readings), len(own | shared.keys()))
    cells = {name: [value] * count for name, value in shared.items()}
    for name in sorted(own):
        cells[name] = list(map(dict.get, readings, repeat(name), repeat(shared.get(name))))
    return cells


def count_of(cells: Cells) -> int:
    return len(next(iter(cells.values()), []))


def receive(cells: Cells, sender: User) -> Receipt:
    """Store those that are new. Sending a batch again does no harm."""
    if not (count := count_of(cells)):  # a device with nothing to say is still alive
        devices.note(sender)
        return Receipt(rows=0, added=0, changed=0, repeated=0, refused=0, rejected=[])
    index = pd.RangeIndex(1, count + 1)
    table = pd.DataFrame({name: _column(own) for name, own in cells.items()}, index, copy=False)
    columns = intake.open_table(table, Options(), "reading")
    locate = partial(_places, sender.district_ids)
    rows = _in_reach(intake.readings(columns, Options(), locate, sender.username), columns, sender)
    arrivals, rejected = Arrivals.of(rows), columns.rejected_in_order()
    with transaction.atomic():
        arrivals.write()
        devices.note(sender, arrivals, rejected)
    return Receipt(
        rows=rows.index.nunique(),
        added=arrivals.added,
        changed=arrivals.changed,
        repeated=arrivals.repeated,
        refused=len(rejected),
        rejected=rejected[:MOST_LISTED],
    )


def _parsed(body: bytes) -> Any:
    with suppress(orjson.JSONDecodeError):  # it is thrice as fast, but one NaN stops it
        return orjson.loads(body)
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The batch is not JSON: {error}.") from None


def _within_limits(readings: int, fields: int) -> int:
    if readings > MOST_READINGS or fields > MOST_FIELDS:
        raise InputError(
            f"A batch has at most {MOST_READINGS:,} readings and {MOST_FIELDS} fields."
        )
    return readings


def _column(cells: list[Any]) -> Any:
    """Numbers if they all are, and otherwise text, which is read as a file's would be."""
    with suppress(OverflowError, UnicodeError, pa.ArrowException):
        if not isinstance(cells[0], str) and set(map(type, cells)) <= {int, float, type(None)}:
            return np.array(cells, float)
        return pd.array(pa.array(cells, pa.large_string()), dtype="str")
    return pd.array([None if cell is None else _text(cell) for cell in cells], dtype="str")


def _text(cell: Any) -> str:
    spelled = reprlib.repr(cell) if isinstance(cell, list | dict) else str(cell)
    return spelled.encode(errors="replace").decode()


def _places(district_ids: tuple[int, ...], table: pd.DataFrame, options: Options) -> intake.Places:
    """A fixed device names the same few in every batch."""
    if len(table) > REMEMBERED_PLACES or "lat" in table or options.units:
        return intake.Places.of(table, options, district_ids)
    cells = json.dumps({name: table[name].tolist() for name in table})
    return _remembered(counters.current("network"), cells, district_ids)


@lru_cache(maxsize=1024)
def _remembered(revision: int, cells: str, district_ids: tuple[int, ...]) -> intake.Places:
    return intake.Places.of(pd.DataFrame(json.loads(cells)), Options(), district_ids)


def _in_reach(rows: pd.DataFrame, columns: Columns, sender: User) -> pd.DataFrame:
    if not sender.district_ids:
        return rows
    named = among(rows["segment_id"].dropna().unique())
    own = in_districts(sender.district_ids).filter(pk__in=named).values_list("pk", flat=True)
    allowed = rows["segment_id"].isin(list(own))
    columns.reject(
        ~allowed.groupby(level=0).any(), "it is not on a segment of this device's districts"
    )
    return rows[allowed.to_numpy()]
