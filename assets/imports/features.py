"""Turns a network file's features into segments: attributes, ids, chainage and cutting."""

import hashlib

import numpy as np
import pandas as pd
import shapely

from assets.chainage import NOTATIONS, metres_per_unit, read_chainage
from assets.imports.options import Options
from assets.imports.shapes import in_degrees, usable_lines
from assets.imports.sources import Source
from assets.models import Mode
from core.errors import InputError
from core.geometry import cut_at_junctions, cut_evenly, lengths_m
from core.tables.columns import Columns, Field

FIELDS = {
    "id": Field(),
    "name": Field(also=("streetname", "street", "street_name", "road_name", "lib_ligne")),
    "length": Field("m", 0.05, 5e6),
    "route": Field(),
    "track": Field(),
    "from": Field("m"),
    "to": Field("m"),
    "class": Field(also=("functional_class", "functional", "road_class", "fc_desc", "clsrte")),
    "surface": Field(),
    "width": Field("m", 0.5, 100, highest_median=21),
    "lanes": Field("", 1, 30),
    "built": Field(),
    "thickness": Field("mm", 5, 3000),
    "modulus": Field("MPa", 1, 100_000),
    "traffic": Field("", 0, 1e6),
    "speed": Field("km/h", 1, 600),
    "district": Field(),
    "inspected": Field(),
}
# What our own exports add, so that they import again exactly.
EXPORTED = {name: Field() for name in ("mode", "part_of", "notation", "simulated")}

TEXTS = {"name": "name", "route": "route", "track": "track", "class": "category"}
TEXTS |= {"surface": "surface", "district": "district"}
NUMBERS = {"width": "width_m", "lanes": "lanes", "thickness": "thickness_mm"}
NUMBERS |= {"modulus": "modulus_mpa", "traffic": "traffic", "speed": "speed_kmh"}

# Features longer than the first figure are cut into pieces no longer than the second.
CUTS_M = {Mode.ROAD: (3000, 1000), Mode.RAIL: (500, 200)}
MOST_SEGMENTS = 5_000_000
UNIT_TOLERANCE = 1.25


def read_segments(source: Source, columns: Columns, options: Options) -> pd.DataFrame:
    """A row per segment, indexed by the feature that it came from.

    Only the attributes that the file has are columns, so that the others keep their stored values.
    """
    is_export = "part_of" in columns and "mode" in columns
    rows = _lines(source, columns, options, is_export)
    rows["mode"] = options.mode or Mode.ROAD.value
    if is_export:
        rows["mode"] = columns.text("mode").where(lambda mode: mode.isin(Mode.values), rows["mode"])
    if options.simulated or "simulated" in columns:
        marked = columns.text("simulated").str.lower().isin(["true", "1", "yes"])
        rows["simulated"] = marked | options.simulated
    for name, attribute in TEXTS.items():
        if name in columns:
            rows[attribute] = columns.text(name)
    for name, attribute in NUMBERS.items():
        if name in columns:
            values = columns.numbers(name, zero_is_blank=True).round(3)
            if name in columns:  # unless reading it showed that it holds something else
                rows[attribute] = values
    if "built" in columns:
        rows["built"] = columns.dates("built")
    rows = rows.assign(**_chainage(columns, rows["length_m"]))
    rows = _identified(rows, columns, options)
    if is_export:
        rows["part_of"] = (options.prefix + columns.text("part_of")).replace(options.prefix, "")
    if source.is_osm and len(rows):
        rows = _divided(rows, np.full(len(rows), True), None)
    rows = _cut(rows, 0 if is_export and options.split is None else options.split)
    return _numbered(rows)


def _lines(source: Source, columns: Columns, options: Options, is_export: bool) -> pd.DataFrame:
    index = source.table.index
    if source.shapes is None:
        if "length" not in columns and not ("from" in columns and "to" in columns):
            raise InputError(
                "The file has no geometry and no length. Add a WKT column, or choose its length.",
                option="--column length=COLUMN",
            )
        lines, lengths = np.full(len(index), None), pd.Series(np.nan, index)
    else:
        lines, measured = usable_lines(in_degrees(source, options.crs), columns, may_lack=is_export)
        lengths = pd.Series(measured, index)
    if source.shapes is None or is_export:
        if "length" in columns:
            columns.reject_blank("length", lengths.isna())
            lengths = lengths.fillna(columns.numbers("length"))
        else:
            extent = _chainage(columns, lengths)
            if extent:
                lengths = (extent["to_m"] - extent["from_m"]).abs().replace(0, np.nan)
            columns.reject(lengths.isna(), "it has no length")
    return pd.DataFrame({"line": pd.Series(lines, index, object), "length_m": lengths.round(3)})


