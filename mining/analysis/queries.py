"""What may be asked of an analysis, the same by page, API and command."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
import shapely
from rest_framework import serializers

from assets.models import Mode
from core.errors import InputError
from mining.analysis import associations, hotspots, stretches, totals
from mining.analysis.attributes import CONDITION
from mining.analysis.readers import Segments
from mining.analysis.scope import Scope, remembered, scopes

EVERY = "all"  # in place of an attribute or a level
POLYGON = re.compile(r"\s*(MULTI)?POLYGON[\s\d(),.eE+-]+", re.IGNORECASE)
MOST_STEPS = 4


class QuerySerializer(serializers.Serializer):
    attribute = serializers.CharField(
        required=False, help_text="condition, estimate, a measure, a defect class, or all"
    )
    mode = serializers.ChoiceField(Mode.choices, required=False, help_text="both, apart, if unsaid")
    by = serializers.ChoiceField(
        [*totals.LEVELS, EVERY], required=False, help_text="totals: what to group by"
    )
    resolution = serializers.IntegerField(
        min_value=0, max_value=11, required=False, help_text="totals: of the H3 hexagons"
    )
    area = serializers.CharField(
        required=False, help_text="totals: a WKT polygon, in longitude and latitude"
    )
    steps = serializers.IntegerField(
        min_value=1,
        max_value=MOST_STEPS,
        required=False,
        help_text="hotspots: how many junctions away a neighbour may be",
    )
    rate = serializers.FloatField(
        min_value=1e-6, max_value=0.5, required=False, help_text="hotspots: of false discoveries"
    )
    every = serializers.BooleanField(
        required=False, help_text="hotspots: list every segment that was tested"
    )
    shortest_m = serializers.FloatField(
        min_value=0, max_value=100_000, required=False, help_text="stretches: the least length"
    )
    tolerance = serializers.FloatField(
        min_value=0,
        max_value=1e9,
        required=False,
        help_text="stretches: the standard deviation expected within one",
    )


@dataclass(frozen=True)
class Query:
    attribute: str = CONDITION
    mode: str = ""
    by: str = "route"
    resolution: int | None = None
    area: shapely.Geometry | None = None
    steps: int = hotspots.USUAL_STEPS
    rate: float = hotspots.USUAL_RATE
    every: bool = False
    shortest_m: float = stretches.USUAL_SHORTEST_M
    tolerance: float | None = None

    @classmethod
    def checked(cls, given: Mapping[str, Any]) -> "Query":
        form = QuerySerializer(data={k: v for k, v in given.items() if v not in ("", None)})
        if not form.is_valid():
            name, problems = next(iter(form.errors.items()))
            raise InputError(f"'{name}' is not valid. {problems[0]}")
        asked = dict(form.validated_data)
        if unreal := [name for name, value in asked.items() if value != value]:
            raise InputError(f"'{unreal[0]}' is not valid. A number is required.")
        if "area" in asked:
            asked = {"by": "area"} | asked | {"area": _polygon(asked["area"])}
        if ("area" in asked) != (asked.get("by") == "area"):
            raise InputError("Totals by area need an area, and other totals take none.")
        return cls(**asked)


Analysis = Callable[[Scope, Query, bool], pd.DataFrame]


def _totals(scope: Scope, q: Query, mapped: bool) -> pd.DataFrame:
    levels = ["network", *totals.COLUMNS] if q.by == EVERY else [q.by]
    return pd.concat(
        totals.totals(scope, q.attribute, by, q.resolution, q.area, mapped=mapped) for by in levels
    )


ANALYSES: dict[str, Analysis] = {
    "segments": lambda scope, q, mapped: totals.segments(scope, q.attribute, mapped=mapped),
    "totals": _totals,
    "hotspots": lambda scope, q, mapped: hotspots.hotspots(
        scope, q.attribute, q.steps, q.rate, q.every, mapped=mapped
    ),
    "stretches": lambda scope, q, mapped: stretches.stretches(
        scope, q.attribute, q.shortest_m, q.tolerance, mapped=mapped
    ),
    "associations": lambda scope, q, mapped: associations.associations(scope, q.attribute),
}
UNMAPPED = {"associations"}


def answer(analysis: str, query: Query, segments: Segments, *, mapped: bool) -> pd.DataFrame:
    """Road and rail are never mixed: each has rows of its own."""
    tables = [
        _answer(scope, analysis, replace(query, attribute=name), mapped)
        for scope in scopes(segments, query.mode)
        for name in (scope.recorded() if query.attribute == EVERY else [query.attribute])
    ]
    table = pd.concat(tables, ignore_index=True)
    if "simulated" in table:
        table["simulated"] = table.pop("simulated").eq(True)
    return table


def as_file(analysis: str, query: Query, segments: Segments, *, mapped: bool) -> pd.DataFrame:
    """Without the points of charts, which no cell holds."""
    return answer(analysis, query, segments, mapped=mapped).drop(columns="bins", errors="ignore")


def records(table: pd.DataFrame) -> list[Any]:
    """With None where a figure is unknown."""
    return table.astype(object).where(table.notna(), None).to_dict("records")


@remembered
def _answer(scope: Scope, analysis: str, query: Query, mapped: bool) -> pd.DataFrame:
    table = ANALYSES[analysis](scope, query, mapped)
    figures = table.select_dtypes(float).columns.difference(["p", "q"])
    return table.round({name: 6 if name.endswith("_km") else 4 for name in figures})


def _polygon(text: str) -> shapely.Geometry:
    area = shapely.from_wkt(text, on_invalid="fix") if POLYGON.fullmatch(text) else None
    if area is None or not (np.abs(shapely.bounds(area)) <= (180, 90, 180, 90)).all():
        raise InputError(
            "An area is a polygon in longitude and latitude, such as "
            "POLYGON((24.9 60.1, 25 60.1, 25 60.2, 24.9 60.1))."
        )
    area = shapely.make_valid(area, method="structure", keep_collapsed=False)
    if area.is_empty:
        raise InputError("The area encloses nothing. It needs three corners that are not in line.")
    return area
