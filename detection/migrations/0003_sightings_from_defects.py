"""Fills in what frames, boxes and defects stored before they had histories and coverage."""

from typing import Any

from django.db import migrations
from django.db.models import F

IN_VIEW_M = (2, 15)


def fill_in(apps: Any, editor: Any) -> None:
    frames, boxes, defects, coverage = (
        apps.get_model("detection", name).objects
        for name in ("Frame", "Detection", "Defect", "Coverage")
    )
    frames.update(own_lat=F("lat"), own_lon=F("lon"), compass=F("heading"))
    frames.update(camera_time=F("taken_at"))
    for frame in frames.filter(state="examined").select_related("segment").iterator():
        ends = (frame.offset_m + frame.direction * metres for metres in IN_VIEW_M)
        start, stop = sorted(min(max(end, 0), frame.segment.length_m) for end in ends)
        place = {"segment": frame.segment, "direction": frame.direction}
        coverage.create(frame=frame, date=frame.date, from_m=start, to_m=stop, **place)
    for defect in defects.select_related("frame").iterator():
        defect.direction, defect.bearing = defect.frame.direction, defect.frame.heading or 0
        defect.right_m *= defect.direction  # it was to the right when facing the segment's end
        defect.consequence = defect.score * defect.severity**2
        defect.save()
        shared = ("segment_id", "offset_m", "lat", "lon", "direction", "bearing", "right_m", "size")
        values, days = {name: getattr(defect, name) for name in (*shared, "severity")}, set()
        for pk, day in (
            boxes.filter(defect=defect).order_by("-score").values_list("pk", "frame__date")
        ):
            boxes.filter(pk=pk).update(date=day, best_of_day=day not in days, **values)
            days.add(day)


class Migration(migrations.Migration):
    dependencies = [("detection", "0002_surveys_and_review")]
    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
