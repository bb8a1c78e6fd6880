"""Opens a file of features or rows, whatever its format."""

import html
import re
import warnings
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyogrio
import shapely
from pyarrow import ArrowInvalid
from pyogrio.errors import DataLayerError, DataSourceError

from assets.imports import bundles
from assets.imports.bundles import Bundle
from assets.imports.options import Options
from assets.models import Mode
from core import gdal
from core.errors import InputError
from core.geometry import Lines
from core.memory import Readable
from core.tables.reading import TABLE_SUFFIXES, decoded, plain, read_table

RAILWAYS = ("rail", "tram", "subway", "light_rail", "narrow_gauge", "funicular", "monorail")
UNSTATED_CODE_PAGES = (0, 3, 87)  # what programs put in a .dbf whatever its text really is


@dataclass
class Source:
    """Attributes indexed by the number that messages give each item, and any geometry."""

    table: pd.DataFrame
    item: str
    shapes: Lines | None = None
    crs: Any = None
    layers: list[str] = field(default_factory=list)
    is_osm: bool = False


class ChooseLayerError(InputError):
    def __init__(self, message: str, layers: list[str]) -> None:
        super().__init__(f"{message} Choose from: {', '.join(layers)}.", option="--layer NAME")
        self.layers = layers


def open_source(path: Readable, options: Options, expected: Collection[str], shape: str) -> Source:
    """`shape` is the kind of geometry sought: LineString or Polygon."""
    with bundles.opened(path) as bundle:
        return _open(bundle, path.name, options, expected, shape)


def _open(
    bundle: Bundle, name: str, options: Options, expected: Collection[str], shape: str
) -> Source:
    paths = bundle.datasets
    if paths[0].suffix.lower() in TABLE_SUFFIXES:
        if len(paths) > 1:
            raise InputError(f"{name} holds several tables. Import each on its own.")
        return _table(bundle.files[paths[0]], options, expected, shape)
    try:
        with warnings.catch_warnings(action="ignore"):  # dropped M values and the like
            return _features(bundle, options, shape)
    except (DataSourceError, DataLayerError, UnicodeError, OSError, ArrowInvalid) as error:
        lone = " A shapefile needs its .shx and .dbf: zip them together." * name.endswith(".shp")
        raise InputError(
            f"{name} is damaged, or is not a map file that can be read.{lone}"
        ) from error


def _table(path: Readable, options: Options, expected: Collection[str], shape: str) -> Source:
    table = read_table(path, {*expected, "wkt", "geometry"}, options.encoding)
    pattern = rf"(?i)(SRID=\d+;)?\s*(MULTI|GEOMETRYCOLLECTION.*)?{shape}[ ZM]*\("
    hits = [table.iloc[:1000, at].str.match(pattern).sum() for at in range(table.shape[1])]
    if not any(hits):
        return Source(table, "row")
    at = int(np.argmax(hits))
    cells = table.iloc[:, at]
    codes = cells.head(1000).str.extract(r"(?i)^SRID=(\d+);")[0].dropna()
    cells = cells.mask(cells.str.contains("CIRCULAR|CURVE|SURFACE", case=False), "")
    text = cells.str.replace(r"(?i)^SRID=\d+;", "", regex=True).to_numpy(object)
    crs = f"EPSG:{codes.iloc[0]}" if len(codes) else None
    shapes = shapely.from_wkt(text, on_invalid="ignore")
    return Source(table.drop(columns=table.columns[at]), "row", shapes, crs)


