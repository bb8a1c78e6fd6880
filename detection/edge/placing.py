"""On the server: puts reported frames on the network, by the stretch of path that each brings."""

from datetime import timedelta

import numpy as np
import pandas as pd
from django.db.models import Max

from assets.models import Segment
from detection import defects, placing
from detection.edge.reports import Report
from detection.matching import SAME_RUN_S
from detection.models import Defect, Detection, Frame, Survey

PLACE = ("segment_id", "offset_m", "direction", "heading", "side_m")


def place_reported(survey: Survey, new: list[Frame], reports: list[Report]) -> None:
    """A drive's first frames came with no way of telling their direction, so they go again."""
    margin, times = timedelta(seconds=SAME_RUN_S), [f.camera_time for f in new if f.camera_time]
    unsure = survey.frames.filter(heading=None, segment__isnull=False, reviewed=False)
    earlier = list(unsure.filter(camera_time__range=(min(times) - margin, max(times) + margin)))
    frames = [*earlier, *new]
    places = _matched(survey, frames, reports)
    segments = Segment.objects.in_bulk(places["segment_id"].dropna().unique().tolist())
    turned = []
    for frame, place in zip(frames, places.to_dict("records"), strict=True):
        place = {name: None if pd.isna(value) else value for name, value in place.items()}
        if frame.pk and (place["heading"] is None or place["segment_id"] is None):
            continue
        if frame.pk and any(place[n] != getattr(frame, n) for n in ("segment_id", "direction")):
            turned.append(frame)
        for name in PLACE:
            setattr(frame, name, place[name])
        frame.segment = segments.get(place["segment_id"])
        if not frame.pk:
            frame.state = Frame.State.PLACED if frame.segment else Frame.State.REJECTED
            frame.reason = "" if frame.segment else place["reason"]
    Frame.objects.bulk_update(earlier, PLACE)
    if examined := [frame for frame in turned if frame.state == Frame.State.EXAMINED]:
        _measure_again(examined)


def _matched(survey: Survey, frames: list[Frame], reports: list[Report]) -> pd.DataFrame:
    """A row for each frame."""
    own = [(f.camera_time and f.camera_time.timestamp(), f.lon, f.lat) for f in frames]
    around = [fix for each in reports for fix in each.path]
    # In the order of their first mention, which tells apart those with one time.
    order: dict[tuple[float | None, ...], int] = {}
    rows = [order.setdefault((round(at or 0, 3), *here), len(order)) for at, *here in around + own]
    rows, compass = rows[len(around) :], np.full(len(order), np.nan)
    compass[rows] = np.array([frame.compass for frame in frames], float)
    columns = dict(zip(("seconds", "lon", "lat"), np.array(list(order), float).T, strict=True))
    fixes = pd.DataFrame(
        columns
        | {"compass": compass, "order": range(len(order)), "folder": 0, "known_id": np.nan}
        | {"taken_at": None, "reason": placing.NO_GPS}
    )
    return placing.matched(survey, fixes).iloc[rows]


def _measure_again(frames: list[Frame]) -> None:
    """A defect that only these frames showed moves with them, and so keeps its one alert."""
    by_id = {frame.pk: frame for frame in frames}
    boxes = list(Detection.objects.filter(frame__in=by_id, decision="").order_by("pk"))
    were = [box.defect_id for box in boxes]
    newest = Defect.objects.aggregate(pk=Max("pk", default=0))["pk"]
    for box in boxes:
        box.pk, box.frame = None, by_id[box.frame_id]
    touched = defects.record(frames, boxes)
    for new, old in {box.defect_id: old for box, old in zip(boxes, were, strict=True)}.items():
        if new and old and new > newest and not Detection.objects.filter(defect=old).exists():
            Detection.objects.filter(defect=new).update(defect=old)
            Defect.objects.filter(pk=new).delete()
    defects.announce_sightings(defects.refresh(defect.pk for defect in touched))
