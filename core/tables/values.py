"""Numbers and dates from text. A column is read as a whole, and an ambiguous one is refused."""

import re
import warnings
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Literal

import numpy as np
import pandas as pd
import pyarrow as pa
from dateutil import parser

from core.errors import InputError
from core.tables.reading import cell_text

DateOrder = Literal["day-first", "month-first"]
DecimalMark = Literal[".", ",", "probably .", "unknown"]

ROWS_OF_EVIDENCE = 200
BLANKS = ["", "na", "n/a", "#n/a", "nan", "null", "<null>", "none", "-"]
DECORATION = "[\\s'\u2019\u00a0\u202f$€£%]"
WITH_POINT = r"[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?([eE][+-]?\d+)?"
WITH_COMMA = r"[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?([eE][+-]?\d+)?"
ISO = r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?)?"
SHORT_DATE = re.compile(r"(\d{1,2})([./ -]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?![\d:])(.*)")
MONTH_AND_YEAR = re.compile(r"(\d{1,2}|[A-Za-z]{3,9})[./ -](\d{4}|\d{2})")
SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001
NO_YEAR = datetime(1, 7, 15)  # noqa: DTZ001


def as_text(cells: pd.Series) -> pd.Series:
    if not isinstance(cells.dtype, pd.StringDtype):
        cells = per_value(cells, lambda each: each.astype(object).map(cell_text)).astype("str")
    return cells.fillna("").str.replace("\0", "").str.strip()  # PostgreSQL has no such text


def per_value(cells: pd.Series, read: Callable[[pd.Series], pd.Series]) -> pd.Series:
    """Read each distinct value once, however many rows repeat it."""
    codes, distinct = cells.factorize()
    values = read(pd.Series(distinct, name=cells.name)).array.take(codes, allow_fill=True)
    return pd.Series(values, index=cells.index, name=cells.name)


def is_blank(cells: pd.Series) -> pd.Series:
    if pd.api.types.is_numeric_dtype(cells):
        return cells.isna()
    return as_text(cells).str.lower().isin(BLANKS)


def decimal_mark(table: pd.DataFrame) -> DecimalMark:
    """The mark that a text file's numbers use, as far as its first rows show."""
    if not (separator := table.attrs.get("separator")):
        return "probably ."
    text = pd.Series(table.head(ROWS_OF_EVIDENCE).to_numpy().ravel(), dtype="str")
    return _evident_mark(text) or ("unknown" if separator == ";" else "probably .")


def as_numbers(cells: pd.Series, highest: float, mark: DecimalMark = "probably .") -> pd.Series:
    """NaN where a cell is no number.

    Whether 1,234 or 1.234 is over a thousand is settled by `highest`, else by the column's other
    cells, else by `mark`, which is the rest of the file's.
    """
    if pd.api.types.is_numeric_dtype(cells):
        return cells.astype(float)
    if mark in (".", "probably .") and (plain := _all_as(cells, pa.float64())) is not None:
        return plain.where(np.isfinite)
    return per_value(as_text(cells), lambda text: _numbers(text, highest, mark))


def _all_as(cells: pd.Series, kind: pa.DataType) -> pd.Series | None:
    """Arrow reads a column that a machine wrote many times faster, or not at all."""
    if not isinstance(cells.dtype, pd.StringDtype):
        return None
    try:
        text = pa.array(cells.array)
        text[:ROWS_OF_EVIDENCE].cast(kind)  # since a cast that fails is slow to do so
        found = text.cast(kind).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None
    zone = getattr(kind, "tz", None)
    return pd.Series(
        pd.DatetimeIndex(found, tz=zone) if zone else found, cells.index, name=cells.name
    )


def read_amount(text: str) -> Decimal:
    """Money as typed. It never has three decimals, so 500,000 and 500.000 are thousands."""
    digits = re.sub(DECORATION, "", text)
    if re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", digits):
        digits = re.sub("[.,]", "", digits)
    if pd.isna(amount := as_numbers(pd.Series([digits], dtype="str"), highest=1e15).iloc[0]):
        raise InputError(f"'{text}' is not an amount of money.")
    return Decimal(str(amount))


def _evident_mark(text: pd.Series) -> DecimalMark | None:
    point, comma = text.str.fullmatch(WITH_POINT), text.str.fullmatch(WITH_COMMA)
    point_only, comma_only = (point & ~comma).any(), (comma & ~point).any()
    return None if point_only == comma_only else "." if point_only else ","


def _numbers(text: pd.Series, highest: float, mark: DecimalMark) -> pd.Series:
    if not text.str.isascii().all():
        text = text.str.normalize("NFKC").str.replace("\u2212", "-")
    text = text.str.replace(DECORATION, "", regex=True)
    text = text.str.replace(r"^\(([\d.,]+)\)$|^([\d.,]+)-$", r"-\1\2", regex=True)  # as in accounts
    point, comma = text.str.fullmatch(WITH_POINT), text.str.fullmatch(WITH_COMMA)
    has_comma, mark = text.str.contains(","), _evident_mark(text) or mark
    doubtful = {"unknown": text.str.contains("[.,]"), "probably .": has_comma}.get(mark, False)
    if highest < 1000:
        use_comma = comma & has_comma
    elif len(unclear := text[point & comma & doubtful]):
        raise InputError(
            f"In column {text.name}, {unclear.iloc[0]} could have a thousands separator or a "
            "decimal mark. Save the column with no thousands separator, and with more or fewer "
            "than three decimals."
        )
    else:
        use_comma = comma & (~point | (mark == ","))
    swapped = text.str.replace(".", "").str.replace(",", ".")
    standard = swapped.where(use_comma, text.str.replace(",", "")).where(point | comma)
    return pd.to_numeric(standard, errors="coerce").astype(float)


