"""The files that make up an import: one on disk, a folder's, a zip's, or an upload."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from core import archives, gdal
from core.errors import InputError
from core.memory import InMemory, Readable
from core.tables.reading import TABLE_SUFFIXES

ZIPPED = (".zip", ".kmz")
DATASETS = (".shp", ".gdb", ".gpkg", ".geojson", ".topojson", ".kml", ".fgb", ".pbf", ".osm")
LESSER_DATASETS = (".json", ".gml", ".mif", *TABLE_SUFFIXES - {".txt"})
SIDECARS = (".shx", ".dbf", ".prj", ".cpg", ".mid", ".xsd", ".gfs", ".gdbtable", ".gdbtablx")
INCLUDES = re.compile(rb"<([^\s<>:]*:)?include\b", re.IGNORECASE)


@dataclass(frozen=True)
class Bundle:
    """`datasets` are paths for GDAL. `files` has each file's content, by the same paths."""

    datasets: list[Path]
    files: Mapping[Path, Readable]


@contextmanager
def opened(given: Readable) -> Iterator[Bundle]:
    archives.check_size(given, given.stat().st_size)
    suffix = given.suffix.lower()
    if isinstance(given, Path) and given.is_dir():
        files = {each: each for each in given.rglob("*")}
        yield Bundle([given] if suffix == ".gdb" else _datasets(given, files, given.name), files)
    elif isinstance(given, Path) and suffix not in ZIPPED:
        yield Bundle([given], {each: each for each in [given, *given.parent.glob("*")]})
    else:
        own_name = PurePosixPath(given.name).name
        contents = _unzipped(given) if suffix in ZIPPED else {own_name: given.read_bytes()}
        with gdal.memory_folder(contents) as root:
            held = {root / name: InMemory(Path(name).name, each) for name, each in contents.items()}
            yield Bundle(_datasets(root, held, given.name) if suffix in ZIPPED else [*held], held)


def _unzipped(given: Readable) -> dict[str, bytes]:
    """Only the kinds of file that features need, since others can point outside the zip."""
    wanted, contents = {*DATASETS, *LESSER_DATASETS, *SIDECARS}, {}
    for name, content in archives.contents(given, lambda name: name.suffix.lower() in wanted):
        suffix = name.suffix.lower()
        if suffix.startswith(".gdbtabl") and name.parent.suffix.lower() != ".gdb":
            name = name.parent / "unnamed.gdb" / name.name
        if suffix != ".xsd" or not INCLUDES.search(content):
            contents[str(name)] = content
    return contents


def _datasets(folder: Path, files: Mapping[Path, Readable], name: str) -> list[Path]:
    geodatabases = {each.parent for each in files if each.suffix.lower() == ".gdbtable"}
    if folder in geodatabases:
        return [folder]
    paths = sorted({*files, *geodatabases})
    paths = [path for path in paths if not archives.is_clutter(str(path.relative_to(folder)))]
    for suffixes in (DATASETS, LESSER_DATASETS):
        if found := [path for path in paths if path.suffix.lower() in suffixes]:
            return found
    raise InputError(f"{name} holds no shapefile, geodatabase or other file of features.")
