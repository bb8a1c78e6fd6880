"""What the map is showing: a layer, through some filters, in a window or a drawn area."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd
import shapely
from django.utils import timezone

from accounts.models import User
from assets.atlas import FACETS, Atlas
from assets.filters import read_box
from assets.models import Mode, Segment
from assets.registry import Figures, Layer, Painting, distance
from assets.strands import projected
from core.errors import InputError
from core.formatting import quantity
from core.geometry import Floats, Ints
from core.models import Counter

HIDDEN = 255  # in place of a colour
ROWS_PER_PAGE = 50
MOST_MARKS = 1_000
MOST_CORNERS = 500


@dataclass(frozen=True)
class View:
    atlas: Atlas
    painting: Painting
    asked: Mapping[str, str]

    @classmethod
    def of(cls, user: User, atlas: Atlas, layer: Layer, stop: int, asked: Any) -> "View":
        # Whatever can change a colour moves one of the counters, if only that of live events.
        moment = timezone.localdate(), *Counter.objects.order_by("pk").values_list()
        plan = number_in(asked, "plan") if layer.paint_plan else 0
        return cls(atlas, _painting(user, atlas, layer, stop, plan, moment), asked)

    @cached_property
    def passing(self) -> np.ndarray:
        """By slot, whether a segment passes the filters."""
        passing = np.ones(len(self.atlas.ids), bool)
        if (mode := self.asked.get("mode")) in Mode.values:
            passing &= self.atlas.is_rail == (mode == Mode.RAIL)
        for name, facet in self.atlas.facets.items():
            if wanted := self.asked.get(name):
                passing &= np.isin(facet.chosen, np.flatnonzero(facet.choices == wanted))
        return passing

    @property
    def shades(self) -> np.ndarray:
        return self.painting.values.astype(np.uint8) | ~self.passing * np.uint8(HIDDEN)

    @cached_property
    def present(self) -> np.ndarray:
        """Those that pass, and have their middle in the area, or else reach the window."""
        inside = np.zeros(len(self.atlas.ids), bool)
        if area := self._area:
            (west, south, east, north), (lon, lat) = area.bounds, self.atlas.middles
            near = np.flatnonzero((lon >= west) & (lon <= east) & (lat >= south) & (lat <= north))
            inside[near] = shapely.contains_xy(area, lon[near], lat[near])
        else:
            west, south, east, north = self._window
            (left, top), (right, bottom) = projected(np.array([[west, north], [east, south]]))
            strands = self.atlas.strands
            inside[strands.slots[strands.meeting((left, top, right, bottom))]] = True
        return inside & self.passing

    @cached_property
    def counted(self) -> np.ndarray:
        """Those present, less the colours that have been switched off in the legend."""
        counted = self.present.copy()
        for band in set(map(int, re.findall(r"\d{1,2}", self.asked.get("hide", "")))):
            counted &= self.painting.values != band
        return counted

    def summary(self) -> dict[str, Any]:
        lengths_m = self.atlas.lengths_m
        return {
            "count": int(np.count_nonzero(self.counted)),
            "legend": legend_of(self.painting, lengths_m * self.present),
            "figures": figures_of(self.painting, lengths_m * self.counted),
        }

    def marks(self, spots: pd.DataFrame) -> dict[str, Any]:
        """How many of the spots are in sight, and the first of them."""
        (west, south, east, north), lon, lat = self._window, spots["lon"], spots["lat"]
        spots = spots[lon.between(west, east) & lat.between(south, north)]
        spots = spots[np.append(self.counted, False)[self.atlas.slots(spots["segment_id"])]]
        return {"count": len(spots), "first": spots.head(MOST_MARKS).to_dict("records")}

    def table(self, user: User) -> dict[str, Any]:
        """A page of the segments, sorted by a column, or backwards by one with a minus sign."""
        slots, column = np.flatnonzero(self.counted), self.painting.column
        keys: dict[str, Any] = self.atlas.ranks | {"length": self.atlas.lengths_m}
        keys["band"] = self.painting.values
        keys["value"] = column.values if column else keys["band"]
        if (sort := self.asked.get("sort", "")).removeprefix("-") not in keys:
            sort = "-band" if not column else "value" if column.worse < 0 else "-value"
        key = keys[sort.removeprefix("-")][slots].astype("float32") * (-1 if "-" in sort else 1)
        pages = max(1, -(-len(slots) // ROWS_PER_PAGE))
        page = min(max(number_in(self.asked, "page"), 1), pages)
        start = (page - 1) * ROWS_PER_PAGE
        slots = slots[_ranked(np.fmin(key, np.inf), start, start + ROWS_PER_PAGE)]
        ids = self.atlas.ids[slots].tolist()
        segments = Segment.objects.visible_to(user).select_related("district").in_bulk(ids)
        rows = zip(slots.tolist(), map(segments.get, ids), strict=True)
        return {
            "sort": sort,
            "page": page,
            "pages": pages,
            "start": start,
            "heading": column.heading if column else "",
            "rows": [self._row(slot, segment) for slot, segment in rows if segment],
        }

    def _row(self, slot: int, segment: Segment) -> dict[str, Any]:
        column = self.painting.column
        value = float(column.values[slot]) if column else np.nan
        return {
            "id": segment.pk,
            "name": segment.title,
            "segment": segment.code,
            **{name: str(getattr(segment, at.split("__")[0]) or "") for name, at in FACETS.items()},
            "length": quantity(segment.length_m, "m"),
            "band": int(self.painting.values[slot]),
            "value": column.spell(value) if column and not np.isnan(value) else "",
            "middle": self.atlas.middles[::-1, slot].round(6).tolist(),
        }

    @cached_property
    def _window(self) -> tuple[float, float, float, float]:
        return read_box(self.asked.get("bbox") or "-180,-90,180,90")

    @cached_property
    def _area(self) -> shapely.Geometry | None:
        if not (text := self.asked.get("area")):
            return None
        fits = text.count(",") <= MOST_CORNERS and re.fullmatch(r"POLYGON ?\(\([-\d., ]+\)\)", text)
        area = shapely.from_wkt(text, on_invalid="ignore") if fits else None
        if area is None or max(map(abs, area.bounds)) > 360:
            raise InputError(
                f"An area is a WKT polygon in degrees, of 3 to {MOST_CORNERS} corners."
            )
        return area


def number_in(asked: Mapping[str, Any], name: str) -> int:
    """0 if it is missing, or no number."""
    text = asked.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 18 else 0


def legend_of(painting: Painting, lengths_m: Floats) -> list[dict[str, Any]]:
    totals = np.bincount(painting.values, lengths_m, minlength=len(painting.legend)) / 1000
    return [
        {"label": label, "colour": colour, "km": km or None, "length": distance(1000 * km)}
        for (label, colour), km in zip(painting.legend, totals.tolist(), strict=True)
    ]


def figures_of(painting: Painting, lengths_m: Floats) -> Figures:
    return [("Length", distance(lengths_m.sum())), *painting.figures(lengths_m)]


def _ranked(key: Floats, start: int, stop: int) -> Ints:
    """That part of a stable argsort, without sorting the rest."""
    if not len(key):
        return np.zeros(0, int)
    ends = [start, min(stop, len(key)) - 1]
    low, high = np.partition(key, ends)[ends]
    between = np.flatnonzero((key >= low) & (key <= high))
    before = np.count_nonzero(key < low)
    return between[np.argsort(key[between], kind="stable")][start - before : stop - before]


@lru_cache(maxsize=12)
def _painting(
    user: User, atlas: Atlas, layer: Layer, stop: int, plan: int, moment: object
) -> Painting:
    if plan and layer.paint_plan:
        return layer.paint_plan(plan, user, atlas, stop)
    return layer.paint(user, atlas, stop)
