"""GDAL, confined to the files that it is given, and with folders that exist only in memory.

pyogrio offers neither, so this calls the C library that pyogrio has loaded.
"""

import ctypes
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

import pyogrio
from pyogrio import _io

from core import landlock

# Formats that hold their own features. Most others can name further files, commands or URLs.
DRIVERS = {
    *("ESRI Shapefile", "GPKG", "OpenFileGDB", "FlatGeobuf", "OSM", "KML", "LIBKML", "GML"),
    *("GeoJSON", "GeoJSONSeq", "ESRIJSON", "TopoJSON", "JSONFG", "MEM", "Memory"),
    *("SQLite", "MapInfo File", "GPX", "DXF", "DGN", "GeoRSS", "JML", "MapML", "OGR_GMT"),
    *("S57", "SXF", "VDV", "WAsP", "LVBAG", "PMTiles", "Selafin", "CSV"),
}
MEMORY = Path("/vsimem")
OPTIONS = {
    "CPL_TMPDIR": str(MEMORY),  # a large OSM file spills its index there
    "CPL_VSIL_CURL_ALLOWED_FILENAME": "none",
    "GML_DOWNLOAD_SCHEMA": False,
    "OGR_SQLITE_STATIC_VIRTUAL_OGR": False,  # these two let a table stand for another file
    "SPATIALITE_LOAD": False,
}
RESULT_BYTES = 256  # more than a CPLHTTPResult, whose first field is its status

_library = ctypes.CDLL(_io.__file__)


@contextmanager
def memory_folder(contents: Mapping[str, bytes]) -> Iterator[Path]:
    """Only GDAL can see it. The contents are lent, not copied."""
    folder = MEMORY / uuid.uuid4().hex
    try:
        _call("VSIMkdir", c_int, bytes(folder), ctypes.c_long(0o700))
        for name, content in contents.items():
            lent = bytes(folder / name), content, c_uint64(len(content)), 0
            if handle := _call("VSIFileFromMemBuffer", c_void_p, *lent):
                _call("VSIFCloseL", c_int, c_void_p(handle))
        yield folder
    finally:
        _call("VSIRmdirRecursive", c_int, bytes(folder))


def read(reader: Callable[..., Any], path: Path, *arguments: Any, **named: Any) -> Any:
    """One of pyogrio's readers. From a memory folder, it can reach no file of the server's.

    GDAL's own settings cannot stop PROJ from opening a file that a coordinate system names.
    """
    if path.is_relative_to(MEMORY):
        return landlock.confined(reader, path, *arguments, **named)
    return reader(path, *arguments, **named)


def read_bytes(path: Path) -> bytes:
    """Of a file that GDAL wrote in a memory folder."""
    size = c_uint64()
    start = _call("VSIGetMemFileBuffer", c_void_p, bytes(path), ctypes.byref(size), 0)
    if not start:
        raise FileNotFoundError(path.name)
    return bytes((ctypes.c_char * size.value).from_address(start))


def _call(name: str, returns: Any, *arguments: Any) -> Any:
    function = _library[name]
    function.restype = returns
    return function(*arguments)


@ctypes.CFUNCTYPE(c_void_p, c_char_p, *[c_void_p] * 6)
def _refuse_to_fetch(*request: Any) -> int:
    """A file can link to its coordinate system or schema, by http:// or file://."""
    result = _call("VSICalloc", c_void_p, c_size_t(1), c_size_t(RESULT_BYTES))
    ctypes.cast(result, POINTER(c_int))[0] = 1
    return result


def _confine() -> None:
    pyogrio.set_gdal_config_options(OPTIONS)
    _call("CPLHTTPSetFetchCallback", None, _refuse_to_fetch, None)
    for name in pyogrio.list_drivers().keys() - DRIVERS:
        driver = _call("GDALGetDriverByName", c_void_p, name.encode())
        _call("GDALDeregisterDriver", None, c_void_p(driver))


_confine()
