import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from assets import classes
from assets.chainage import KILOMETRE_POINT, metres_per_unit, read_chainage
from assets.measures import all_measures
from assets.models import Import, Inspection, Mode, Segment, Traffic, Work
from core.bulk import read_rows
from core.geometry import points_along

MATCHES = 10
ROUTE_AND_CHAINAGE = re.compile(
    rf"(?P<route>.+?)[\s,@+]+(?P<before>km|mi|mile|mp|pk|kp)?\s*"
    rf"(?P<at>{KILOMETRE_POINT}|\d+(?:[.,]\d+)?)\s*(?P<after>km|mi|m|ft)?",
    re.IGNORECASE,
)
UNIT_WORDS = {"mile": "mi", "mp": "mi", "pk": "km", "kp": "km"}


def latest_import() -> Import | None:
    """The last one that changed anything, and has not been undone."""
    applied = Import.objects.filter(state=Import.State.APPLIED).exclude(undo_files=[])
    return applied.order_by("revision").last()


def attributes(segments: QuerySet[Segment]) -> pd.DataFrame:
    """By id, with typical values standing in for a missing width or traffic count."""
    counted = Traffic.objects.filter(segment=OuterRef("pk"), aadt__isnull=False).order_by("-date")
    segments = segments.annotate(flow=Coalesce(Subquery(counted.values("aadt")[:1]), "traffic"))
    names = ("id", "mode", "category", "length_m", "width_m", "thickness_mm", "modulus_mpa")
    rows = read_rows(segments.order_by("pk"), *names, traffic="flow").set_index("id")
    typical = classes.typical(rows["mode"], rows["category"])
    width_m = rows["width_m"].where(rows["mode"] == Mode.ROAD).fillna(typical["width_m"])
    return rows.assign(
        size=rows["length_m"] * width_m,  # square metres of road, or metres of track
        relative_traffic=rows["traffic"] / typical["traffic"],
        traffic=rows["traffic"].fillna(typical["traffic"]),
    )


def inspections(segments: QuerySet[Segment]) -> pd.DataFrame:
    """One reading per segment, date and measure, and the share of the segment that it covers.

    Stretches count by their length; track geometry takes the worst.
    """
    key = ["segment_id", "date", "measure"]
    found = Inspection.objects.filter(segment__in=segments)
    rows = read_rows(found, *key, "value", "start_share", "end_share")
    rows["share"] = (rows.pop("end_share") - rows.pop("start_share")).clip(lower=1e-6)
    deviations = rows["measure"].isin([k for k, m in all_measures().items() if m.is_deviation])
    worst = rows[deviations].sort_values("value", key=abs).drop_duplicates(key, keep="last")
    rest = rows[~deviations].assign(value=lambda rows: rows["value"] * rows["share"])
    rest = rest.groupby(key, as_index=False)[["value", "share"]].sum()
    rest = rest.assign(
        value=(rest["value"] / rest["share"]).round(6), share=rest["share"].clip(upper=1)
    )
    return pd.concat([rest, worst.assign(share=1.0)], ignore_index=True)


def works(segments: QuerySet[Segment]) -> pd.DataFrame:
    """Each treatment on each day, and the share of the segment that it covered."""
    key = ["segment_id", "date", "treatment"]
    rows = read_rows(Work.objects.filter(segment__in=segments), *key, "start_share", "end_share")
    rows["share"] = rows["end_share"] - rows["start_share"]
    rows = rows.groupby(key, as_index=False)["share"].sum()
    return rows.assign(share=rows["share"].clip(upper=1))


@dataclass(frozen=True)
class Match:
    segment: Segment
    offset_m: float | None = None

    @property
    def place(self) -> str:
        segment = self.segment
        where = segment.extent if self.offset_m is None else segment.chainage_at(self.offset_m)
        return f"{segment.route} {where}".strip()

    @property
    def position(self) -> list[float] | None:
        if self.offset_m is None or (line := self.segment.geometry) is None:
            return None
        return points_along(line, np.array([self.offset_m]))[0].round(7).tolist()


def search(segments: QuerySet[Segment], text: str) -> list[Match]:
    """Finds a route and chainage, such as "I90 EB 12.5", or else an id, name or route."""
    text = " ".join(text.replace("\0", "").split())[:100]
    if not text:
        return []
    if (parts := ROUTE_AND_CHAINAGE.fullmatch(text)) and (found := _at_chainage(segments, parts)):
        return found
    exact = Q(code=text) | Q(part_of=text)
    alike = segments.filter(exact | Q(name__icontains=text) | Q(route__icontains=text))
    ranked = alike.order_by(
        Case(When(exact, then=0), When(name__istartswith=text, then=1), default=2), "pk"
    )
    return [Match(segment) for segment in ranked[:MATCHES]]


def _at_chainage(segments: QuerySet[Segment], parts: re.Match[str]) -> list[Match]:
    route = parts["route"].strip()
    on_route = segments.filter(Q(route__iexact=route) | Q(name__iexact=route), from_m__isnull=False)
    if (first := on_route.first()) is None:
        return []
    unit = (parts["before"] or parts["after"] or first.notation).lower()
    point_m, number = (
        each.iloc[0] for each in read_chainage(pd.Series([parts["at"].replace(",", ".")]))
    )
    metres = number * metres_per_unit(UNIT_WORDS.get(unit, unit)) if np.isnan(point_m) else point_m
    holds = Q(from_m__lte=metres, to_m__gte=metres) | Q(from_m__gte=metres, to_m__lte=metres)
    found = on_route.filter(holds).exclude(from_m=F("to_m"))
    found = found.annotate(along=(metres - F("from_m")) / (F("to_m") - F("from_m")) * F("length_m"))
    return [Match(segment, segment.along) for segment in found.order_by("along")[:MATCHES]]
