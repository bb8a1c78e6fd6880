"""A person's decisions on boxes and repairs. They outlast every later run of a survey."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from core import counters
from core.errors import InputError
from detection import defects, measuring, merging, repairs
from detection.classes import CLASSES, FACE
from detection.models import Defect, Detection, Frame

Decision = Detection.Decision


@transaction.atomic
def decide(
    box: Detection, decision: str, *, by: User, kind: str = "", corners: list[float] | None = None
) -> None:
    """The decision and class go for the whole defect, and the corners for this box alone."""
    _check_class(kind, box.frame)
    counters.bump("defects")
    boxes, now = _judged_with(box), timezone.now()
    for each in boxes:
        _mark(each, decision, by, now)
        each.kind = kind or each.kind
    boxes[0].box = corners or boxes[0].box
    Frame.objects.filter(pk=box.frame_id).update(reviewed=True)
    _follow(boxes)


@transaction.atomic
def undo(box: Detection) -> None:
    """Back to what the detector found. A box that a person drew goes."""
    counters.bump("defects")
    if box.drawn:
        Detection.objects.filter(pk=box.pk).delete()
        _settle([box.defect_id])
    else:
        boxes = [each for each in _judged_with(box) if each.found_as]
        for each in boxes:
            assert each.found_as
            each.kind, each.box = each.found_as["kind"], each.found_as["box"]
            each.decision, each.decided_by, each.decided_at, each.found_as = "", None, None, None
        _follow(boxes)
    if not box.frame.detections.exclude(decision="").exists():
        Frame.objects.filter(pk=box.frame_id).update(reviewed=False)


@transaction.atomic
def add_box(frame: Frame, kind: str, corners: list[float], *, by: User) -> Detection:
    _check_class(kind, frame)
    counters.bump("defects")
    box = Detection(frame=frame, kind=kind, score=1, drawn=True)
    box.box = corners
    _mark(box, Decision.ACCEPTED, by, timezone.now())
    Frame.objects.filter(pk=frame.pk).update(reviewed=True)
    _follow([box])
    return box


@transaction.atomic
def settle_repair(defect: Defect, repaired: bool | None, *, by: User) -> None:
    """None takes an earlier answer back."""
    counters.bump("defects")
    defect.refresh_from_db()
    if repaired is not None and defect.state != Defect.State.GONE:
        raise InputError("This defect has not been proposed as repaired.")
    defect.repaired_on, defect.repaired_by = (defect.missed_on, by) if repaired else (None, None)
    defect.still_there_on = defect.missed_on if repaired is False else None
    defect.save()
    _settle([defect.pk])


def _check_class(kind: str, frame: Frame) -> None:
    if kind not in ("", FACE, *CLASSES[mode := frame.survey.mode]):
        raise InputError(f"This is a {mode} photo, and {kind} is not a {mode} class.")


def _judged_with(box: Detection) -> list[Detection]:
    """The box first, then its defect's others that are undecided or were decided along with it."""
    box = Detection.objects.select_related("frame__survey").get(pk=box.pk)
    if box.kind == FACE:
        raise InputError("A blurred face can only be taken back.")
    if not box.defect_id:
        return [box]
    others = Detection.objects.filter(defect=box.defect_id).exclude(pk=box.pk)
    others = others.select_related("frame__survey", "frame__segment")
    return [box, *(each for each in others if each.decided_at in (None, box.decided_at))]


def _mark(box: Detection, decision: str, by: User, at: datetime) -> None:
    if not box.drawn:
        box.found_as = box.found_as or {"kind": box.kind, "box": box.box}
    box.decision, box.decided_by, box.decided_at = decision, by, at


def _follow(boxes: list[Detection]) -> None:
    for box in boxes:
        # With the frame's other boxes, which tell whether a camera with no profile points down.
        others = list(box.frame.detections.exclude(pk=box.pk or 0))
        measuring.measure([box, *others])
        if not box.defect_id:
            merging.link([box], taken={each.defect_id for each in others})
        box.save()
    _settle([box.defect_id for box in boxes])


def _settle(defect_ids: list[int | None]) -> None:
    defects.announce_sightings(defects.refresh(defect_ids))
    repairs.finish_segments()
