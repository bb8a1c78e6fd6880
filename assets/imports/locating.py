"""Lands each row of a table on segments: by id, by route and chainage, or by position."""

import numpy as np
import pandas as pd
import shapely
from django.db.models import Q

from assets.chainage import metres_per_unit, read_chainage
from assets.imports.changes import found_in
from assets.imports.options import Options
from assets.models import Mode, Segment, SegmentQuerySet
from assets.network import REACH_M, load_network
from core.bulk import read_rows
from core.errors import InputError
from core.tables.columns import Columns, Field
from core.tables.values import is_blank

POSITION = {
    "lat": Field("", -90, 90, also=("latitude",)),
    "lon": Field("", -180, 180, also=("longitude", "lng", "long")),
}
FIELDS = {
    "segment": Field(also=("segment_id", "segmentid")),
    "route": Field(),
    "track": Field(),
    "from": Field("m", also=("chainage", "milepost", "pk")),
    "to": Field("m"),
    **POSITION,
}
# What our own exports add, so that they import again exactly.
EXPORTED = {"mode": Field(), "start_share": Field("", 0, 1), "end_share": Field("", 0, 1)}

FEW_IDS = 2000  # quicker to look up than the whole network is to read
TOUCH_M = 0.01  # an overlap no longer than this is two ends meeting


def locate(
    columns: Columns, options: Options, mode: str, district_ids: tuple[int, ...] = ()
) -> pd.DataFrame:
    """The segments of each row, indexed by row: `segment_id`, `start_share`, `end_share`, and
    `weight`, the part of the row that falls there. Rows that land nowhere are listed.

    Given districts, it answers as if there were no others.
    """
    if not options.segment:
        columns.require("segment", "route", "lat")
    segments = Segment.objects.filter(**{"mode": mode} if mode else {})
    segments = segments.filter(district__in=district_ids) if district_ids else segments
    if not segments.current().exists():
        raise InputError(f"There is no {mode or 'road or rail'} network yet. Import it first.")
    ids = columns.text("segment").replace("", options.segment)
    by_id = ids != ""
    by_route = ~by_id & ~is_blank(columns.cells("route"))
    by_point = ~by_id & ~by_route & ~is_blank(columns.cells("lat"))
    columns.reject(~(by_id | by_route | by_point), "it names no segment, route or position")
    parts = [_by_id(columns, ids[by_id], segments, mode)] if by_id.any() else []
    parts += [_by_chainage(columns, by_route, segments)] if by_route.any() else []
    parts += [_by_position(columns, by_point, mode, district_ids)] if by_point.any() else []
    if not parts:
        raise InputError("No row names a segment, a route or a position.")
    placed = pd.concat(parts)
    placed[["start_share", "end_share"]] = placed[["start_share", "end_share"]].round(5)
    return placed.astype({"segment_id": "int64"})


def _by_id(columns: Columns, ids: pd.Series, segments: SegmentQuerySet, mode: str) -> pd.DataFrame:
    place, codes = ids.factorize()
    if len(codes) <= FEW_IDS:
        pieces_of = Q(part_of__in=list(codes), part_of__gt="")  # as its index has it
        segments = segments.filter(Q(code__in=list(codes)) | pieces_of)
    known = read_rows(segments, "code", "part_of", "mode", "length_m", "retired", segment_id="id")
    pieces = known[known["part_of"] != ""]
    known = pd.concat([known, pieces.assign(code=pieces["part_of"])], ignore_index=True)
    # A retired segment still takes its own history, unless a current one has its id.
    known = known[
        ~known["retired"] | ~found_in(known["code"], known.loc[~known["retired"], "code"])
    ]

    places = pd.DataFrame({"code": codes}).reset_index(names="place").merge(known)
    places["weight"] = places["length_m"] / places.groupby(["place", "mode"])["length_m"].transform(
        "sum"
    )
    places["both"] = places.groupby("place")["mode"].transform("nunique") > 1
    places["rail"] = places["mode"] == Mode.RAIL
    placed = _spread(places[["place", "segment_id", "weight", "both", "rail"]], place, ids.index)
    unknown = ~ids.index.isin(placed.index)
    _reject(columns, "segment", ids[unknown], f"is not in the {mode} network".replace("  ", " "))
    if placed["both"].any():
        stated = columns.text("mode").str.lower().reindex(placed.index)
        unclear = placed["both"] & ~stated.isin(Mode.values)
        problem = "is both a road and a rail segment; say which mode"
        _reject(columns, "segment", ids[placed.index[unclear].unique()], problem)
        right = ~placed["both"] | ((stated == Mode.RAIL) == placed["rail"])
        placed = placed[(right & ~unclear).to_numpy()]
    placed = placed[["segment_id", "weight"]].assign(start_share=0.0, end_share=1.0)
    for name in ("start_share", "end_share"):
        if name in columns:
            placed[name] = columns.numbers(name).reindex(placed.index).fillna(placed[name])
    return placed


