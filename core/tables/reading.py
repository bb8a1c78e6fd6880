"""A CSV or spreadsheet as text cells, indexed by the row numbers that its owner sees."""

import csv
import gzip
import io
import re
import unicodedata
import zlib
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any

import pandas as pd
from bs4 import UnicodeDammit
from python_calamine import CalamineError, CalamineWorkbook

from core import archives, units
from core.errors import InputError
from core.memory import Readable
from core.tables.extents import check_extent

TEXT_SUFFIXES = {".csv", ".tsv", ".txt", ".gz"}
SHEET_SUFFIXES = {".xlsx", ".xls", ".ods"}
TABLE_SUFFIXES = TEXT_SUFFIXES | SHEET_SUFFIXES
SEPARATORS = ",;\t|"
MOST_ROWS_ABOVE_HEADER = 50
MOST_COLUMNS = 2000
CELLS_AT_ONCE = 1_000_000
NUMBER = r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?"

csv.field_size_limit(2**30)  # one cell can hold a long line's WKT


def plain(name: object) -> str:
    """A column name without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFC", str(name)).casefold()).strip("_")


def cell_text(value: Any) -> str:
    """A typed value as it would be written: 12, not 12.0."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def decoded(content: bytes, stated: str = "") -> UnicodeDammit:
    """In the stated encoding, or else the first that fits: as marked, UTF-8, Windows-1252."""
    return UnicodeDammit(content, [stated] if stated else [], user_encodings=["utf-8", "cp1252"])


def text_of(content: bytes, stated: str = "") -> str:
    return (content and decoded(content, stated).unicode_markup) or ""


def read_table(path: Readable, expected: Collection[str], encoding: str = "") -> pd.DataFrame:
    """The header is the early row that holds most of the `expected` names.

    Columns of numbers that have no header are called 1, 2, 3 and so on.

    `attrs` has a text file's `separator`, and any `units` from a row under the header.
    """
    names, suffix = {plain(name) for name in expected}, path.suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise InputError(f"{path.name} is not a table. Use CSV, gzipped CSV or XLSX.")
    archives.check_size(path, path.stat().st_size)
    try:
        table = _sheet(path, names) if suffix in SHEET_SUFFIXES else _text(path, names, encoding)
        return _without_units_and_total(table)
    except (CalamineError, csv.Error, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path.name} is damaged, or is not a {suffix} file.") from error
    except pd.errors.ParserError as error:
        cause = str(error).rpartition("C error: ")[2].strip()
        raise InputError(f"{path.name} has a stray quote or separator: {cause}.") from error


