from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from assets.network import REACH_M, load_network
from core import files, jobs
from core.bulk import read_rows
from core.errors import InputError
from core.models import Job
from detection import photos
from detection.defects import record_findings
from detection.matching import match
from detection.models import Frame, Survey
from detection.weights import weights_in_use

if TYPE_CHECKING:
    from detection.vision.detector import Detector

FRAMES_PER_BATCH = 16
State = Frame.State


def process_survey(lease: jobs.Lease, survey_id: int) -> None:
    """Place the frames, then examine them. A second attempt takes up where the first stopped."""
    survey = Survey.objects.get(pk=survey_id)
    _place(lease, survey)
    waiting = survey.frames.filter(state=State.PLACED)
    if not (weights := weights_in_use(survey.mode)):
        waiting.update(
            reason=f"It is placed, but there is no {survey.mode} detector to examine it."
        )
        return
    total = survey.frames.filter(segment__isnull=False).count()
    ids = list(waiting.order_by("pk").values_list("pk", flat=True))
    if ids:
        from detection.vision.detector import load_detector  # only workers pay for torch

        detector = load_detector(weights)
    for start in range(0, len(ids), FRAMES_PER_BATCH):
        some = ids[start : start + FRAMES_PER_BATCH]
        _examine(lease, survey, detector, some, total - len(ids) + start + len(some), total)
    # Of any unfinished survey, since this one may be the rest of one that was cut off.
    examined = Frame.objects.filter(state=State.EXAMINED).exclude(survey__job__state=Job.State.DONE)
    with lease.batch("Detecting", total, total):
        jobs.announce(
            "survey examined",
            segment_ids=sorted(examined.values_list("segment_id", flat=True).distinct()),
        )


def _place(lease: jobs.Lease, survey: Survey) -> None:
    new = survey.frames.filter(state=State.NEW)
    located = new.filter(lat__isnull=False).order_by("taken_at", "name")
    rows = read_rows(located, "id", "lon", "lat", "taken_at", "heading")
    frames = []
    if len(rows):
        network = load_network(survey.created_by.district_ids if survey.created_by else ())
        seconds = (rows["taken_at"] - rows["taken_at"].min()) / pd.Timedelta(seconds=1)
        positions, headings = rows[["lon", "lat"]].to_numpy(), rows["heading"].to_numpy()
        placed = match(network, survey.mode, positions, seconds.to_numpy(), headings)
        placed = placed.join(rows["id"]).replace({np.nan: None})
        frames = placed.to_dict("records")
    with lease.batch("Placing", len(rows), len(rows)):
        for frame in frames:
            Frame.objects.filter(pk=frame.pop("id"), survey=survey).update(
                state=State.PLACED, **frame
            )
        far = f"It was taken over {REACH_M} m from the {survey.mode} network."
        located.update(state=State.REJECTED, reason=far)
        new.update(
            state=State.REJECTED, reason="It has no GPS position. Turn on the camera's location."
        )


def _examine(
    lease: jobs.Lease, survey: Survey, detector: "Detector", ids: list[int], done: int, total: int
) -> None:
    images, unfit = {}, {}
    for pk, file in Frame.objects.filter(pk__in=ids).values_list("pk", "file"):
        try:
            image = photos.pixels(files.read(file), detector.card.recipe.size)
            if reason := photos.why_unfit(image):
                raise InputError(reason)
            images[pk] = image
        except InputError as error:
            unfit[pk] = str(error)
    found = dict(zip(images, detector.find(list(images.values())), strict=True))

    with lease.batch("Detecting", done, total):
        # Asked again inside the transaction: a later survey may have taken a frame over.
        ours = Frame.objects.filter(pk__in=ids, survey=survey, state=State.PLACED)
        defects = []
        for frame in ours.select_for_update(of=["self"]).select_related("segment").order_by("pk"):
            if frame.pk in found:
                defects += record_findings(frame, found[frame.pk], detector.card.classes)
        for pk, reason in unfit.items():
            ours.filter(pk=pk).update(state=State.UNFIT, reason=reason)
        ours.update(state=State.EXAMINED)
        if defects:
            jobs.announce("defects seen", defect_ids=sorted({defect.pk for defect in defects}))
