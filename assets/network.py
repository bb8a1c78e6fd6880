"""The mapped network in memory, indexed. There is a copy per edition and set of districts."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
import pandas as pd
import shapely
from django.db.models import Count, Max, QuerySet, Sum
from django.utils.crypto import salted_hmac

from assets.models import Import, Segment, SegmentQuerySet
from core import counters
from core.bulk import among, read_rows
from core.geometry import METRES_PER_DEGREE, Floats, Ints, Lines, seen_from

REACH_M = 30  # how far from a centreline a position may be, and still be on it
POINTS_AT_ONCE = 20_000
FEW = 5_000  # segments, whose rows are quicker to ask for by id than to pick from all

_loading = threading.Lock()


@dataclass(frozen=True, eq=False)
class Roster:
    """Some segments. Arrays share one order, by id. A segment's place in it is its slot."""

    version: str
    ids: Ints
    lengths_m: Floats

    def slots(self, ids: Any) -> Ints:
        """-1 for an id that is not here."""
        ids = np.asarray(ids, "int64")
        if not len(self.ids):
            return np.full(len(ids), -1)
        slots = np.searchsorted(self.ids, ids).clip(max=len(self.ids) - 1)
        return np.where(self.ids[slots] == ids, slots, -1)

    def spread(self, by_id: pd.Series, dtype: str = "float32") -> Floats:
        """By slot, and NaN for a segment that has no value."""
        values = np.full(len(self.ids) + 1, np.nan, dtype)
        values[self.slots(by_id.index)] = by_id.to_numpy(dtype, na_value=np.nan)
        return values[:-1]

    def narrowed(self, rows: QuerySet[Any], segment: str = "segment") -> QuerySet[Any]:
        """At least the rows on these segments."""
        return rows.filter(**{f"{segment}__in": among(self.ids)}) if len(self.ids) <= FEW else rows


@dataclass(frozen=True, eq=False)
class Network(Roster):
    modes: np.ndarray
    lines: Lines

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree(self.lines)

    @cached_property
    def bounds(self) -> list[float] | None:
        return shapely.total_bounds(self.lines).tolist() if len(self.ids) else None

    def near(self, positions: Floats, mode: str = "") -> pd.DataFrame:
        """Each segment within reach of each (lon, lat), and the nearest spot on it."""
        starts = range(0, max(len(positions), 1), POINTS_AT_ONCE)
        return pd.concat(
            [self._near(positions, start, mode) for start in starts], ignore_index=True
        )

    def _near(self, positions: Floats, start: int, mode: str) -> pd.DataFrame:
        lon, lat = positions[start : start + POINTS_AT_ONCE].T
        rise = REACH_M / METRES_PER_DEGREE
        run = rise / np.cos(np.radians(lat)).clip(0.01)
        boxes = shapely.box(lon - run, lat - rise, lon + run, lat + rise)
        point, slot = self.tree.query(boxes, predicate="intersects")
        if mode:
            point, slot = (each[self.modes[slot] == mode] for each in (point, slot))
        point += start
        lines, here = seen_from(self.lines[slot], positions[point]), shapely.Point(0, 0)
        along, length = shapely.line_locate_point(lines, here), shapely.length(lines)
        behind, ahead = (
            shapely.get_coordinates(shapely.line_interpolate_point(lines, (along + step).clip(0)))
            for step in (-2, 2)
        )
        distance = shapely.distance(lines, here)
        turn = ahead[:, 0] * behind[:, 1] - ahead[:, 1] * behind[:, 0]
        found = pd.DataFrame(
            {
                "point": point,
                "slot": slot,
                "segment_id": self.ids[slot],
                "distance_m": distance,
                "right_m": distance * np.sign(turn),  # facing the segment's end
                "share": along / length,
                "bearing": np.degrees(np.arctan2(*(ahead - behind).T)),
            }
        )
        return found[found["distance_m"] <= REACH_M]


def load_network(district_ids: tuple[int, ...] = ()) -> Network:
    with _loading:
        return _loader(edition())(district_ids)


def edition() -> str:
    """Changes with the network. The count alone would repeat after a backup is restored."""
    latest = Import.objects.filter(kind__in=(Import.Kind.NETWORK, Import.Kind.DISTRICTS))
    applied = latest.filter(state=Import.State.APPLIED).aggregate(at=Max("created_at"))["at"]
    return f"{counters.current('network')} {applied}"


def version_of(edition: str, district_ids: tuple[int, ...]) -> str:
    return salted_hmac("network", f"{edition} {district_ids}").hexdigest()[:16]


def mapped_in(district_ids: tuple[int, ...]) -> SegmentQuerySet:
    return in_districts(district_ids).filter(wkb__isnull=False).order_by("pk")


def in_districts(district_ids: tuple[int, ...]) -> SegmentQuerySet:
    segments = Segment.objects.current()
    return segments.filter(district__in=district_ids) if district_ids else segments


@lru_cache(maxsize=1)
def district_sizes(edition: str) -> dict[int | None, tuple[int, float]]:
    """Segments and kilometres, by district id."""
    districts = Segment.objects.current().values("district")
    totals = districts.annotate(count=Count("pk"), km=Sum("length_m") / 1000)
    return {each["district"]: (each["count"], each["km"]) for each in totals}


@lru_cache(maxsize=1)
def _loader(edition: str) -> Callable[[tuple[int, ...]], Network]:
    """A new edition drops every copy of the old one."""
    return lru_cache(maxsize=32)(partial(_load, edition))


def _load(edition: str, district_ids: tuple[int, ...]) -> Network:
    rows = read_rows(mapped_in(district_ids), "id", "mode", "length_m", "wkb")
    return Network(
        version=version_of(edition, district_ids),
        ids=rows["id"].to_numpy("int64"),
        modes=rows["mode"].to_numpy("U4"),
        lengths_m=rows["length_m"].to_numpy(),
        lines=shapely.from_wkb(rows["wkb"].to_numpy()),
    )
