"""Durable jobs. A task takes a lease, commits in short batches, and is safe to run again."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string
from kombu.exceptions import OperationalError as BrokerError

from core import database, live
from core.errors import InputError
from core.models import Job

MOST_ATTEMPTS = 5
SEGMENTS_PER_BATCH = 10_000

Task = Callable[..., None]
Report = Callable[[str, int, int], None]

log = logging.getLogger(__name__)
_kept_here: ContextVar[deque[int] | None] = ContextVar("kept_here", default=None)


class LeaseLostError(Exception):
    """The job was cancelled, or another worker has taken it over."""


class JobFailedError(Exception):
    pass


@dataclass(frozen=True)
class AtOnce:
    """A step that must wait behind no job. It takes no lease, and commits with its event."""

    step: Callable[..., None]


class Lease:
    """The right to work on a job. Each attempt's number fences out the attempts before it."""

    def __init__(self, job: Job, report: Report | None) -> None:
        self.job = job
        self._report = report

    @contextmanager
    def batch(self, stage: str, done: int, total: int) -> Iterator[None]:
        """Commit the block's writes together with the progress that they amount to."""
        with transaction.atomic():
            self.renew()
            yield
            pace = {"paced_from": done, "paced_since": timezone.now()}
            job = self.job
            timed = (
                job.paced_since and (job.stage, job.total) == (stage, total) and job.done <= done
            )
            self.record(stage=stage, done=done, total=total, **{} if timed else pace)
        if self._report and total:
            self._report(stage, done, total)

    def in_batches(
        self, stage: str, ids: Sequence[int], write: Callable[[list[int]], None]
    ) -> None:
        for start in range(self.job.done, len(ids), SEGMENTS_PER_BATCH):
            some = list(ids[start : start + SEGMENTS_PER_BATCH])
            with self.batch(stage, start + len(some), len(ids)):
                write(some)

    def renew(self, **changes: Any) -> None:
        held = Job.objects.filter(pk=self.job.pk, attempt=self.job.attempt)
        if not held.update(lease_ends_at=_lease_end(), **changes):
            raise LeaseLostError

    @transaction.atomic
    def record(self, **changes: Any) -> None:
        self.renew(**changes)
        for name, value in changes.items():
            setattr(self.job, name, value)
        _publish(self.job)


def enqueue(
    task: Task, *, queue: str = "default", owner_id: int | None = None, **arguments: Any
) -> Job:
    job = Job.objects.create(
        task=f"{task.__module__}.{task.__name__}",
        arguments=arguments,
        queue=queue,
        owner_id=owner_id,
        lease_ends_at=_lease_end(),
    )
    _deliver(job)
    return job


@transaction.atomic
def retry(job_id: int) -> Job:
    """A job that failed carries on from its last batch."""
    job = Job.objects.select_for_update().get(pk=job_id)
    if job.state != Job.State.FAILED:
        raise InputError(f"Only a job that failed can be tried again. This one is {job.state}.")
    job.state, job.error, job.lease_ends_at = Job.State.QUEUED, "", _lease_end()
    job.retried_after = job.attempt = job.attempt + 1
    job.save()
    _publish(job)
    _deliver(job)
    return job


def send(task: str, argument: int, queue: str) -> None:
    """A message only points at rows. If the broker is down they stand, and are sent again."""
    try:
        current_app.send_task(task, [argument], queue=queue)
    except (BrokerError, OSError) as error:
        log.warning("The queue cannot be reached: %s", error)


@transaction.atomic
def cancel(job_id: int) -> None:
    """Its worker loses the lease, and so commits no further batch."""
    job = Job.objects.select_for_update().get(pk=job_id)
    if not job.finished:
        job.state, job.attempt = Job.State.CANCELLED, job.attempt + 1
        job.save()
        _publish(job)


def announce(event: str, **arguments: Any) -> None:
    """Queue the tasks that follow a named event, in the caller's transaction."""
    for task in import_string(settings.PIPELINE)[event]:
        if isinstance(task, AtOnce):
            task.step(**arguments)
        else:
            enqueue(task, **arguments)


