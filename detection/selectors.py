from typing import Any

import pandas as pd
import shapely
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import User
from assets.exports import marked
from assets.models import Segment
from core.bulk import read_rows
from core.errors import Rejection
from detection.classes import DEFECT_CLASSES, Severity
from detection.models import Defect, Detection, Frame, Survey

POINT_BOUNDS = ("lon", "lat", "lon", "lat")


def surveys_for(user: User) -> QuerySet[Survey]:
    """A survey may cross districts, so a limited user sees only their own."""
    return counted(
        Survey.objects.filter(created_by=user) if user.district_ids else Survey.objects.all()
    )


def counted(surveys: QuerySet[Survey]) -> QuerySet[Any]:
    seen = Detection.objects.filter(frame__survey=OuterRef("pk")).values("frame__survey")
    return surveys.select_related("job", "created_by").annotate(
        frame_count=Count("frames"),
        placed=Count("frames__segment"),
        defects=Coalesce(Subquery(seen.annotate(n=Count("defect", distinct=True)).values("n")), 0),
    )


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
    return Defect.objects.filter(segment__in=segments)


def frames_for(user: User) -> QuerySet[Frame]:
    """Photos on retired segments too, since alerts and surveys still point at them."""
    return Frame.objects.filter(user.reach("segment__district"), ~Q(segment=None))


def frame_table(frames: QuerySet[Frame]) -> pd.DataFrame:
    names = {"file": "name", "time": "taken_at", "lat": "lat", "lon": "lon", "heading": "heading"}
    return _placed(frames, names, {"survey": "survey__name", "state": "state"}, "survey__simulated")


def defect_table(defects: QuerySet[Defect]) -> pd.DataFrame:
    names = {"defect": "id", "class": "kind", "lat": "lat", "lon": "lon"}
    more = {name: name for name in ("severity", "size", "score", "first_seen", "last_seen")}
    table = _placed(defects, names, more | {"file": "frame__name"}, "frame__survey__simulated")
    units = {kind: rules.unit for kind, rules in DEFECT_CLASSES.items()}
    table.insert(table.columns.get_loc("size") + 1, "unit", table["class"].map(units))
    severity = table["severity"].map({each.value: each.name.lower() for each in Severity})
    return table.assign(severity=severity, score=table["score"].round(3))


def _placed(
    rows: QuerySet[Any], first: dict[str, str], last: dict[str, str], simulated: str
) -> pd.DataFrame:
    """Chainage is metres along the route, or along the segment if it has no route chainage."""
    place = {"segment": "segment__code", "chainage": "offset_m", "route": "segment__route"}
    ends = ("segment__from_m", "segment__to_m", "segment__length_m")
    table = read_rows(rows.order_by("pk"), *ends, **first, **place, **last, simulated=simulated)
    start, end, length = (table.pop(name) for name in ends)
    along = (start + table["chainage"] / length * (end - start)).fillna(table["chainage"])
    table = table.assign(chainage=along, geometry=shapely.points(table[["lon", "lat"]].to_numpy()))
    return marked(table.round({"chainage": 1, "heading": 1, "lat": 7, "lon": 7}))
