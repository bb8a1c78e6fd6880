"""Decides which defect each box shows: sightings of one thing, in any survey, are one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby

import numpy as np
from scipy.optimize import linear_sum_assignment

from assets.network import load_network
from core.bulk import among
from core.geometry import METRES_PER_DEGREE
from detection.models import Defect, Detection, Spot

SAME_ALONG_M, SAME_ACROSS_M = 6.0, 1.5  # GPS error, more than the defect's own size
SAME_LINE_M, SAME_WAY = 3.0, 0.7  # or else it is on a parallel or a crossing street
UNLIKE = 1e6
SPOT = [field.name for field in Spot._meta.fields]


def link(boxes: Sequence[Detection], taken: Collection[int | None] = ()) -> None:
    """Give each measured box a defect that is not `taken`. New defects are saved; boxes are not."""
    for box in boxes:
        box.defect = None
    if not (placed := [box for box in boxes if box.segment_id]):
        return
    known = [defect for defect in _defects_near(placed) if defect.pk not in taken]
    verdicts = defaultdict[tuple[int, object], list[Detection]](list)  # by defect and day
    decided = Detection.objects.filter(defect__in=known, date__in={box.date for box in placed})
    for box in decided.exclude(decision=""):
        verdicts[box.defect_id or 0, box.date].append(box)

    new: list[Defect] = []
    for _, in_frame in groupby(sorted(placed, key=lambda b: b.frame_id), lambda b: b.frame_id):
        own = list(in_frame)
        costs = _distances(own, known)
        for row, column in zip(*np.nonzero(costs < UNLIKE), strict=True):
            box, defect = own[row], known[column]
            if not _may_show(box, defect, verdicts[defect.pk, box.date]):
                costs[row, column] = UNLIKE
        # Two boxes in one frame are two things.
        for row, column in zip(*linear_sum_assignment(costs), strict=True):
            if costs[row, column] < UNLIKE:
                own[row].defect = known[column]
                _inherit(own[row], verdicts[known[column].pk, own[row].date])
        for box in own:
            if box.defect is None:
                box.defect = _first_seen(box)
                known.append(box.defect)
                new.append(box.defect)
    Defect.objects.bulk_create(new)
    for box in placed:
        box.defect = box.defect  # takes its id, now that it has one


def _defects_near(boxes: list[Detection]) -> list[Defect]:
    survey, spots = boxes[0].frame.survey, np.array([(box.lon, box.lat) for box in boxes])
    near = load_network(survey.district_ids).near(spots, survey.mode)
    ids = {*near["segment_id"][near["distance_m"] <= SAME_ALONG_M], *(b.segment_id for b in boxes)}
    rise = SAME_ALONG_M / METRES_PER_DEGREE
    margin = np.array([rise / np.cos(np.radians(spots[0, 1])), rise])
    (west, south), (east, north) = spots.min(axis=0) - margin, spots.max(axis=0) + margin
    around = Defect.objects.filter(lon__range=(west, east), lat__range=(south, north))
    return list(around.filter(segment__in=among(filter(None, ids))).order_by("pk"))


def _distances(boxes: Sequence[Spot], defects: Sequence[Spot]) -> np.ndarray:
    def columns(spots: Sequence[Spot]) -> np.ndarray:
        rows = [(s.lon, s.lat, s.bearing, s.right_m, s.side_m) for s in spots]
        return np.reshape(rows, (-1, 5)).T

    (lon, lat, bearing, right, side), theirs = columns(boxes)[..., None], columns(defects)
    east = (theirs[0] - lon) * np.cos(np.radians(lat)) * METRES_PER_DEGREE
    north, angle = (theirs[1] - lat) * METRES_PER_DEGREE, np.radians(bearing)
    along = east * np.sin(angle) + north * np.cos(angle)
    apart = east * np.cos(angle) - north * np.sin(angle)
    way = np.cos(np.radians(theirs[2]) - angle)
    # Going the same way, a vehicle keeps its lane better than GPS can tell.
    across = np.where(way > 0, right - theirs[3], right + side + theirs[3] + theirs[4])
    close = (np.abs(along) <= SAME_ALONG_M) & (np.abs(across) <= SAME_ACROSS_M)
    close &= (np.abs(apart) <= SAME_LINE_M) & (np.abs(way) >= SAME_WAY)
    return np.where(close, (along / SAME_ALONG_M) ** 2 + (across / SAME_ACROSS_M) ** 2, UNLIKE)


def _may_show(box: Detection, defect: Defect, verdicts: list[Detection]) -> bool:
    if _is_after_repair(box, defect):
        return False  # it has come back, as a new defect
    relabelled_from = (each.found_as["kind"] for each in verdicts if each.found_as)
    return box.kind == defect.kind or (not box.decision and box.kind in relabelled_from)


def _is_after_repair(box: Detection, defect: Defect) -> bool:
    if defect.repaired_at and box.frame.taken_at:
        return box.frame.taken_at >= defect.repaired_at
    return bool(defect.repaired_on and box.date and box.date >= defect.repaired_on)


def _inherit(box: Detection, verdicts: list[Detection]) -> None:
    """A decision covers that day's footage. Another day's is new evidence, and is reviewed."""
    if verdicts and not box.decision:
        verdict = max(verdicts, key=lambda each: each.decided_at or 0)
        box.found_as = {"kind": box.kind, "box": box.box}
        box.kind, box.decision = verdict.kind, verdict.decision
        box.decided_by_id, box.decided_at = verdict.decided_by_id, verdict.decided_at


def _first_seen(box: Detection) -> Defect:
    days = {"first_seen": box.date, "last_seen": box.date}
    spot = {name: getattr(box, name) for name in SPOT}
    return Defect(segment_id=box.segment_id, kind=box.kind, **days, **spot)
