"""A table as a file, in the format that the file's extension names."""

import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import geopandas
import pandas as pd
import pyarrow as pa
import shapely
from django.http import FileResponse

from core import gdal
from core.errors import InputError
from core.geometry import DECIMALS
from core.tables.values import per_value

MAP_DRIVERS = {".geojson": "GeoJSON", ".gpkg": "GPKG", ".zip": "ESRI Shapefile"}
SHEET_ROWS = 1_048_575
SHEET_CELL_LENGTH = 32_767
SHAPEFILE_TEXT_BYTES = 254


def check_target(path: Path, *, mapped: bool = False) -> None:
    """Lets a command refuse a bad `--out` before it does its work."""
    _check_format(path.name, mapped=mapped)
    if not path.parent.is_dir():
        raise InputError(f"The folder {path.parent} does not exist.")
    if path.is_dir():
        raise InputError(f"{path} is a folder.")


def write_table(table: pd.DataFrame, path: Path) -> None:
    check_target(path, mapped="geometry" in table)
    with replacing(path) as file:
        write_into(file, table, path.name)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """An existing file is replaced only once the new one is whole."""
    draft = path.with_name(f".{path.name}.unfinished")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_parts(parts: Iterable[pd.DataFrame], path: Path) -> None:
    """One table, some rows at a time. A CSV of any length never has to fit in memory."""
    check_target(path)
    if path.suffix.lower() != ".csv":
        held: list[pd.DataFrame] = []
        for part in parts:
            held.append(part)
            if sum(map(len, held)) > SHEET_ROWS:
                raise InputError("There are more rows than a spreadsheet holds. Write a .csv.")
        write_table(pd.concat(held, ignore_index=True), path)
        return
    with replacing(path) as file:
        for part in parts:
            _write_csv(part, file)


def download(table: pd.DataFrame, filename: str) -> FileResponse:
    """Made in memory, so that no clear copy reaches the disk."""
    _check_format(filename, mapped="geometry" in table)
    write_into(content := io.BytesIO(), table, filename)
    return attachment(content, filename)


def attachment(content: io.BytesIO, filename: str) -> FileResponse:
    content.seek(0)
    return FileResponse(
        content, as_attachment=True, filename=filename, headers={"Cache-Control": "no-store"}
    )


def _check_format(name: str, *, mapped: bool) -> None:
    formats = [".csv", ".xlsx", *(MAP_DRIVERS if mapped else ())]
    if Path(name).suffix.lower() not in formats:
        raise InputError(f"Cannot write '{name}'. End its name with {', '.join(formats)}.")


def write_into(file: IO[bytes], table: pd.DataFrame, name: str) -> None:
    stem, suffix = Path(name).stem, Path(name).suffix.lower()
    if suffix in MAP_DRIVERS:
        with gdal.memory_folder({}) as folder:
            draft = folder / (stem + (".shp.zip" if suffix == ".zip" else suffix))
            _write_map(table, draft, MAP_DRIVERS[suffix])
            file.write(gdal.read_bytes(draft))
    elif suffix == ".xlsx":
        _write_sheet(table, file)
    else:
        _write_csv(table, file)


def _write_map(table: pd.DataFrame, path: Path, driver: str) -> None:
    features = geopandas.GeoDataFrame(dates_as_text(table), crs=4326)
    if driver == "ESRI Shapefile":
        for name in features.select_dtypes("str"):
            if any(len(text.encode()) > SHAPEFILE_TEXT_BYTES for text in features[name].dropna()):
                raise InputError(f"A {name} is too long for a shapefile. Write a .gpkg.")
    with warnings.catch_warnings(action="ignore"):  # shapefiles shorten column names
        features.to_file(path, driver=driver, layer=path.name.partition(".")[0] or "layer")


def _write_csv(table: pd.DataFrame, file: IO[bytes]) -> None:
    table = _with_wkt(dates_as_text(table))
    for name in table.select_dtypes("str"):  # an apostrophe keeps text from becoming a formula
        text = table[name]
        formula = text.str.match(r"'*[=+\-@]") & ~text.str.fullmatch(r"-?[\d.]*")
        table[name] = text.mask(formula, "'" + text)
    table.to_csv(file, index=False, header=not file.tell())


def _write_sheet(table: pd.DataFrame, file: IO[bytes]) -> None:
    if len(table) > SHEET_ROWS:
        raise InputError(f"{len(table):,} rows are more than a spreadsheet holds. Write a .csv.")
    days = {name: table[name].dt.date for name in table.select_dtypes("datetime")}
    table = _with_wkt(dates_as_text(table.assign(**days)))
    for name in table.select_dtypes("str"):
        if table[name].str.len().max() > SHEET_CELL_LENGTH:
            raise InputError(f"A {name} is too long for a spreadsheet cell. Write a .csv or .gpkg.")
    options = {
        "options": {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    }
    with pd.ExcelWriter(file, engine="xlsxwriter", engine_kwargs=options) as book:
        table.to_excel(book, index=False, freeze_panes=(1, 0))
        book.sheets["Sheet1"].autofit(300)


def dates_as_text(table: pd.DataFrame) -> pd.DataFrame:
    spelled = {
        name: per_value(table[name], _iso).astype("str")
        for name in table.select_dtypes(["datetime", "datetimetz"])
    }
    return table.assign(**spelled)


def _iso(moments: pd.Series) -> pd.Series:
    if not moments.dt.tz:
        return moments.dt.strftime("%Y-%m-%d")
    if str(moments.dt.tz) != "UTC":
        return moments.map(pd.Timestamp.isoformat)
    text = pa.array(moments.to_numpy("datetime64[us]")).cast(pa.string()).to_pandas()
    return text.str.replace(" ", "T").str.removesuffix(".000000") + "+00:00"


def _with_wkt(table: pd.DataFrame) -> pd.DataFrame:
    if "geometry" not in table:
        return table
    wkt = shapely.to_wkt(table["geometry"].to_numpy(), rounding_precision=DECIMALS)
    return table.assign(geometry=pd.array(wkt, dtype="str"))
