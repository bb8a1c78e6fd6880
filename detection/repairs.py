"""Proposes as repaired the defects that later surveys looked straight at, and did not see."""

from collections import defaultdict
from itertools import groupby

import numpy as np
from django.db import transaction
from django.db.models import Exists, OuterRef

from core import jobs
from core.bulk import among, save_all
from detection import defects
from detection.hiding import Obstacles, obstacles_in
from detection.models import Coverage, Defect, Unscored

MARGIN_M = 3.0  # either side of the defect, for GPS error
LEAST_LOOKS = 2
SEGMENTS_AT_ONCE = 200


@transaction.atomic
def finish_segments() -> None:
    """For every segment whose sightings have changed: look for repairs, then have it scored."""
    ids = list(Unscored.objects.select_for_update().order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), SEGMENTS_AT_ONCE):
        _propose(ids[start : start + SEGMENTS_AT_ONCE])
    if ids:
        Unscored.objects.filter(pk__in=among(ids)).delete()
        jobs.announce("sightings changed", segment_ids=ids)


def _propose(segment_ids: list[int]) -> None:
    standing = Defect.objects.filter(segment__in=segment_ids, state__in=Defect.STANDING)
    later = Coverage.objects.filter(segment=OuterRef("segment"), date__gt=OuterRef("last_seen"))
    suspects = list(
        (standing.filter(Exists(later)) | standing.exclude(missed_on=None)).select_related(
            "segment"
        )
    )
    looks = defaultdict[tuple[int, int], list[Coverage]](list)
    coverage = Coverage.objects.filter(segment__in={defect.segment_id for defect in suspects})
    for each in coverage.select_related("frame").order_by("date", "from_m"):
        looks[each.segment_id, each.direction].append(each)
    obstacles = obstacles_in({each.frame_id for own in looks.values() for each in own})
    changed = []
    for defect in suspects:
        look = _clear_miss(defect, looks[defect.segment_id, defect.direction], obstacles)
        missed = (look.frame_id, look.date) if look else (None, None)
        if missed != (defect.missed_in_id, defect.missed_on):
            defect.missed_in_id, defect.missed_on = missed
            changed.append(defect)
    save_all(Defect, changed)
    defects.refresh(defect.pk for defect in changed)


def _clear_miss(
    defect: Defect, coverage: list[Coverage], obstacles: dict[int, Obstacles]
) -> Coverage | None:
    """The best look at where it was, if enough frames covered the place with no trace of it."""
    low, high = (
        max(defect.offset_m - MARGIN_M, 0),
        min(defect.offset_m + MARGIN_M, defect.segment.length_m),
    )
    about = (
        c for c in coverage if c.date > defect.known_until and c.from_m < high and c.to_m > low
    )
    looks: list[Coverage] = []
    for _, same_day in groupby(about, lambda each: each.date):
        day, reached = list(same_day), low
        for each in day:
            reached = max(reached, each.to_m) if each.from_m <= reached + 0.1 else reached
        if any(defect.kind in each.frame.traces for each in day):
            looks = []
        elif reached >= high - 0.1:
            looks += [each for each in day if each.from_m <= defect.offset_m <= each.to_m]
    looks = [each for each in looks if not _is_hidden(defect, each, obstacles.get(each.frame_id))]
    if len(looks) < LEAST_LOOKS:
        return None
    return max(looks, key=lambda each: (each.date, defect.direction * (each.from_m + each.to_m)))


def _is_hidden(defect: Defect, look: Coverage, obstacles: Obstacles | None) -> bool:
    if not obstacles:
        return False
    ends_m, at_m = np.array([look.from_m, look.to_m]), np.array([defect.offset_m])
    ahead_m = obstacles.ahead_m(look.segment_id, look.direction, ends_m, at_m)
    return bool(obstacles.hide(np.array([defect.right_m]), ahead_m).any())
