from collections.abc import Iterable
from typing import Any

import pandas as pd
import shapely
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import User
from assets.exports import marked
from assets.models import Segment
from core.bulk import among, read_rows
from core.errors import Rejection
from detection.classes import DEFECT_CLASSES, Severity
from detection.footage.found import Kind
from detection.models import Coverage, Defect, Detection, Frame, Survey

POINT_BOUNDS = ("lon", "lat", "lon", "lat")


def surveys_for(user: User) -> QuerySet[Survey]:
    """A survey may cross districts, so a limited user sees only their own."""
    surveys = Survey.objects.select_related("job", "created_by")
    if not user.district_ids:
        return surveys
    placed = Frame.objects.filter(survey=OuterRef("pk"), segment__isnull=False)
    beyond = placed.exclude(segment__district__in=user.district_ids)  # their districts can change
    return surveys.filter(~Exists(beyond), created_by=user)


def counted(surveys: QuerySet[Survey]) -> QuerySet[Any]:
    def count(rows: QuerySet[Any], survey: str, of: str) -> Coalesce:
        own = rows.filter(**{survey: OuterRef("pk")}).values(survey)
        return Coalesce(
            Subquery(own.annotate(n=Count(of, distinct=of != "segment")).values("n")), 0
        )

    seen = Detection.objects.filter(defect__state__in=Defect.REAL)
    return surveys.annotate(
        frame_count=count(Frame.objects.all(), "survey", "pk"),
        placed=count(Frame.objects.all(), "survey", "segment"),
        defects=count(seen, "frame__survey", "defect"),
    )


def received(survey: Survey) -> list[Any]:
    """Name and size tell large files apart, but not a corrected track or another card's photo."""
    photos = survey.frames.none() if survey.job_id else survey.frames.filter(upload=None)
    large = survey.uploads.filter(received=F("size")).exclude(kind=Kind.TRACK)
    return [*photos.values("name", "size"), *large.values("name", "size")]


def lines_of(segment_ids: Iterable[int]) -> list[dict[str, Any]]:
    lines = Segment.objects.filter(pk__in=among(segment_ids), wkb__isnull=False).only("wkb")
    return [shapely.geometry.mapping(segment.geometry) for segment in lines]


def unused(survey: Survey) -> QuerySet[Frame]:
    return survey.frames.exclude(reason="").order_by("name")


def rejections(survey: Survey) -> list[Rejection]:
    unplaced = unused(survey).filter(segment=None)
    return [
        Rejection(item=name, reason=why) for name, why in unplaced.values_list("name", "reason")
    ]


def frames_on(segments: QuerySet[Segment]) -> QuerySet[Frame]:
    return Frame.objects.filter(segment__in=segments)


def defects_on(segments: QuerySet[Segment]) -> QuerySet[Defect]:
    return Defect.objects.filter(segment__in=segments, state__in=Defect.STANDING)


def coverage_on(segments: QuerySet[Segment]) -> QuerySet[Coverage]:
    return Coverage.objects.filter(segment__in=segments)


def defects_for(user: User) -> QuerySet[Defect]:
    return Defect.objects.filter(segment__in=Segment.objects.listed_for(user))


def findings_for(user: User) -> QuerySet[Detection]:
    segments = Segment.objects.listed_for(user, "frame__segment", retired_too=True)
    return Detection.objects.filter(frame__segment__in=segments)


def stretches_seen(coverage: QuerySet[Coverage], by: list[str], **more: str) -> pd.DataFrame:
    """Overlapping views joined up within each group, so that a second pass adds nothing."""
    spans = read_rows(coverage, *by, "from_m", "to_m", **more).sort_values([*by, "from_m"])
    group = spans.groupby(by).ngroup()
    reached = spans["to_m"].groupby(group).cummax().groupby(group).shift()
    runs = spans.groupby((~(spans["from_m"] <= reached)).cumsum())
    return runs.first().assign(to_m=runs["to_m"].max()).reset_index(drop=True)


def coverage_table(coverage: QuerySet[Coverage]) -> pd.DataFrame:
    """Metres from each segment's start; `direction` is 1 towards its end."""
    more = {"segment": "segment__code", "simulated": "frame__survey__simulated"}
    table = stretches_seen(coverage, ["segment_id", "date", "direction"], **more)
    return marked(table[["segment", "date", "direction", "from_m", "to_m", "simulated"]])


def frames_for(user: User) -> QuerySet[Frame]:
    """Photos on retired segments too, since alerts and surveys still point at them."""
    return Frame.objects.filter(user.reach("segment__district"), ~Q(segment=None))


def frame_table(frames: QuerySet[Frame]) -> pd.DataFrame:
    names = {"file": "name", "time": "taken_at", "lat": "lat", "lon": "lon", "heading": "heading"}
    return _placed(frames, names, {"survey": "survey__name", "state": "state"}, "survey__simulated")


def defect_table(defects: QuerySet[Defect]) -> pd.DataFrame:
    names = {"defect": "id", "class": "kind", "lat": "lat", "lon": "lon"}
    own = ("severity", "size", "approximate", "growth", "score", "state", "confirmed")
    more = {name: name for name in (*own, "first_seen", "last_seen")}
    table = _placed(defects, names, more | {"file": "frame__name"}, "frame__survey__simulated")
    units = {kind: rules.unit for kind, rules in DEFECT_CLASSES.items()}
    table.insert(table.columns.get_loc("size") + 1, "unit", table["class"].map(units))
    severity = table["severity"].map({each.value: each.name.lower() for each in Severity})
    return table.assign(severity=severity, score=table["score"].round(3))


def _placed(
    rows: QuerySet[Any], first: dict[str, str], last: dict[str, str], simulated: str
) -> pd.DataFrame:
    """Chainage is metres along the route, or along the segment if it has no route chainage."""
    place = {"segment": "segment__code", "chainage": "offset_m"}
    place |= {"route": "segment__route", "track": "segment__track"}
    ends = ("segment__from_m", "segment__to_m", "segment__length_m")
    table = read_rows(rows.order_by("pk"), *ends, **first, **place, **last, simulated=simulated)
    start, end, length = (table.pop(name) for name in ends)
    along = (start + table["chainage"] / length * (end - start)).fillna(table["chainage"])
    table = table.assign(chainage=along, geometry=shapely.points(table[["lon", "lat"]].to_numpy()))
    return marked(table.round({"chainage": 1, "heading": 1, "lat": 7, "lon": 7}))