def _by_chainage(columns: Columns, rows: pd.Series, segments: SegmentQuerySet) -> pd.DataFrame:
    columns.require("from")
    segments = segments.current().filter(from_m__isnull=False).exclude(route="").order_by("pk")
    known = read_rows(segments, "route", "track", "from_m", "to_m", "notation", segment_id="id")
    route_of_segment, routes = known["route"].str.casefold().factorize()
    route = pd.Series(routes.get_indexer(columns.text("route").str.casefold()), rows.index)
    columns.reject_values("route", rows & (route < 0), "is not a route with chainage")
    rows = rows & (route >= 0)

    unit = columns.unit("from") or columns.unit("to")
    notations = known.groupby(route_of_segment)["notation"].first()
    size = metres_per_unit(unit) if unit else route.map(notations.map(metres_per_unit))
    ends = {}
    for name in ("from", "to"):
        metres, numbers = read_chainage(columns.cells(name), columns.decimal_mark)
        ends[name] = metres.fillna(numbers * size).where(np.isfinite)
        columns.reject_values(name, rows & ends[name].isna(), "is not chainage")
    columns.reject_blank("from", rows)
    start, end = ends["from"], ends["to"].mask(is_blank(columns.cells("to")), ends["from"])
    rows = rows & start.notna() & end.notna()
    spans = pd.DataFrame({"route": route, "low": np.fmin(start, end), "high": np.fmax(start, end)})
    spans = spans.assign(track=columns.text("track").str.casefold())[rows]
    place = spans.groupby(list(spans), sort=False).ngroup().to_numpy()
    places = _overlaps(spans.drop_duplicates(), known.assign(route=route_of_segment))
    placed = _spread(places, place, spans.index)
    columns.reject_values("from", rows & ~rows.index.isin(placed.index), "is not on that route")
    return placed


def _overlaps(spans: pd.DataFrame, known: pd.DataFrame) -> pd.DataFrame:
    """Joins stretches to segments, by laying each route out as a line of a plane."""
    low, high = np.fmin(known["from_m"], known["to_m"]), np.fmax(known["from_m"], known["to_m"])
    tree = shapely.STRtree(shapely.box(low, known["route"], high, known["route"]))
    place, at = tree.query(
        shapely.box(spans["low"] - TOUCH_M, spans["route"], spans["high"] + TOUCH_M, spans["route"])
    )
    span, segment = spans.iloc[place].reset_index(drop=True), known.iloc[at].reset_index(drop=True)
    whole = (segment["to_m"] - segment["from_m"]).replace(0, np.nan)
    first, last = (((span[end] - segment["from_m"]) / whole).clip(0, 1) for end in ("low", "high"))
    pairs = pd.DataFrame({"place": place, "segment_id": segment["segment_id"]})
    pairs = pairs.assign(start_share=np.fmin(first, last), end_share=np.fmax(first, last))
    pairs["weight"] = (pairs["end_share"] - pairs["start_share"]) * whole.abs()

    track = segment["track"].str.casefold()
    on_track = ((span["track"] == "") | (track == "") | (span["track"] == track)) & whole.notna()
    is_point = span["high"] - span["low"] <= TOUCH_M
    # A point where two segments meet belongs to the one that starts there, on each track.
    points = pairs.assign(track=track, weight=1.0)[on_track & is_point].sort_values("start_share")
    points = points.drop_duplicates(["place", "track"]).drop(columns="track")
    pairs = pd.concat([pairs[on_track & ~is_point & (pairs["weight"] > TOUCH_M)], points])
    return pairs.assign(weight=pairs["weight"] / pairs.groupby("place")["weight"].transform("sum"))


def _by_position(
    columns: Columns, rows: pd.Series, mode: str, district_ids: tuple[int, ...]
) -> pd.DataFrame:
    columns.require("lon")
    columns.reject_blank("lon", rows)
    positions = pd.DataFrame({name: columns.numbers(name) for name in ("lon", "lat")})[
        rows
    ].dropna()
    place = positions.groupby(["lon", "lat"], sort=False).ngroup().to_numpy()
    near = load_network(district_ids).near(positions.drop_duplicates().to_numpy(), mode)
    near = near.sort_values("distance_m").drop_duplicates("point")
    places = near[["segment_id"]].assign(
        place=near["point"], start_share=near["share"], end_share=near["share"], weight=1.0
    )
    placed = _spread(places, place, positions.index)
    lost = pd.Series(~positions.index.isin(placed.index), positions.index)
    columns.reject(lost, f"its position is over {REACH_M} m from the network")
    return placed


def _spread(places: pd.DataFrame, place: np.ndarray, rows: pd.Index) -> pd.DataFrame:
    """From the segments of each distinct place to those of each row."""
    pairs = pd.DataFrame({"place": place, "row": rows}).merge(places, on="place")
    return pairs.drop(columns="place").set_index("row")


def _reject(columns: Columns, name: str, values: pd.Series, problem: str) -> None:
    columns.list_reasons(f"{name} '" + values.str[:40] + f"' {problem}")
