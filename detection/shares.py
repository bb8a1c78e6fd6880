"""A survey's frames, dealt out in shares. Other workers examine some, and hand the findings in."""

import json
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import fields
from datetime import timedelta

import numpy as np
from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from safetensors.numpy import load, save

from core import jobs
from core.errors import InputError
from core.models import Job
from detection.models import Frame, Share, Survey
from detection.vision.boxes import Findings

FRAMES_PER_SHARE = 32
QUEUE = "vision"
ARRAYS = [each.name for each in fields(Findings) if each.name != "evidence"]

Results = list[tuple[Frame, Findings | InputError]]


class Dealt:
    """The shares of one attempt at a job, as its own worker sees them."""

    def __init__(self, job: Job, survey: Survey, examiner: str, frame_ids: list[int]) -> None:
        Share.objects.filter(Q(job=job) | ~Q(job__state=Job.State.RUNNING)).delete()
        made = Share.objects.bulk_create(
            Share(
                job=job,
                survey=survey,
                examiner=examiner,
                frame_ids=frame_ids[start : start + FRAMES_PER_SHARE],
            )
            for start in range(0, len(frame_ids), FRAMES_PER_SHARE)
        )
        self.job, self.survey, self.unstored = job, survey, deque(made)
        self._ours: dict[int, Results | None] = {}
        self._invite_at = 0.0

    def take(self) -> Share | None:
        """The first that nobody has, or that a worker has sat on for as long as a lease."""
        if len(self.unstored) > 1 and time.monotonic() >= self._invite_at:
            invite(self.job.pk)  # again and again, for workers that were busy or not yet started
            self._invite_at = time.monotonic() + settings.JOB_LEASE_S / 3
        overdue = Q(taken_at__lt=timezone.now() - timedelta(seconds=settings.JOB_LEASE_S))
        free = self._standing().filter(Q(taken_at=None) | overdue, findings=None)
        if share := _take_first(free.exclude(pk__in=list(self._ours))):
            self._ours[share.pk] = None
        elif self.unstored and not self._standing().exists():  # dealt afresh, or cleared away
            raise jobs.LeaseLostError
        return share

    def keep(self, share: Share, results: Results) -> None:
        self._ours[share.pk] = results

    def ready(self) -> Iterator[tuple[Share, Results]]:
        """From the first, for as long as they have been examined."""
        while self.unstored and (results := self._results(self.unstored[0])) is not None:
            self._ours.pop(self.unstored[0].pk, None)
            yield self.unstored.popleft(), results

    def _standing(self) -> QuerySet[Share]:
        span = (self.unstored[0].pk, self.unstored[-1].pk) if self.unstored else (0, 0)
        return Share.objects.filter(job=self.job, pk__range=span)

    def _results(self, share: Share) -> Results | None:
        if share.pk in self._ours:
            return self._ours[share.pk]
        packed = Share.objects.filter(pk=share.pk).values_list("findings", flat=True).first()
        return _unpacked(bytes(packed), frames_of(share, self.survey)) if packed else None


def invite(job_id: int) -> None:
    if settings.REDIS_URL:  # or else there is one machine, and its cores are all in use
        jobs.send("detection.tasks.help_examine", job_id, QUEUE)


def on_offer(job_id: int) -> QuerySet[Share]:
    """None while a job waits for a vision worker: helping must not hold it up."""
    if Job.objects.filter(queue=QUEUE, state=Job.State.QUEUED).exists():
        return Share.objects.none()
    return Share.objects.filter(job=job_id, job__state=Job.State.RUNNING, taken_at=None)


def take_to_help(job_id: int, examiner: str) -> Share | None:
    return _take_first(on_offer(job_id).filter(examiner=examiner))


def hand_in(share: Share, results: Results) -> None:
    Share.objects.filter(pk=share.pk).update(findings=_packed(results))


def frames_of(share: Share, survey: Survey) -> list[Frame]:
    by_id = Frame.objects.prefetch_related("segment").in_bulk(share.frame_ids)
    for frame in by_id.values():
        frame.survey = survey
    # One that has been deleted meanwhile has no file, and nothing is stored for it.
    return [by_id.get(pk) or Frame(pk=pk, survey=survey, file="gone") for pk in share.frame_ids]


def _take_first(free: QuerySet[Share]) -> Share | None:
    while share := free.order_by("pk").first():
        unchanged = Share.objects.filter(pk=share.pk, taken_at=share.taken_at)
        if unchanged.update(taken_at=timezone.now()):
            break
    return share


def _packed(results: Results) -> bytes:
    """Arrays keep their exact types, so that storing them gives what it would have here."""
    arrays, outline = dict[str, np.ndarray](), list[str | list[str]]()
    for at, (_, found) in enumerate(results):
        outline.append(str(found) if isinstance(found, InputError) else list(found.evidence))
        if isinstance(found, Findings):
            arrays |= {f"{at} {name}": getattr(found, name) for name in ARRAYS}
            arrays |= {f"{at} said {name}": said for name, said in found.evidence.items()}
    arrays["outline"] = np.frombuffer(json.dumps(outline).encode(), np.uint8)
    return save({name: np.ascontiguousarray(each) for name, each in arrays.items()})


def _unpacked(content: bytes, frames: list[Frame]) -> Results:
    arrays = load(content)

    def found(at: int, outline: str | list[str]) -> Findings | InputError:
        if isinstance(outline, str):
            return InputError(outline)
        evidence = {name: arrays[f"{at} said {name}"] for name in outline}
        return Findings(**{name: arrays[f"{at} {name}"] for name in ARRAYS}, evidence=evidence)

    outlines = json.loads(arrays["outline"].tobytes())
    return [(frame, found(at, outlines[at])) for at, frame in enumerate(frames)]