def as_dates(cells: pd.Series, order: DateOrder | None) -> pd.Series:
    """NaT where a cell is no date. A bare year or month stands for its middle."""
    if pd.api.types.is_datetime64_any_dtype(cells):
        days = cells.dt.tz_localize(None)
    else:
        days = per_value(as_text(cells), lambda text: _moments(text, order, None))
    return days.dt.normalize().astype("datetime64[s]")


def as_times(cells: pd.Series, order: DateOrder | None, zone: tzinfo) -> pd.Series:
    """In UTC. A time that names no zone is in `zone`."""
    if (moments := _all_as(cells, pa.timestamp("us", "UTC"))) is not None:
        return moments
    numbers = cells if pd.api.types.is_numeric_dtype(cells) else _all_as(cells, pa.float64())
    if numbers is not None and not (moments := _since_1970(numbers)).hasnans:
        return moments
    if (local := _all_as(cells, pa.timestamp("us"))) is not None:
        return local.dt.tz_localize(zone, "NaT", "NaT").dt.tz_convert(UTC)
    return per_value(as_text(cells), lambda text: _moments(text, order, zone))


def _since_1970(numbers: pd.Series) -> pd.Series:
    """Seconds, or milli-, micro- or nanoseconds, from 2001 to 2033. Their size tells which."""
    counts, micros = numbers.to_numpy(float), np.full(len(numbers), np.nan)
    for size in (1e6, 1e3, 1, 1e-3):
        micros = np.where((counts * size >= 1e15) & (counts * size < 2e15), counts * size, micros)
    moments = pd.DatetimeIndex(micros.round().astype("datetime64[us]"), tz=UTC)
    return pd.Series(moments, numbers.index, name=numbers.name)


def _moments(text: pd.Series, order: DateOrder | None, zone: tzinfo | None) -> pd.Series:
    """With no `zone`, the clock time as written."""
    usual = text.str.fullmatch(ISO)
    zoned = text.str.fullmatch(ISO + r"(Z|[+-]\d\d:?\d\d)") & (zone is not None)
    epoch = text.str.fullmatch(r"1\d{9}(\d{3}){0,3}([.,]\d+)?")
    rest = text[~usual & ~zoned & ~epoch]
    day_first = (order or _order_of(rest, str(text.name))) == "day-first"
    parsed = {row: _moment(spelling, day_first) for row, spelling in rest.items()}
    aware = {row: at for row, at in parsed.items() if at and at.tzinfo and zone}
    naive = {row: at.replace(tzinfo=None) for row, at in parsed.items() if at and row not in aware}
    local = [
        pd.to_datetime(text[usual], format="ISO8601", errors="coerce"),
        pd.Series(naive, dtype="datetime64[us]"),
    ]
    universal = [
        pd.to_datetime(text[zoned], format="ISO8601", errors="coerce", utc=True),
        pd.to_datetime(pd.Series(aware, dtype=object), utc=True),
        _since_1970(text[epoch].str.replace(",", ".").astype(float)),
    ]
    parts = [each.dt.tz_localize(zone or UTC, "NaT", "NaT") for each in local] + universal
    moments = pd.concat([each.dt.tz_convert(UTC).dt.as_unit("us") for each in parts])
    return moments.reindex(text.index).dt.tz_convert(UTC if zone else None)


def _order_of(spellings: Iterable[str], column: str) -> DateOrder:
    short = [match for match in map(SHORT_DATE.match, spellings) if match]
    day_first = any(int(match[1]) > 12 >= int(match[3]) for match in short)
    month_first = any(int(match[3]) > 12 >= int(match[1]) for match in short)
    unclear = [m[0] for m in short if int(m[1]) != int(m[3]) and max(int(m[1]), int(m[3])) <= 12]
    if day_first == month_first and (unclear or day_first):
        raise InputError(
            f"In column {column}, dates such as {(unclear or [short[0][0]])[0]} could be "
            "day-first or month-first. Say which.",
            option="--dates day-first or --dates month-first",
        )
    return "day-first" if day_first else "month-first"


def _moment(text: str, day_first: bool) -> datetime | None:
    now = datetime.now(UTC).replace(tzinfo=None)

    def full_year(digits: str) -> int:
        year = int(digits)
        return year if year > 99 else year + (2000 if 2000 + year <= now.year + 1 else 1900)

    def middle(spelled: str) -> datetime:
        """The middle of a year or month, or today if the period is still running."""
        at = parser.parse(spelled + "-07-01" * (len(spelled) == 4), default=NO_YEAR)
        running = at.year == now.year and (len(spelled) == 4 or at.month == now.month)
        return min(at, now) if running else at

    try:
        if match := SHORT_DATE.match(text):
            day, month = (match[1], match[3]) if day_first else (match[3], match[1])
            text = f"{full_year(match[4])}-{int(month):02}-{int(day):02} {match[5].lstrip(', ')}"
        elif re.fullmatch(r"\d{5}([.,]\d+)?", text):
            return SPREADSHEET_EPOCH + timedelta(
                seconds=round(float(text.replace(",", ".")) * 86400)
            )
        elif match := MONTH_AND_YEAR.fullmatch(text):
            return middle(f"{full_year(match[2])}-{match[1]}")
        elif re.fullmatch(r"\d{4}(-\d\d)?", text):
            return middle(text)
        elif len(text) > 60 or re.fullmatch(r"[-+]?\d{0,7}([.,]\d*)?", text):
            return None
        with warnings.catch_warnings(action="error"):  # an unknown zone name only warns
            at = parser.parse(text, default=NO_YEAR)
    except (ValueError, OverflowError, Warning):
        return None
    return at if at.year > NO_YEAR.year else None
