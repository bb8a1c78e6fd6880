"""Finds our fields among a file's columns, and reads each with its checks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from django.utils import timezone

from core import units
from core.errors import InputError, Rejection
from core.tables import values
from core.tables.reading import plain

EARLIEST = pd.Timestamp("1901-01-01")  # spreadsheets and databases write "no date" as 1899 or 1900
MOST_REJECTIONS = 100_000
LONGEST_TEXT = 500  # PostgreSQL cannot index much more
WRONG_UNIT_SHARE = 0.2
SHAPEFILE_NAME_LENGTH = 10


@dataclass(frozen=True)
class Field:
    """A column that a kind of file may have. One with a range holds numbers."""

    unit: str = ""
    lowest: float = 0
    highest: float = 0
    also: tuple[str, ...] = ()  # other headers that mean it
    words: Mapping[str, float] = field(default_factory=dict)
    highest_median: float = 0  # above this, a column that states no unit is not metric

    def headers(self, name: str) -> list[set[str]]:
        """Headers that mean this field, the surest first: `width`, `Width (ft)`, then others."""
        return _headers(name, self.also, self.unit)


@lru_cache(maxsize=1024)
def _headers(name: str, also: tuple[str, ...], stored: str) -> list[set[str]]:
    stated, own = [stored, *units.spellings(stored)], {name[:SHAPEFILE_NAME_LENGTH]}
    return [
        {each, *(plain(f"{each} {unit}") for unit in stated)} | (own if each == name else set())
        for each in (name, *also)
    ]


Fields = Mapping[str, Field]


@dataclass(frozen=True)
class Layout:
    """What the user has said about a file, by field. An empty column name means "none"."""

    columns: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    dates: values.DateOrder | None = None
    encoding: str = ""


def expected_headers(fields: Fields, layout: Layout) -> set[str]:
    own = (headers for name, each in fields.items() for headers in each.headers(name))
    return set(layout.columns.values()).union(*own) - {""}


def unit_in_header(header: str, stored: str) -> str:
    spelled = units.spellings(stored).items()
    return next((unit for text, unit in spelled if plain(header).endswith(f"_{plain(text)}")), "")


def _all_within(found: np.ndarray, lowest: Any, highest: Any) -> bool:
    """The usual case, which needs none of the slower checks. A blank is not within."""
    return len(found) > 0 and bool(lowest <= found.min() and found.max() <= highest)


class Columns:
    def __init__(
        self,
        table: pd.DataFrame,
        fields: Fields,
        layout: Layout,
        *,
        item: str,
        lenient: bool = False,
    ) -> None:
        """`item` is what messages call a row.

        When `lenient`, a column that matched by name alone but holds something else is left out.
        """
        for name in (*layout.columns, *layout.units):
            if name not in fields:
                raise InputError(f"There is no field '{name}'. Choose from: {', '.join(fields)}.")
        self.table, self.fields, self.layout = table, fields, layout
        self.item, self.lenient = item, lenient
        self.decimal_mark = values.decimal_mark(table)
        self.rejected: list[Rejection] = []
        plains = [(header, plain(header)) for header in table.columns]
        self.headers = {name: header for name in fields if (header := self._find(name, plains))}

    def __contains__(self, name: str) -> bool:
        return name in self.headers

    def require(self, *one_of: str) -> None:
        if not any(name in self for name in one_of):
            raise InputError(
                f"The file needs a column for {' or '.join(one_of)}. {self._listing()}",
                option=f"--column {one_of[0]}=COLUMN",
            )

    def require_some(self, usable: pd.DataFrame) -> None:
        if usable.empty:
            first = self.rejected_in_order()[0]
            raise InputError("No row can be used. For example, {item}: {reason}.".format(**first))

    def rejected_in_order(self) -> list[Rejection]:
        return sorted(self.rejected, key=lambda each: (len(each["item"]), each["item"]))

    def cells(self, name: str) -> pd.Series:
        if name not in self:
            return pd.Series(float("nan"), index=self.table.index)
        return self.table[self.headers[name]]

    def text(self, name: str) -> pd.Series:
        text = values.as_text(self.cells(name))
        if (long := text.str.len() > LONGEST_TEXT).any():
            self.reject_values(name, long, f"is over {LONGEST_TEXT} characters long")
        return text.mask(long, "")

    def unit(self, name: str) -> str:
        """The unit that the user or the header states, if either does."""
        stored = self.fields[name].unit
        if given := self.layout.units.get(name):
            return units.named(given, stored)
        header = self.headers.get(name, "")
        below = self.table.attrs.get("units", {}).get(header, "")
        return unit_in_header(f"{header} {below}", stored)

    def numbers(self, name: str, *, zero_is_blank: bool = False) -> pd.Series:
        """In the stored unit. An unreadable or impossible value is listed and left out."""
        wanted, cells = self.fields[name], self.cells(name)
        unit = self.unit(name) or wanted.unit
        written = values.as_numbers(
            cells, units.convert(wanted.highest, wanted.unit, unit), self.decimal_mark
        )
        numbers = units.convert(written, unit, wanted.unit)
        if not (zero_is_blank or wanted.highest_median) and _all_within(
            numbers.to_numpy(), wanted.lowest, wanted.highest
        ):
            return numbers
        if wanted.words and (worded := numbers.isna() & cells.notna()).any():
            words = values.per_value(self.text(name)[worded], lambda text: text.map(plain))
            numbers = numbers.fillna(words.map(wanted.words).astype(float))
        skipped = (written == 0) & zero_is_blank
        if skipped.all():
            return numbers.mask(skipped)
        usable = numbers.between(wanted.lowest, wanted.highest) & ~skipped
        span = f"{wanted.lowest:,.10g} to {wanted.highest:,.10g} {wanted.unit}".strip()
        problem = f"is not a number from {span}" + (", or a word on its scale" * bool(wanted.words))

        too_high = numbers[numbers > wanted.highest]
        # A placeholder such as 999 is one value; the wrong unit gives many.
        misfit = too_high.nunique() > 1 and len(too_high) > WRONG_UNIT_SHARE * numbers.count()
        if units.alternatives(wanted.unit) and not self.unit(name):
            misfit |= too_high.nunique() >= 5 and len(too_high) > 0.01 * numbers.count()
            misfit |= bool(wanted.highest_median and numbers.median() > wanted.highest_median)
        if misfit or not usable.any():
            if self.set_aside(name, f"its values are in another unit, or are not {name}"):
                return numbers * float("nan")
            if misfit:
                others = ", ".join(units.alternatives(wanted.unit))
                raise InputError(
                    f"Column {self.headers[name]} holds many values too high for {name} "
                    f"({span}), such as {written.quantile(0.99, 'lower'):g}. "
                    "Is it in another unit, or on another scale?",
                    option=f"--unit {name}=UNIT ({others})" if others else "",
                )
        self.reject_values(name, ~usable & ~skipped, problem)
        return numbers.where(usable)

    def dates(self, name: str) -> pd.Series:
        days = values.as_dates(self.cells(name), self.layout.dates)
        return self._past(name, days)

    def times(self, name: str, *, any_date: bool = False) -> pd.Series:
        times = values.as_times(
            self.cells(name), self.layout.dates, timezone.get_current_timezone()
        )
        if any_date:
            self.reject_values(name, times.isna(), "is not a date")
            return times
        return self._past(name, times)

    def set_aside(self, name: str, why: str) -> bool:
        """Stop using a column that the user did not choose, if that is allowed."""
        if not self.lenient or name in self.layout.columns or name not in self:
            return False
        if not values.is_blank(self.cells(name)).all():
            reason = f"not read as {name}, because {why}"
            self.rejected.append(Rejection(item=f"column {self.headers[name]}", reason=reason))
            del self.headers[name]
        return True

    def reject(self, rows: pd.Series, reason: str) -> None:
        self.list_reasons(pd.Series(reason, index=rows.index[rows]))

    def reject_blank(self, name: str, among: pd.Series | bool = True) -> None:
        self.reject(values.is_blank(self.cells(name)) & among, f"it has no {name}")

    def reject_values(self, name: str, rows: pd.Series, problem: str) -> None:
        cells = self.cells(name)[rows]
        shown = values.as_text(cells[~values.is_blank(cells)]).str[:40]
        self.list_reasons(f"{name} '" + shown + f"' {problem}")

    def list_reasons(self, reasons: pd.Series) -> None:
        if len(self.rejected) + len(reasons) > MOST_REJECTIONS:
            raise InputError(
                f"Over {MOST_REJECTIONS:,} rows cannot be used. "
                f"For example, {self.item} {reasons.index[0]}: {reasons.iloc[0]}."
            )
        self.rejected += [
            Rejection(item=f"{self.item} {row}", reason=reason) for row, reason in reasons.items()
        ]

    def _past(self, name: str, moments: pd.Series) -> pd.Series:
        tomorrow = pd.Timestamp(timezone.now()).tz_convert(None) + pd.Timedelta(days=1)
        if _all_within(moments.to_numpy("datetime64[us]"), EARLIEST.asm8, tomorrow.asm8):
            return moments
        naive = moments.dt.tz_convert(None) if moments.dt.tz else moments
        self.reject_values(name, naive.isna(), "is not a date")
        self.reject_values(name, naive > tomorrow, "is in the future")
        self.reject_values(name, naive < EARLIEST, f"is before {EARLIEST.year}")
        return moments.where(naive.between(EARLIEST, tomorrow))

    def _find(self, name: str, headers: list[tuple[str, str]]) -> str | None:
        if chosen := self.layout.columns.get(name):
            found = [header for header, _ in headers if header == chosen]
            found = found or [header for header, said in headers if said == plain(chosen)]
            if not found:
                raise InputError(f"The file has no column '{chosen}'. {self._listing()}")
        elif chosen == "":
            return None
        else:
            taken = {plain(each) for own, each in self.layout.columns.items() if own != "id"}
            matches = (
                [header for header, said in headers if said in wanted and said not in taken]
                for wanted in self.fields[name].headers(name)
            )
            found = next(filter(None, matches), [])
        if len(found) > 1:
            raise InputError(
                f"More than one column could be {name}: {', '.join(found)}. Rename one, or choose.",
                option=f"--column {name}=COLUMN",
            )
        return found[0] if found else None

    def _listing(self) -> str:
        return f"Its columns are: {', '.join(map(str, self.table.columns))[:1000]}."
