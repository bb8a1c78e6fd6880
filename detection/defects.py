"""Turns boxes into defects: sightings of one thing, in one survey or several, become one."""

import numpy as np

from core.geometry import points_along
from detection.classes import DEFECT_CLASSES
from detection.models import Defect, Detection, Frame
from detection.vision.boxes import Findings
from detection.vision.ground import footprints

SAME_ALONG_M, SAME_ACROSS_M = 6.0, 1.5  # GPS error, more than the defect's own size


def record_findings(frame: Frame, findings: Findings, classes: list[str]) -> list[Defect]:
    """Store a placed frame's boxes. Returns the defects that they show."""
    segment, seen = frame.segment, list[Defect]()
    assert segment and frame.offset_m is not None
    ground = footprints(findings.boxes, frame.height / frame.width)
    offsets = (frame.offset_m + frame.direction * ground.ahead_m).clip(0, segment.length_m)
    detections = []
    for at, index in enumerate(findings.classes):
        x1, y1, x2, y2 = findings.boxes[at].tolist()
        kind, score, defect = classes[index], float(findings.scores[at]), None
        if rules := DEFECT_CLASSES.get(kind):
            size = rules.size(float(ground.length_m[at]), float(ground.width_m[at]))
            lon, lat = points_along(segment.geometry, offsets[at : at + 1])[0].tolist()
            sighting = Defect(
                segment=segment,
                kind=kind,
                offset_m=float(offsets[at]),
                right_m=float(frame.direction * ground.right_m[at]),
                lat=lat,
                lon=lon,
                score=score,
                size=round(size, 2),
                severity=rules.severity(size),
                frame=frame,
                first_seen=frame.date,
                last_seen=frame.date,
            )
            seen.append(defect := _merged(sighting, others_in_frame=seen))
        detections.append(
            Detection(
                frame=frame, defect=defect, kind=kind, score=score, x1=x1, y1=y1, x2=x2, y2=y2
            )
        )
    Detection.objects.bulk_create(detections)
    return seen


def _merged(sighting: Defect, others_in_frame: list[Defect]) -> Defect:
    along, across = sighting.offset_m, sighting.right_m
    nearby = Defect.objects.filter(
        segment=sighting.segment,
        kind=sighting.kind,
        offset_m__range=(along - SAME_ALONG_M, along + SAME_ALONG_M),
        right_m__range=(across - SAME_ACROSS_M, across + SAME_ACROSS_M),
    ).exclude(pk__in=[other.pk for other in others_in_frame])
    known = min(
        nearby, key=lambda d: np.hypot(d.offset_m - along, d.right_m - across), default=None
    )
    if known is None:
        sighting.save()
        return sighting
    # The newest day describes it; within a day, the surest sighting does.
    is_better = (sighting.last_seen, sighting.score) > (known.last_seen, known.score)
    defect = sighting if is_better else known
    defect.pk, defect.first_seen = known.pk, min(known.first_seen, sighting.first_seen)
    defect.save(force_update=True)
    return defect
