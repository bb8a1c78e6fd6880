"""The one way in for every kind of file."""

from types import ModuleType

from assets.imports import districts, network, records
from assets.imports.changes import Prepared
from assets.imports.options import Options
from assets.imports.sources import Source, open_source
from assets.models import Import
from assets.registry import registered
from core.memory import Readable
from core.tables.columns import Field, expected_headers
from core.tables.reading import read_table

MAPS = {Import.Kind.NETWORK.value: network, Import.Kind.DISTRICTS.value: districts}
# Kinds that a later app reads. Its `features` adds a module with `fields` and `prepare`.
LATER: dict[str, ModuleType] = {}


def _reader(kind: str) -> ModuleType | None:
    if kind not in MAPS and kind not in records.KINDS:
        registered()  # which imports every app's features, and takes longer than a town's import
    return (MAPS | LATER).get(kind)


def fields(kind: str) -> dict[str, Field]:
    return reader.fields() if (reader := _reader(kind)) else records.fields(kind)


def read(kind: str, path: Readable, options: Options) -> Source:
    expected = expected_headers(fields(kind), options)
    if kind not in MAPS:
        return Source(read_table(path, expected, options.encoding), "row")
    shape = "LineString" if kind == Import.Kind.NETWORK else "Polygon"
    return open_source(path, options, expected, shape)


def prepare(kind: str, source: Source, options: Options) -> Prepared:
    if reader := _reader(kind):
        return reader.prepare(source, options)
    return records.prepare(kind, source, options)
