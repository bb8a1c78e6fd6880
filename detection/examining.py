"""Runs the detector over a survey's placed frames, with any vision workers that are idle."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from core import jobs
from core.errors import InputError
from detection import findings, shares, showing
from detection.footage.quality import why_unfit
from detection.fusion_table import table_in_use
from detection.intake import USED
from detection.models import Frame, Share, Survey
from detection.shares import Results
from detection.vision.boxes import Pixels
from detection.vision.detector import load_detector
from detection.weights import branches

WAIT_S = 0.05


class Examiner:
    """The model, camera and rules with which a survey's frames are examined now."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.table = survey, table_in_use()
        self.detector = load_detector(*branches(survey.mode))
        self.card = self.detector.card
        self.name = findings.examiner_of(self.detector.fingerprint, survey, self.table)

    def examine(self, take: Callable[[], Share | None]) -> Generator[tuple[Share, Results]]:
        """A share is taken only when the detector is about to run out of frames."""

        def frames() -> Iterator[tuple[Share, Frame]]:
            for share in iter(take, None):
                yield from ((share, frame) for frame in shares.frames_of(share, self.survey))

        read = partial(_fit_pixels, self.card.recipe.size)
        least, results = findings.least_score(self.card, self.table), Results()
        with closing(self.detector.stream(frames(), lambda each: read(each[1]), least)) as found:
            for (share, frame), result in found:
                results.append((frame, result))
                if len(results) == len(share.frame_ids):
                    yield share, results
                    results = []


def examine_frames(lease: jobs.Lease, survey: Survey) -> None:
    """Those not yet examined as they are placed now, by this model, with this camera.

    Only this job stores findings, and in order, so the defects do not depend on who helped.
    """
    placed = survey.frames.exclude(segment=None)
    if not (total := placed.count()):
        return
    examiner = Examiner(survey)
    waiting = placed.exclude(state__in=USED, examined_by=examiner.name).order_by("taken_at", "pk")
    ids = list(waiting.values_list("pk", flat=True))
    done = total - len(ids)
    with lease.batch("Sharing out frames", 0, 0):
        dealt = shares.Dealt(lease.job, survey, examiner.name, ids)

    def store_what_is_ready() -> None:
        nonlocal done
        for share, results in dealt.ready():
            done += len(share.frame_ids)
            with lease.batch("Detecting", done, total):
                findings.store(survey, results, examiner.card, examiner.table, examiner.name)
                share.delete()

    while dealt.unstored:
        with closing(examiner.examine(dealt.take)) as examined:
            for share, results in examined:
                dealt.keep(share, results)
                store_what_is_ready()
        store_what_is_ready()
        time.sleep(WAIT_S if dealt.unstored else 0)


def help_with(job_id: int) -> None:
    if not (first := shares.on_offer(job_id).first()):
        return
    examiner = Examiner(first.survey)
    if shares.on_offer(job_id).filter(examiner=examiner.name).exists():
        shares.invite(job_id)  # the next idle worker, if there is one
    take = partial(shares.take_to_help, job_id, examiner.name)
    with closing(examiner.examine(take)) as examined:
        for share, results in examined:
            shares.hand_in(share, results)


def _fit_pixels(size_px: int, frame: Frame) -> Pixels:
    image = showing.pixels_of(frame, size_px)
    if reason := why_unfit(image, frame.survey.mode):
        raise InputError(reason)
    return image
