"""Keeps defects in step with their boxes, and segments' scores in step with both."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np

from assets.classes import typical_road
from core import counters, jobs
from core.bulk import among, save_all
from detection import measuring, merging
from detection.classes import DEFECT_CLASSES
from detection.models import Coverage, Defect, Detection, FieldReport, Frame, Unscored
from detection.support import add_support
from detection.vision.boxes import overlap

SAME_BOX_IOU = 0.3
EDGE = 0.01
LEAST_DAYS_FOR_GROWTH = 7
DAYS_A_MONTH = 30.44
DOUBTFUL_SHARE = 0.25  # of its consequence, for a defect that is suppressed or seems gone
SENT_TO_REVIEW = 4
State = Defect.State


def record(frames: Sequence[Frame], found: Sequence[Detection]) -> list[Defect]:
    """Replace the detector's boxes in these frames. What a person has decided stays."""
    counters.bump("defects")  # its lock keeps two workers from each making the same defect
    by_id, ids = {frame.pk: frame for frame in frames}, [frame.pk for frame in frames]
    touched = _release(ids)
    decided = list(Detection.objects.filter(frame__in=ids).order_by("pk"))
    for box in decided:
        box.frame = by_id[box.frame_id]
    boxes = decided + [box for box in found if not _was_decided(box, decided)]
    coverage = measuring.measure(boxes, frames)
    merging.link(boxes)
    if any(box.decision for box in boxes[len(decided) :]):
        measuring.measure(boxes)  # one that took on a decision may have changed class
    save_all(Detection, boxes)
    save_all(Coverage, coverage)
    to_score(stretch.segment_id for stretch in coverage)
    return refresh(touched | {box.defect_id for box in boxes})


def forget(frame_ids: list[int]) -> None:
    """These frames no longer count. Decisions stay on them, in case they are placed again."""
    if frame_ids:
        touched = _release(frame_ids)
        Detection.objects.filter(frame__in=among(frame_ids)).update(defect=None, segment=None)
        refresh(touched)


def refresh(defect_ids: Iterable[int | None]) -> list[Defect]:
    """Sum each defect up again from its boxes, and from what crews reported."""
    ids = among(filter(None, defect_ids))
    defects = list(Defect.objects.filter(pk__in=ids).select_related("segment").order_by("pk"))
    boxes = Detection.objects.filter(defect__in=ids).defer("evidence").order_by("defect", "pk")
    shown_by = {pk: list(own) for pk, own in groupby(boxes, lambda box: box.defect_id)}
    segment_ids = {defect.segment_id for defect in defects}
    best = [box.pk for defect in defects for box in _sum_up(defect, shown_by.get(defect.pk, []))]
    reports = FieldReport.objects.filter(defect__in=ids, dismissed_by=None).order_by("defect")
    by_id = {defect.pk: defect for defect in defects}
    for pk, own in groupby(reports, lambda report: report.defect_id):
        _heed(by_id[pk], list(own))
    add_support(defects)
    for defect in defects:
        defect.consequence = _consequence(defect, shown_by.get(defect.pk, []))
    boxes.filter(best_of_day=True).update(best_of_day=False)
    Detection.objects.filter(pk__in=among(best)).update(best_of_day=True)
    save_all(Defect, defects)
    to_score(segment_ids | {defect.segment_id for defect in defects})
    return defects


def to_score(segment_ids: Iterable[int]) -> None:
    rows = [Unscored(segment_id=pk) for pk in set(segment_ids)]
    Unscored.objects.bulk_create(rows, ignore_conflicts=True)


def announce_sightings(defects: Sequence[Defect]) -> None:
    if ids := [defect.pk for defect in defects if defect.state in (State.OPEN, State.SUPPRESSED)]:
        jobs.announce("defects seen", defect_ids=ids)


def _release(frame_ids: list[int]) -> set[int]:
    """Drop these frames' coverage and undecided boxes. Gives the defects that they showed."""
    boxes = Detection.objects.filter(frame__in=among(frame_ids))
    coverage = Coverage.objects.filter(frame__in=among(frame_ids))
    touched = set(boxes.values_list("defect", flat=True))
    to_score(coverage.values_list("segment", flat=True))
    boxes.filter(decision="").delete()
    coverage.delete()
    return touched


