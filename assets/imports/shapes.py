"""Brings a file's geometry to WGS 84, and says what is wrong with the shapes that cannot come."""

import re

import numpy as np
import pandas as pd
import shapely
from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError
from shapely import GeometryType

from assets.imports.sources import Source
from core.errors import InputError
from core.geometry import DECIMALS, Floats, Lines, lengths_m, unwrapped
from core.tables.columns import Columns

LINES = (GeometryType.LINESTRING, GeometryType.MULTILINESTRING)
SHORTEST_M = 0.05
NAMES_A_FILE = re.compile(r'[=",@]\s*[~.]?/|\.\./')  # PROJ would read it as a grid or a definition


def in_degrees(source: Source, stated_crs: str) -> Lines:
    """Flat shapes in longitude and latitude. A point that cannot be converted becomes infinite."""
    assert source.shapes is not None
    points = shapely.get_coordinates(source.shapes)
    degrees = _on_earth(points)
    if NAMES_A_FILE.search(str(stated_crs or source.crs)):
        raise InputError(
            "The coordinate system names a file, which is not opened.",
            option="--crs with an EPSG code",
        )
    try:
        crs = CRS(stated_crs or source.crs) if stated_crs or source.crs else None
        if crs is None or crs.is_engineering or "undefined" in crs.name.lower():
            crs = CRS(4326) if _plainly_degrees(points) else None
        # GeoJSON claims WGS 84 by default, whatever its numbers are.
        if crs is None or (crs.is_geographic and len(points) and degrees.mean() < 0.5):
            raise InputError(
                "The coordinates are not degrees, and the file does not say which coordinate "
                "system they are in.",
                option="--crs, as in --crs EPSG:2249",
            )
        if not crs.equals(4326, ignore_axis_order=True):
            convert = Transformer.from_crs(crs, 4326, always_xy=True).transform
            points = np.column_stack(convert(*points.T))
    except ProjError as error:
        raise InputError(
            f"'{str(stated_crs or source.crs)[:60]}' is not a known coordinate system.",
            option="--crs with an EPSG code",
        ) from error
    points[~_on_earth(points)] = np.inf
    return shapely.set_coordinates(source.shapes.copy(), points.round(DECIMALS))


def usable_lines(shapes: Lines, columns: Columns, *, may_lack: bool) -> tuple[Lines, Floats]:
    """Each feature's line and length: None and NaN, with the reason listed, if it has none."""
    shapes = shapes.copy()
    for at in np.flatnonzero(shapely.get_type_id(shapes) == GeometryType.GEOMETRYCOLLECTION):
        parts = shapely.get_parts(shapely.get_parts(shapes[at]))
        if len(lines := parts[shapely.get_type_id(parts) == GeometryType.LINESTRING]):
            shapes[at] = shapely.multilinestrings(lines)

    def leave_out(faulty: np.ndarray, reason: str) -> None:
        faulty = faulty & ~shapely.is_missing(shapes)
        columns.reject(pd.Series(faulty, index=columns.table.index), reason)
        shapes[faulty] = None

    if not may_lack:
        missing = pd.Series(shapely.is_missing(shapes), index=columns.table.index)
        columns.reject(missing, "it has no geometry that can be read")
    leave_out(shapely.is_empty(shapes), "its geometry is empty")
    leave_out(~np.isin(shapely.get_type_id(shapes), LINES), "it is not a line")
    leave_out(
        ~np.isfinite(shapely.bounds(shapes)).all(axis=1), "it has a point that is off the Earth"
    )
    lengths = lengths_m(shapes)
    leave_out(~(lengths >= SHORTEST_M), "it has no length")
    return unwrapped(shapes), np.where(shapely.is_missing(shapes), np.nan, lengths)


def _on_earth(points: Floats) -> np.ndarray:
    return (np.abs(points[:, 0]) <= 180) & (np.abs(points[:, 1]) <= 90)


def _plainly_degrees(points: Floats) -> bool:
    """In range, and with steps that are small as degrees: a local grid in metres has neither."""
    if len(points) < 2:
        return True
    steps = np.abs(np.diff(points, axis=0)).max(axis=1)
    return bool(_on_earth(points).mean() > 0.99 and np.quantile(steps, 0.25) < 0.5)