def _features(bundle: Bundle, options: Options, shape: str) -> Source:
    paths = bundle.datasets
    layers = {
        name: (path, kind) for path in paths for name, kind in gdal.read(pyogrio.list_layers, path)
    }
    is_osm = {"lines", "multipolygons", "other_relations"} <= layers.keys()
    likely = [name for name, (_, kind) in layers.items() if shape in str(kind)]
    likely = likely or [name for name, (_, kind) in layers.items() if kind] or list(layers)
    if is_osm and shape == "LineString":
        likely = ["lines"]
    if not likely:
        raise InputError("The file has no features.")
    if options.layer and options.layer not in layers:
        raise ChooseLayerError(f"The file has no layer '{options.layer}'.", list(layers))
    if not options.layer and len(likely) > 1:
        raise ChooseLayerError("The file has several layers.", likely)
    layer = options.layer or likely[0]
    path = layers[layer][0]

    encoding = _shapefile_encoding(path, bundle, options)
    about, arrow = gdal.read(pyogrio.read_arrow, path, layer, encoding=encoding)
    arrow.validate(full=True)  # GDAL passes on text that is not what its encoding says
    shapes = None
    if about["geometry_type"]:
        column = about["geometry_name"] or "wkb_geometry"
        try:
            shapes = shapely.from_wkb(arrow[column].to_numpy(), on_invalid="fix")
        except NotImplementedError:  # arcs, which pyogrio's slower reader turns into lines
            shapes = shapely.from_wkb(
                gdal.read(pyogrio.raw.read, path, layer, columns=[])[2], on_invalid="fix"
            )
        arrow = arrow.drop_columns(column)
    table = arrow.to_pandas(integer_object_nulls=True).set_axis(range(1, arrow.num_rows + 1))
    is_geojson = path.suffix.lower() in (".geojson", ".json")
    if is_geojson and options.columns.get("id") == "id" and "id" not in map(plain, table.columns):
        # GDAL keeps a GeoJSON feature's own number apart. With none, it counts from 0.
        numbers = gdal.read(pyogrio.read_bounds, path, layer)[0]
        if len(numbers) == len(table) and (numbers != np.arange(len(table))).any():
            table["id"] = numbers
    source = Source(table, "feature", shapes, about["crs"], likely, is_osm)
    if path.suffix.lower() == ".kml":
        source.table = _with_described_attributes(table)
    return _ways(source, options.mode) if is_osm and layer == "lines" else source


def _shapefile_encoding(path: Path, bundle: Bundle, options: Options) -> str | None:
    alike = (each for each in bundle.files if (each.parent, each.stem) == (path.parent, path.stem))
    beside = {each.suffix.lower(): bundle.files[each] for each in alike}
    if path.suffix.lower() != ".shp" or ".dbf" not in beside:
        return None
    content = beside[".dbf"].read_bytes()
    code_page = int.from_bytes(content[29:30])
    if not options.encoding and (".cpg" in beside or code_page not in UNSTATED_CODE_PAGES):
        return None
    records = content[int.from_bytes(content[8:10], "little") :].replace(b"\0", b" ")
    return decoded(records, options.encoding).original_encoding


def _with_described_attributes(table: pd.DataFrame) -> pd.DataFrame:
    """ArcGIS writes a KML's attributes as an HTML table in each description."""
    pair = re.compile(r"<t[dh][^>]*>([^<]+)</t[dh]>\s*<td[^>]*>([^<]*)</td>", re.IGNORECASE)
    descriptions = table.filter(regex="^[Dd]escription$").fillna("").astype("str").sum(axis=1)
    rows = [
        {key.strip(): html.unescape(value) for key, value in pair.findall(str(text))}
        for text in descriptions
    ]
    described = pd.DataFrame(rows, index=table.index, dtype="str")
    taken = {name.casefold() for name in described}
    return table[[name for name in table if name.casefold() not in taken]].join(described)


def _ways(source: Source, mode: str) -> Source:
    table, tags = source.table, source.table["other_tags"].astype("str")

    def tag(key: str, value: str = '[^"]*') -> pd.Series:
        return table[key] if key in table else tags.str.extract(f'"{key}"=>"({value})"')[0]

    category = tag("railway" if mode == Mode.RAIL else "highway")
    wanted = np.asarray(category.isin(RAILWAYS) if mode == Mode.RAIL else category.notna())
    ways = {"id": table["osm_id"], "name": table["name"], "class": category}
    ways |= {
        "surface": tag("surface"),
        "lanes": tag("lanes", r"\d"),
        "speed": tag("maxspeed", r"\d+"),
    }
    assert source.shapes is not None
    source.table, source.shapes = pd.DataFrame(ways)[wanted], source.shapes[wanted]
    return source
