"""Districts from polygons. A segment belongs to the one that holds its midpoint."""

import numpy as np
import pandas as pd
import shapely

from accounts.models import District
from assets.imports.changes import Change, Prepared, stored
from assets.imports.options import Options
from assets.imports.shapes import in_degrees
from assets.imports.sources import Source
from assets.models import Boundary, Segment
from core.errors import InputError
from core.geometry import Lines
from core.tables.columns import Columns, Field


def fields() -> dict[str, Field]:
    return {"name": Field(also=("district", "district_name", "ward", "region"))}


def prepare(source: Source, options: Options) -> Prepared:
    columns = Columns(source.table, fields(), options, item=source.item)
    columns.require("name")
    if source.shapes is None:
        raise InputError("The file has no geometry. Districts need polygons.")
    shapes, names = in_degrees(source, options.crs), columns.text("name")
    is_area = (shapely.get_dimensions(shapes) == 2) & np.isfinite(shapely.bounds(shapes)).all(
        axis=1
    )
    columns.reject(pd.Series(~is_area, names.index), "it is not a polygon")
    columns.reject_blank("name", pd.Series(is_area, names.index))
    given = pd.DataFrame({"district": as_stored(names), "wkb": shapely.to_wkb(shapes)})
    given = given[is_area & (names != "")]
    if given.empty:
        raise InputError("The file has no polygon with a name.")

    before = with_names(stored(Boundary.objects.all()))
    old = before[before["district"].isin(given["district"])]
    same = set(old[["district", "wkb"]].itertuples(False)) == set(given.itertuples(False))
    segments = with_names(stored(Segment.objects.current()))
    found = _containing(shapely.from_wkb(segments["wkb"].to_numpy()), given)
    # Outside every new boundary, a segment leaves a district that was redrawn, and stays in others.
    redrawn = segments["district"].isin(old["district"]) & segments["wkb"].notna()
    found = np.where((found == "") & ~redrawn, segments["district"], found)
    moved = segments["district"] != found
    rows = segments.assign(district=found)[moved].drop(columns=["district_id", "origin_id"])
    changes = [Change(Segment, rows, segments[moved].drop(columns="district"))]
    if not same:
        changes.append(Change(Boundary, given, old.drop(columns="district")))
    summary = {
        "districts": given["district"].nunique(),
        "changed": int(moved.sum()),
        "outside": int((found == "").sum()),
        "rejected": columns.rejected,
    }
    return Prepared(changes, summary, {"added": shapely.from_wkb(given["wkb"].to_numpy())})


def with_names(rows: pd.DataFrame) -> pd.DataFrame:
    names = dict(District.objects.values_list("pk", "name"))
    return rows.assign(district=rows["district_id"].map(names).astype("str").fillna(""))


def containing(lines: Lines) -> np.ndarray:
    """The name of each line's district by the stored boundaries, or an empty one."""
    return _containing(lines, with_names(stored(Boundary.objects.all())))


def _containing(lines: Lines, boundaries: pd.DataFrame) -> np.ndarray:
    names = np.full(len(lines), "", dtype=object)
    if len(boundaries):
        middles = shapely.line_interpolate_point(lines, 0.5, normalized=True)
        areas = shapely.make_valid(shapely.from_wkb(boundaries["wkb"].to_numpy()))
        area, line = shapely.STRtree(middles).query(areas, predicate="intersects")
        names[line] = boundaries["district"].to_numpy()[area]
    return names


def as_stored(names: pd.Series) -> pd.Series:
    """Names that differ only in case are one district, spelled as it first was."""
    known = {name.casefold(): name for name in District.objects.values_list("name", flat=True)}
    return names.map({name: known.setdefault(name.casefold(), name) for name in names.unique()})