def _text(path: Readable, names: set[str], encoding: str) -> pd.DataFrame:
    content = _unzipped(path) if path.suffix.lower() == ".gz" else path.read_bytes()
    # Kept as bytes, which take a quarter of the memory of a text buffer.
    content = text_of(content, encoding).encode().replace(b"\0", b"")

    def lines() -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig")

    def rows(separator: str, text: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(text, delimiter=separator, skipinitialspace=True)

    early = [line.strip() for line in islice(lines(), MOST_ROWS_ABOVE_HEADER + 1)]
    if spaced := _is_spaced(early):
        content = re.sub(rb"(?<=\S) +(?=[^\s(\[])", b"\t", content)
    separator = max(SEPARATORS, key=lambda each: _best_header(rows(each, lines()), names))
    matched, _, above = _best_header(rows(separator, lines()), names)
    at, text = -above, lines()
    if matched < 1 + spaced and (headless := _headless(early)):
        at, separator, header = headless
        list(islice(text, at + 1))
    else:
        header = _checked(next(islice(rows(separator, text), at, None), []), path)
        header = header[1:] if header[0] == "#" and spaced else header
    spare = 3  # for trailing separators, and to notice a value that holds one
    parts = pd.read_csv(
        _Padded(text, separator * (len(header) + spare - 1)),
        sep=separator,
        header=None,
        dtype="str",
        na_filter=False,
        skipinitialspace=True,
        skip_blank_lines=False,
        chunksize=CELLS_AT_ONCE // len(header),
    )
    numbered = (part.apply(_unescaped).set_axis(part.index + at + 1) for part in parts)
    table = pd.concat([_tidy(header, part, path) for part in numbered])
    table.attrs["separator"] = separator
    return table


def _unzipped(path: Readable) -> bytes:
    """Measured first, so that one past the limit is refused without being held."""
    with path.open("rb") as packed, gzip.open(packed) as file:
        archives.check_size(path, file.seek(archives.unpacking_limit(path) + 1))
        file.seek(0)
        return file.read()


def _is_spaced(early: list[str]) -> bool:
    """Loggers write numbers with only spaces between them."""
    last = next(filter(None, reversed(early)), "")
    return bool(re.fullmatch(rf"{NUMBER}( +{NUMBER})+", last))


def _headless(early: list[str]) -> tuple[int, str, list[str]] | None:
    """For numbers under nothing but `#` comments: the line above, the separator, and names."""
    at = next((at for at, line in enumerate(early) if line[:1] not in "#"), None)
    if at is None:
        return None
    separator = next((each for each in ";\t|, " if each in early[at]), ",")
    cells = [cell.strip() for cell in early[at].split(separator.strip(" ") or None)]
    if len(cells) > MOST_COLUMNS or not all(re.fullmatch(NUMBER, cell) for cell in cells):
        return None
    return (
        at - 1,
        separator.replace(" ", "\t"),
        [str(number) for number in range(1, len(cells) + 1)],
    )


def _unescaped(cells: pd.Series) -> pd.Series:
    """Drops the apostrophe by which an export keeps text from becoming a formula."""
    if not cells.str.startswith("'").any():
        return cells
    return cells.str.replace(r"^'('*[=+\-@])", r"\1", regex=True)


class _Padded(io.TextIOBase):
    """Text behind one empty row, whose width tells pandas how wide rows may be."""

    def __init__(self, text: io.TextIOBase, first: str) -> None:
        self._text, self._first = text, first + "\n"

    def read(self, size: int | None = -1) -> str:
        first, self._first = self._first, ""
        return first or self._text.read(size)


def _sheet(path: Readable, names: set[str]) -> pd.DataFrame:
    check_extent(path)
    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
        for name in book.sheet_names
    }
    fit = {name: _best_header(rows, names) for name, rows in sheets.items()}
    best = max(fit, key=lambda name: fit[name][0])
    alike = [name for name in fit if fit[name][0] == fit[best][0] > 1]
    if len(alike) > 1:
        raise InputError(f"Sheets {', '.join(alike)} all hold such records. Save each on its own.")
    rows, at = [list(map(cell_text, row)) for row in sheets[best]], -fit[best][-1]
    header = _checked(rows[at] if rows else [], path)
    body = pd.DataFrame(rows[at + 1 :], range(at + 2, len(rows) + 1), dtype="str")
    return _tidy(header, body, path)


def _best_header(rows: Iterable[list[Any]], names: set[str]) -> tuple[int, int, int]:
    """Names matched, cells that are words and (negated, so that the first wins) the index."""
    early = (list(map(plain, row[:MOST_COLUMNS])) for row in islice(rows, MOST_ROWS_ABOVE_HEADER))
    return max(
        (
            (len(names.intersection(row)), sum(cell[:1].isalpha() for cell in row), -index)
            for index, row in enumerate(early)
        ),
        default=(0, 0, 0),
    )


def _checked(header: list[str], path: Readable) -> list[str]:
    if not any(header):
        raise InputError(f"{path.name} is empty, or has no header row.")
    if len(header) > MOST_COLUMNS:
        raise InputError(f"{path.name} has more than the limit of {MOST_COLUMNS:,} columns.")
    return [cell.strip(' \t\ufeff\u00a0"') for cell in header]


def _tidy(header: list[str], part: pd.DataFrame, path: Readable) -> pd.DataFrame:
    part = part.reindex(columns=range(max(len(header), part.shape[1]))).astype("str").fillna("")
    part = pd.DataFrame({at: part[at].str.strip() for at in part})
    filled = part != ""
    if (spills := filled.iloc[:, len(header) :].any(axis=1)).any():
        raise InputError(
            f"Row {spills.idxmax()} of {path.name} has more cells than the header. "
            "Put quotes round values that contain the separator."
        )
    part = part.iloc[:, : len(header)].set_axis(header, axis=1)
    repeats_header = (part == header).all(axis=1)
    return part.loc[filled.any(axis=1) & ~repeats_header, part.columns != ""]


def _without_units_and_total(table: pd.DataFrame) -> pd.DataFrame:
    if not len(table):
        return table
    first, last = (table.iloc[at][table.iloc[at] != ""].map(plain) for at in (0, -1))
    known = {plain(name) for sizes in units.SIZES for name in units.spellings(next(iter(sizes)))}
    has_units = first.isin(known).any() and not first.str.match(r"\d|.*\d\d").any()
    has_total = len(last) > 0 and last.iloc[0] in ("total", "totals", "grand_total", "sum")
    table = table.iloc[int(has_units) : len(table) - has_total]
    table.attrs["units"] = first.to_dict() if has_units else {}
    return table