def _chainage(columns: Columns, lengths_m: pd.Series) -> dict[str, pd.Series]:
    if "from" not in columns and "to" not in columns:
        return {}
    (start_m, start), (end_m, end) = (
        read_chainage(columns.cells(each), columns.decimal_mark) for each in ("from", "to")
    )
    if start_m.fillna(start).isna().all() or end_m.fillna(end).isna().all():
        if all(
            columns.set_aside(name, "it is not chainage")
            for name in ("from", "to")
            if name in columns
        ):
            return {}
        raise InputError("Chainage needs a from and a to column, of numbers or kilometre points.")
    notation = columns.unit("from") or columns.unit("to")
    if start_m.notna().any() and not notation:
        notation = "kp"
    notation = notation or _chainage_unit((end - start).abs(), lengths_m)
    start_m = start_m.fillna(start * metres_per_unit(notation))
    end_m = end_m.fillna(end * metres_per_unit(notation))
    for name, metres in (("from", start_m), ("to", end_m)):
        columns.reject_values(name, ~np.isfinite(metres), "is not chainage; the segment has none")
    known = np.isfinite(start_m) & np.isfinite(end_m)
    notations = columns.text("notation").where(lambda text: text.isin(NOTATIONS), notation)
    return {
        "from_m": start_m.where(known).round(3),
        "to_m": end_m.where(known).round(3),
        "notation": notations.where(known, ""),
    }


def _chainage_unit(spans: pd.Series, lengths_m: pd.Series) -> str:
    """The unit in which the features' spans match their lengths."""
    ratio = (lengths_m / spans.replace(0, np.nan)).median()
    for notation in ("km", "mi", "m", "ft"):
        if 1 / UNIT_TOLERANCE < ratio / metres_per_unit(notation) < UNIT_TOLERANCE:
            return notation
    raise InputError(
        "The unit of the from and to columns does not follow from the segments' lengths.",
        option="--unit from=km, or mi, m or ft",
    )


def _identified(rows: pd.DataFrame, columns: Columns, options: Options) -> pd.DataFrame:
    rows = rows.assign(code=columns.text("id"), part_of="")[rows["length_m"].notna()]
    unnamed = rows["code"] == ""
    if unnamed.any():
        rows.loc[unnamed, "code"] = _generated_ids(rows[unnamed])
    shared = rows[rows.duplicated(["mode", "code"], keep=False) & ~unnamed]
    again = shared.assign(line=shapely.to_wkb(shared["line"].to_numpy())).duplicated()
    columns.reject(again, "it repeats an earlier one exactly")
    return rows.assign(code=options.prefix + rows["code"]).drop(again.index[again])


def _generated_ids(rows: pd.DataFrame) -> list[str]:
    """From what a feature is, not where it comes in the file, so that a new edition agrees."""
    shapes = shapely.to_wkb(rows["line"].to_numpy(), byte_order=1)
    if shapes[0] is None:
        facts = rows.filter(["name", "route", "track", "from_m", "length_m"])
        shapes = [repr(row).encode() for row in facts.itertuples(index=False, name=None)]
    return ["S" + hashlib.blake2b(shape or b"", digest_size=6).hexdigest() for shape in shapes]


def _cut(rows: pd.DataFrame, split_m: float | None) -> pd.DataFrame:
    if split_m == 0 or rows.empty:
        return rows
    over, piece = (rows["mode"].map({m.value: CUTS_M[m][at] for m in Mode}) for at in (0, 1))
    if split_m:
        over = piece = split_m
    long = (rows["length_m"] > over) & rows["line"].notna()
    pieces = np.ceil(rows["length_m"] / piece).where(long, 1)
    if pieces.sum() > MOST_SEGMENTS:
        raise InputError(f"That would make more than the limit of {MOST_SEGMENTS:,} segments.")
    return _divided(rows, long.to_numpy(), pieces[long].to_numpy(int)) if long.any() else rows


def _divided(rows: pd.DataFrame, which: np.ndarray, pieces: np.ndarray | None) -> pd.DataFrame:
    """Cut some rows into so many pieces each, or else at junctions. Chainage is shared out."""
    lines = rows["line"].to_numpy()[which]
    lines, parent = cut_at_junctions(lines) if pieces is None else cut_evenly(lines, pieces)
    lengths = pd.Series(lengths_m(lines))
    cut = rows[which].iloc[parent].assign(line=lines, length_m=lengths.round(3).to_numpy())
    if "from_m" in cut:
        whole = lengths.groupby(parent).transform("sum")
        end = (lengths.groupby(parent).cumsum() / whole).to_numpy()
        start, span = cut["from_m"], cut["to_m"] - cut["from_m"]
        cut["to_m"] = (start + span * end).round(3)
        cut["from_m"] = (start + span * (end - (lengths / whole).to_numpy())).round(3)
    return pd.concat([rows[~which], cut]).sort_index(kind="stable")


def _numbered(rows: pd.DataFrame) -> pd.DataFrame:
    """Rows that share an id, by cutting or in the file, become ID/1, ID/2 and so on."""
    while (shared := rows.duplicated(["mode", "code"], keep=False).to_numpy()).any():
        some = rows[shared]
        nth = (some.groupby(["mode", "code"]).cumcount() + 1).astype("str")
        rows.loc[shared, "part_of"] = np.where(some["part_of"] == "", some["code"], some["part_of"])
        rows.loc[shared, "code"] = some["code"].array + "/" + nth.array
    return rows
