"""Stores what a detector found in placed frames, whether it ran here or in a vehicle."""

import hashlib
from dataclasses import asdict

import numpy as np

from core.errors import InputError
from detection import defects
from detection.models import Detection, Frame, Survey
from detection.vision.boxes import Findings
from detection.vision.card import Card
from detection.vision.rules import UNVALIDATED, Table, rulings

FAINT_SHARE = 0.4  # of the threshold: too faint to count, too strong to call the road repaired
State = Frame.State


def least_score(card: Card, table: Table) -> float:
    """From which a detector's boxes are wanted."""
    return table.least_score(card.min_score * FAINT_SHARE)


def examiner_of(fingerprint: str, survey: Survey, table: Table) -> str:
    profile = asdict(survey.camera) if survey.camera else None  # PostgreSQL reorders stored keys
    return hashlib.sha256(f"{fingerprint} {profile} {table}".encode()).hexdigest()


def store(
    survey: Survey,
    results: list[tuple[Frame, Findings | InputError]],
    card: Card,
    table: Table,
    examiner: str,
) -> None:
    # Asked again inside the transaction: a later survey may have taken a frame over.
    ours = survey.frames.filter(pk__in=[frame.pk for frame, _ in results])
    ids = set(ours.select_for_update().values_list("pk", flat=True))
    fit, boxes, traces = [], [], dict[tuple[str, ...], list[int]]()
    for frame, found in results:
        if frame.pk not in ids:
            continue
        if isinstance(found, InputError):
            ours.filter(pk=frame.pk).update(state=State.UNFIT, reason=str(found))
            continue
        fit.append(frame)
        boxes += boxes_of(frame, found, card, table)
        kinds = tuple(card.classes[index] for index in np.unique(found.classes))
        traces.setdefault(kinds, []).append(frame.pk)
    for kinds, alike in traces.items():
        Frame.objects.filter(pk__in=alike).update(state=State.EXAMINED, reason="", traces=kinds)
    ours.update(examined_by=examiner)
    defects.forget(list(ids - {frame.pk for frame in fit}))
    defects.announce_sightings(defects.record(fit, boxes))


def boxes_of(frame: Frame, found: Findings, card: Card, table: Table) -> list[Detection]:
    found, boxes = found[found.scores >= table.least_score(card.min_score)], []
    for at, ruling in enumerate(rulings(found, card, table)):
        if found.scores[at] < card.min_score:
            continue
        kind = card.classes[found.classes[at]]
        said = {name: each[at] for name, each in found.evidence.items() if not np.isnan(each[at])}
        box = Detection(
            frame=frame,
            kind=kind,
            score=round(ruling.score, 4),
            evidence={name: round(float(chance), 4) for name, chance in said.items()},
            void=ruling.void or UNVALIDATED * (kind in card.unvalidated),
            rule=ruling.rule,
            doubted=ruling.doubted,
        )
        box.box = found.boxes[at].round(5).tolist()
        boxes.append(box)
    return boxes
