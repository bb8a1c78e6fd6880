"""How many cells a workbook spans. The reader sets memory aside for every one, filled or not."""

import re
import string
from xml.parsers import expat

import pyarrow as pa
import pyarrow.compute as pc

from core import archives
from core.errors import InputError
from core.memory import Readable

MOST_CELLS = 50_000_000
ALWAYS_ALLOWED_CELLS = 2_000_000
MOST_CELLS_PER_BYTE = 1  # of XML, which takes over 20 bytes to write a cell out

# A cell that closes itself has only a style, and the reader skips it.
PLACES = re.compile(
    rb"""<(?:\w+:)?(?:c|row)\s(?>[^<>]*?\br\s*=\s*["']([A-Za-z]*\d+)["'])[^<>]*+(?<!/)>"""
)
OLD_XLS = b"\xd0\xcf\x11\xe0"


def check_extent(path: Readable) -> None:
    with path.open("rb") as file:
        if file.read(4) == OLD_XLS:  # the reader goes by content, whatever the name
            return
    cells = size = 0
    for name, content in archives.contents(path, lambda name: True):
        size += len(content)
        cells += _repeated(content) if name.name == "content.xml" else _spanned(content)
    if cells > (limit := min(MOST_CELLS, max(ALWAYS_ALLOWED_CELLS, MOST_CELLS_PER_BYTE * size))):
        raise InputError(
            f"{path.name} spans more than the limit of {limit:,} cells. Delete any stray cell far "
            "below or to the right of the table, or save it as CSV."
        )


def _spanned(sheet: bytes) -> int:
    """Of XLSX: from A1 to the furthest row and column."""
    places = pa.array(PLACES.findall(sheet), pa.large_string())
    rows = pc.ascii_ltrim(places, string.ascii_letters).cast(pa.float64())
    letters = pc.ascii_upper(pc.ascii_rtrim(places, string.digits)).unique().to_pylist()
    last = max(letters, key=lambda each: (len(each), each), default="")
    column = sum((ord(each) - 64) * 26**at for at, each in enumerate(last[::-1][:9]))
    return int(min(pc.max(rows).as_py() or 0, 1e18)) * max(column, 1)


def _repeated(content: bytes) -> int:
    """Of ODS, where a row or cell says how many times it stands."""
    cells = rows = columns = filled_rows = filled_columns = 0

    def opened(tag: str, given: dict[str, str]) -> None:
        nonlocal cells, rows, columns, filled_rows, filled_columns
        if tag == "table:table":
            cells += filled_rows * filled_columns
            rows = filled_rows = filled_columns = 0
        elif tag == "table:table-row":
            rows, columns = rows + int(given.get("table:number-rows-repeated", 1)), 0
        elif tag.endswith("table-cell"):
            columns += int(given.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in given):
                filled_rows, filled_columns = rows, max(filled_columns, columns)

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise InputError("The spreadsheet is damaged.") from error
    return cells + filled_rows * filled_columns
