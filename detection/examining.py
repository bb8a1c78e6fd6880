"""Runs the detector over a survey's placed frames."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice

from core import jobs
from core.bulk import among
from core.errors import InputError
from detection import findings, showing
from detection.footage.quality import why_unfit
from detection.fusion_table import table_in_use
from detection.intake import USED
from detection.models import Frame, Survey
from detection.vision.boxes import Pixels
from detection.vision.detector import load_detector
from detection.weights import branches

FRAMES_PER_BATCH = 32


def examine_frames(lease: jobs.Lease, survey: Survey) -> None:
    """Those not yet examined as they are placed now, by this model, with this camera."""
    placed = survey.frames.exclude(segment=None)
    if not (total := placed.count()):
        return
    detector = load_detector(*branches(survey.mode))
    table = table_in_use()
    card, examiner = detector.card, findings.examiner_of(detector.fingerprint, survey, table)
    waiting = placed.exclude(state__in=USED, examined_by=examiner).order_by("taken_at", "pk")
    ids = list(waiting.values_list("pk", flat=True))
    read, done = partial(_fit_pixels, card.recipe.size), total - len(ids)
    least = findings.least_score(card, table)
    with closing(detector.stream(_frames(survey, ids), read, least)) as results:
        while some := list(islice(results, FRAMES_PER_BATCH)):
            done += len(some)
            with lease.batch("Detecting", done, total):
                findings.store(survey, some, card, table, examiner)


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