def _was_decided(box: Detection, decided: list[Detection]) -> bool:
    for other in decided:
        found_as = other.found_as or {"kind": other.kind, "box": other.box}
        if other.frame_id == box.frame_id and box.kind in (other.kind, found_as["kind"]):
            corners = np.array([other.box, found_as["box"]])
            if overlap(np.array([box.box]), corners).max() > SAME_BOX_IOU:
                return True
    return False


def _sum_up(defect: Defect, boxes: list[Detection]) -> list[Detection]:
    """Returns the best box of each day that counts."""
    boxes = [box for box in boxes if box.segment_id]
    standing = [box for box in boxes if box.stands and box.kind in DEFECT_CLASSES]
    undecided = [box for box in boxes if not box.decision]
    defect.state, defect.confirmed = State.DISMISSED, False
    if not boxes:
        return []
    by_day = groupby(sorted(standing or undecided or boxes, key=_day), _day)
    days = [list(own) for _, own in by_day]
    history = [max(own, key=_clarity) for own in days]
    first, latest = history[0], history[-1]
    for name in (
        *merging.SPOT,
        "segment_id",
        "frame_id",
        "kind",
        "size",
        "severity",
        "approximate",
    ):
        setattr(defect, name, getattr(latest, name))
    assert first.date and latest.date
    defect.first_seen, defect.last_seen = first.date, latest.date
    defect.score = max(box.score for box in days[-1])
    defect.confirmed = any(box.decision for box in standing)
    between = (latest.date - first.date).days
    defect.growth = None
    if between >= LEAST_DAYS_FOR_GROWTH:
        defect.growth = round((latest.size - first.size) / between * DAYS_A_MONTH, 3)

    if defect.repaired_on:
        defect.state = State.REPAIRED
    elif standing:
        missed = defect.missed_on and defect.missed_on > defect.known_until
        defect.state = State.GONE if missed else State.OPEN
    elif undecided:
        defect.state = State.SUPPRESSED
    return history if standing else []


def _heed(defect: Defect, reports: list[FieldReport]) -> None:
    """The word of someone who stood there confirms a defect, whatever its boxes come to."""
    if defect.kind not in DEFECT_CLASSES:  # a reviewer saw that it is a manhole, or the like
        return
    days, severities = [each.date for each in reports], [each.severity for each in reports]
    if on_camera := defect.state in Defect.REAL:
        days += [defect.first_seen, defect.last_seen]
        severities.append(defect.severity)
    defect.first_seen, defect.last_seen = min(days), max(days)
    defect.severity, defect.score, defect.confirmed = max(severities), 1, True
    missed = on_camera and defect.missed_on and defect.missed_on > defect.known_until
    defect.state = State.REPAIRED if defect.repaired_on else State.GONE if missed else State.OPEN


def _day(box: Detection) -> int:
    return box.date.toordinal() if box.date else 0


def _clarity(box: Detection) -> tuple[bool, bool, float]:
    """A box that a person shaped, then one that is wholly in view, then the near and sure."""
    shaped = box.drawn or bool(box.found_as and box.found_as["box"] != box.box)
    whole = min(box.box) > EDGE and max(box.box) < 1 - EDGE
    return shaped, whole, box.score / (1 + box.ahead_m / 10)


def _consequence(defect: Defect, boxes: list[Detection]) -> float | None:
    """Its place in the review queue. None if it awaits no review."""
    if defect.state in (State.GONE, State.SUPPRESSED):
        share = DOUBTFUL_SHARE
    elif defect.state == State.OPEN and not defect.confirmed:
        share = SENT_TO_REVIEW if any(box.doubted for box in boxes) else 1
    else:
        return None
    segment = defect.segment
    traffic = segment.traffic or typical_road(segment.category)[1]
    harm = DEFECT_CLASSES[defect.kind].weight * defect.severity**2
    return share * harm * defect.score * math.log10(10 + traffic)
