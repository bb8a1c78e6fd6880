from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from core import counters, jobs
from core.errors import InputError
from core.models import Event, Job

pytestmark = pytest.mark.usefixtures("chainage")


def count(lease):
    with lease.batch("Counting", 1, 1):
        counters.bump("counted")


def count_after_losing_the_lease(lease):
    Job.objects.update(attempt=lease.job.attempt + 1)
    count(lease)


def fail_halfway(lease):
    with lease.batch("Counting", 1, 1):
        counters.bump("counted")
        raise InputError("The file is upside down.")


def deadlock_once(lease):
    with lease.batch("Counting", 1, 1):
        counters.bump("counted")
        if lease.job.attempt == 1:
            raise OperationalError("deadlock detected")


def expire(job, **changes):
    Job.objects.filter(pk=job.pk).update(lease_ends_at=timezone.now() - timedelta(1), **changes)


def test_a_job_delivered_twice_runs_once_and_reports_progress():
    job = jobs.enqueue(count)
    jobs.execute(job.pk)
    jobs.execute(job.pk)
    assert counters.current("counted") == 1
    assert [event.payload["state"] for event in Event.objects.order_by("pk")] == ["running", "done"]


def test_a_running_job_is_taken_over_only_once_its_lease_ends():
    job = jobs.enqueue(count)
    Job.objects.update(state=Job.State.RUNNING)
    jobs.execute(job.pk)
    assert counters.current("counted") == 0
    expire(job)
    jobs.finish_abandoned()
    assert counters.current("counted") == 1


def test_a_worker_that_lost_its_lease_commits_nothing():
    jobs.execute(jobs.enqueue(count_after_losing_the_lease).pk)
    assert counters.current("counted") == 0
    assert Job.objects.get().state == Job.State.RUNNING


def test_a_failed_batch_leaves_nothing_and_says_why():
    with pytest.raises(jobs.JobFailedError, match="upside down"), jobs.run_here():
        jobs.enqueue(fail_halfway)
    assert counters.current("counted") == 0


def test_a_job_that_keeps_killing_its_worker_is_given_up():
    job = jobs.enqueue(count)
    expire(job, state=Job.State.RUNNING, attempt=jobs.MOST_ATTEMPTS)
    jobs.execute(job.pk)
    assert "given up" in Job.objects.get(state=Job.State.FAILED).error


def test_a_job_that_was_given_up_gets_a_fresh_start_when_retried():
    job = jobs.enqueue(count)
    expire(job, state=Job.State.RUNNING, attempt=jobs.MOST_ATTEMPTS)
    jobs.execute(job.pk)
    jobs.execute(jobs.retry(job.pk).pk)
    assert (counters.current("counted"), Job.objects.get().error) == (1, "")
    with pytest.raises(InputError, match="This one is done"):
        jobs.retry(job.pk)


def test_a_job_that_the_database_interrupts_runs_again_by_itself():
    with jobs.run_here():
        jobs.enqueue(deadlock_once)
    assert (counters.current("counted"), Job.objects.get().attempt) == (1, 2)