def execute(job_id: int, report: Report | None = None) -> None:
    """Run the job, unless it is finished or someone else holds its lease."""
    if (job := _claim(job_id)) is None:
        return
    lease, started = Lease(job, report), time.monotonic()
    named = {"job": job.pk, "task": job.task}
    with suppress(LeaseLostError), _heartbeat(lease):
        try:
            if job.attempt - job.retried_after > MOST_ATTEMPTS:
                raise InputError(
                    f"The job was cut off {MOST_ATTEMPTS} times, and has been given up."
                )
            import_string(job.task)(lease, **job.arguments)
        except LeaseLostError:
            raise
        except InputError as error:
            lease.record(state=Job.State.FAILED, error=str(error))
        except Exception as error:
            log.exception("Job %s failed", job.pk, extra=named)
            _after_fault(lease, error)
        else:
            lease.record(state=Job.State.DONE)
        seconds = round(time.monotonic() - started, 3)
        log.info("Job ended", extra=named | {"state": job.state, "seconds": seconds})


def resend_overdue() -> None:
    """Deliver again each job whose worker died, or whose message was lost."""
    for job in _overdue():
        if _overdue().filter(pk=job.pk).update(state=Job.State.QUEUED, lease_ends_at=_lease_end()):
            _send(job)


@contextmanager
def run_here(report: Report | None = None) -> Iterator[None]:
    """Run the jobs that the block queues, and all that follow from them, in this process."""
    kept: deque[int] = deque()
    token = _kept_here.set(kept)
    try:
        yield
        while kept:
            _see_through(kept.popleft(), report)
    finally:
        _kept_here.reset(token)


def finish_abandoned(report: Report | None = None) -> None:
    """With no worker about, what a killed command left undone would leave forecasts stale."""
    with run_here(report):
        for job_id in _overdue().filter(queue="default").values_list("pk", flat=True):
            execute(job_id, report)


def _after_fault(lease: Lease, error: Exception) -> None:
    """If even this cannot be written, the lease runs out and the job is sent again."""
    if database.may_pass(error):
        connection.close_if_unusable_or_obsolete()
        lease.record(state=Job.State.QUEUED)
        _deliver(lease.job)
    elif database.is_disk_full(error):
        lease.record(state=Job.State.FAILED, error=database.DISK_FULL)
    else:
        lease.record(state=Job.State.FAILED, error=f"Job {lease.job.pk} failed; the log says why.")


def _see_through(job_id: int, report: Report | None) -> None:
    execute(job_id, report)
    while not (job := Job.objects.get(pk=job_id)).finished:  # a worker got there first
        time.sleep(0.2)
        execute(job_id, report)
    if job.state == Job.State.FAILED:
        raise JobFailedError(job.error)
    if job.state == Job.State.CANCELLED:
        raise JobFailedError("The job was cancelled.")


def _publish(job: Job) -> None:
    progress = {n: getattr(job, n) for n in ("state", "stage", "done", "total", "seconds_left")}
    live.publish("job", {"job": job.pk, **progress}, owner_id=job.owner_id)


@transaction.atomic
def _claim(job_id: int) -> Job | None:
    free = Job.objects.filter(state=Job.State.QUEUED) | _overdue()
    if job := free.select_for_update().filter(pk=job_id).first():
        job.state, job.attempt, job.lease_ends_at = Job.State.RUNNING, job.attempt + 1, _lease_end()
        job.paced_since = None
        job.save()
    return job


@contextmanager
def _heartbeat(lease: Lease) -> Iterator[None]:
    """Hold the lease through long steps between batches, such as loading a model."""
    stopped = threading.Event()

    def beat() -> None:
        while not stopped.wait(settings.JOB_LEASE_S / 3):
            with suppress(LeaseLostError, OperationalError):
                lease.renew()
            connection.close()  # so that a broken one is replaced

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _overdue() -> QuerySet[Job]:
    unfinished = [Job.State.QUEUED, Job.State.RUNNING]
    return Job.objects.filter(state__in=unfinished, lease_ends_at__lt=timezone.now()).order_by("pk")


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.JOB_LEASE_S)


def _deliver(job: Job) -> None:
    kept = _kept_here.get()
    deliver = partial(_send, job) if kept is None else partial(kept.append, job.pk)
    transaction.on_commit(lambda: deliver(), robust=True)


def _send(job: Job) -> None:
    send("core.tasks.run_job", job.pk, job.queue)
