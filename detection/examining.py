"""Runs the detector over a survey's placed frames."""

import hashlib
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice

import numpy as np

from core import jobs
from core.bulk import among
from core.errors import InputError
from detection import defects, showing
from detection.footage.quality import why_unfit
from detection.fusion_table import table_in_use
from detection.intake import USED
from detection.models import Detection, Frame, Survey
from detection.vision.boxes import Findings, Pixels
from detection.vision.card import Card
from detection.vision.detector import load_detector
from detection.vision.rules import UNVALIDATED, Table, rulings
from detection.weights import branches

FRAMES_PER_BATCH = 32
FAINT_SHARE = 0.4  # of the threshold: too faint to count, too strong to call the road repaired
State = Frame.State


def examine_frames(lease: jobs.Lease, survey: Survey) -> None:
    """Those not yet examined as they are placed now, by this model, with this camera."""
    placed = survey.frames.exclude(segment=None)
    if not (total := placed.count()):
        return
    detector = load_detector(*branches(survey.mode))
    table = table_in_use()
    card, examiner = detector.card, f"{detector.fingerprint} {survey.profile} {table}"
    examiner = hashlib.sha256(examiner.encode()).hexdigest()
    waiting = placed.exclude(state__in=USED, examined_by=examiner).order_by("taken_at", "pk")
    ids = list(waiting.values_list("pk", flat=True))
    read, done = partial(_fit_pixels, card.recipe.size), total - len(ids)
    least = table.least_score(card.min_score * FAINT_SHARE)
    with closing(detector.stream(_frames(survey, ids), read, least)) as results:
        while some := list(islice(results, FRAMES_PER_BATCH)):
            done += len(some)
            with lease.batch("Detecting", done, total):
                _store(survey, some, card, table, examiner)


def _frames(survey: Survey, ids: list[int]) -> Iterator[Frame]:
    for start in range(0, len(ids), 10 * FRAMES_PER_BATCH):
        some = Frame.objects.filter(pk__in=among(ids[start : start + 10 * FRAMES_PER_BATCH]))
        for frame in some.prefetch_related("segment").order_by("taken_at", "pk"):
            frame.survey = survey
            yield frame


def _fit_pixels(size_px: int, frame: Frame) -> Pixels:
    image = showing.pixels_of(frame, size_px)
    if reason := why_unfit(image, frame.survey.mode):
        raise InputError(reason)
    return image


def _store(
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
