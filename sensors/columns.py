"""The columns that readings come in, and the habits of the loggers and phones that write them."""

import re
from dataclasses import replace
from typing import TypeVar

import pandas as pd

from assets.imports import locating, records
from core import units
from core.errors import InputError
from core.tables import values
from core.tables.columns import Columns, Field, Layout, unit_in_header
from core.tables.reading import plain

AXIS_NAMES = ["acc_{}", "acc{}", "accel_{}", "accelerometer{}", "accelerometer_{}"]
AXIS_NAMES += ["acceleration_{}", "linear_acceleration_{}", "{}_axis"]
GAUGES = {
    "strain": Field("um/m", -1e5, 1e5),
    "deflection": Field("mm", -5000, 5000),
    "vibration": Field("m/s2", -1e5, 1e5),
}
AXES = {
    f"a{axis}": Field("m/s2", -2000, 2000, tuple(name.format(axis) for name in AXIS_NAMES))
    for axis in "xyz"
}
VALUES = GAUGES | AXES | {"speed": Field("km/h", 0, 600), "vehicles": Field("", 0, 1e6)}
VALUES |= records.KINDS["traffic"].values | records.KINDS["weather"].values
TIME = {
    "time": Field("s", also=("timestamp", "datetime", "date_time", "t", "seconds", "elapsed")),
    "date": Field(),
}
PLACE = locating.FIELDS | locating.EXPORTED
FIELDS = PLACE | TIME | {"sensor": Field()} | VALUES

BRACKETED = re.compile(r" *[(\[].*")
EVIDENCE, COUNT = 20, r"-?\d+([.,]\d*)?([eE][-+]?\d+)?"
CLOCK_TIME = r"\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[AaPp][Mm])?"
EARLY_S, EPOCH_S = 1000, 1e9  # a count that starts below the first is no year or spreadsheet day

Given = TypeVar("Given", bound=Layout)


def with_gauges(table: pd.DataFrame, layout: Given) -> tuple[dict[str, Field], Given]:
    """Where each gauge has a column, each gets a field: its quantity, a space and its name."""
    fields, columns, stated = dict(FIELDS), dict(layout.columns), dict(layout.units)
    if list(table.columns[:1]) == ["1"]:
        columns.setdefault("time", "1")
    for quantity, field in GAUGES.items():
        chosen = columns.get(quantity, "")
        if "," in chosen and chosen not in table:
            headers = [header.strip() for header in columns.pop(quantity).split(",")]
        else:
            free = [] if chosen else [each for each in table if each not in columns.values()]
            headers = [header for header in free if _is_gauge(header, quantity)]
        for header in headers:
            gauge = f"column {header}" if header.isdigit() else BRACKETED.sub("", header) or header
            name = f"{quantity} {gauge}"
            fields[name], columns[name] = field, header
            stated |= {name: stated[quantity]} if quantity in stated else {}
    return fields, replace(layout, columns=columns, units=stated)


def _is_gauge(header: str, quantity: str) -> bool:
    """Such as `Strain 2`, or `DMS_CN (um/m)`, whose unit can be nothing but strain."""
    field, said = GAUGES[quantity], plain(header)
    if said in field.headers(quantity)[0]:
        return False
    if quantity == "strain" and unit_in_header(header, field.unit) == field.unit:
        return True
    parts = re.fullmatch(rf"{quantity}(?:_?\d+|_[a-z]\d*)(?:_(.+))?", said)
    return bool(parts) and parts[1] in (None, *map(plain, units.spellings(field.unit)))  # type: ignore[index]


def read_times(columns: Columns, start: str = "", *, any_date: bool = False) -> pd.Series:
    """In UTC. With a `start`, the earliest reading is at that time and the rest follow it."""
    columns.require("time", "date")
    name = "time" if "time" in columns else "date"
    if (seconds := counted_seconds(columns, sure=bool(start))) is not None:
        if not start:
            raise InputError(
                "The times are seconds from the start of the recording. Say when that was.",
                option='--start "2026-05-01 10:45"',
            )
        columns.reject_values(name, seconds.isna(), "is not a number of seconds")
        times = pd.to_timedelta(seconds, unit="s").dt.round("us")
    else:
        _join_date_and_clock(columns)
        times = columns.times(name, any_date=any_date or bool(start))
    if times.hasnans:
        columns.reject_blank(name)
    return _start_time(start, columns.layout) + (times - times.min()) if start else times


def counted_seconds(columns: Columns, *, sure: bool) -> pd.Series | None:
    """The times, if they count from when the logger started."""
    cells = columns.cells("time")
    early = [text for cell in cells.array[:EVIDENCE] if not pd.isna(cell) and (text := str(cell))]
    counts = [float(text.replace(",", ".")) for text in early if re.fullmatch(COUNT, text)]
    if 2 * len(counts) <= len(early) or min(counts) >= (EPOCH_S if sure else EARLY_S):
        return None
    seconds = values.as_numbers(cells, 0, columns.decimal_mark)
    return units.convert(seconds.where(seconds.abs() < EPOCH_S), columns.unit("time") or "s", "s")


def _join_date_and_clock(columns: Columns) -> None:
    if "date" in columns and "time" in columns:
        days, clocks = columns.text("date"), columns.text("time")
        whole = clocks.mask(clocks.str.fullmatch(CLOCK_TIME), days + " " + clocks)
        columns.table = columns.table.assign(
            **{columns.headers["time"]: whole.mask(clocks == "", days)}
        )


def _start_time(text: str, layout: Layout) -> pd.Timestamp:
    given = Columns(
        pd.DataFrame({"start": [text]}), {"start": Field()}, Layout(dates=layout.dates), item=""
    )
    if pd.isna(start := given.times("start").iloc[0]):
        raise InputError(
            f"The {given.rejected[0]['reason'] if given.rejected else 'start is blank'}."
        )
    return start
