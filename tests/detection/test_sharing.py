import threading

import pytest
from django.db import connection

from core import jobs
from core.models import Job
from crews.models import Alert
from detection import examining, services, shares
from detection.models import Defect, Detection, Frame, Share, Survey
from tests.samples import drive, read_csv

EASTS_M = range(5, 185, 6)


@pytest.fixture
def submit(town, tmp_path, monkeypatch):
    """Queues a survey of 30 frames in five shares, one frame of which cannot be read."""
    monkeypatch.setattr(shares, "FRAMES_PER_SHARE", 6)
    folder = drive(tmp_path / "day", EASTS_M, ["pothole"])
    (damaged := folder / "0155.jpg").write_bytes(damaged.read_bytes()[:2000])

    def queue():
        Alert.objects.all().delete()
        Defect.objects.all().delete()
        Survey.objects.all().delete()
        return services.survey_path(folder, "road", lambda *progress: None).job_id

    return queue


def on_invitation(monkeypatch, act):
    """Another worker answers the first invitation, before the job has taken any share."""
    answered = []

    def elsewhere(job_id):
        try:
            act(job_id)
        finally:
            connection.close()

    def invite(job_id):
        if not answered:
            answered.append(worker := threading.Thread(target=elsewhere, args=[job_id]))
            worker.start()
            worker.join()

    monkeypatch.setattr(shares, "invite", invite)


def outcome(chainage):
    chainage("export", "defects", "--out", "defects.csv")
    boxes = Detection.objects.order_by("pk")
    return (
        read_csv("defects.csv").drop(columns="defect").to_csv(),
        list(boxes.values_list("frame__name", "kind", "score", "x1", "y2", "evidence")),
        list(Frame.objects.order_by("name").values_list("state", "reason", "traces")),
    )


def test_a_helping_worker_changes_no_defect_even_if_it_dies(
    submit, chainage, monkeypatch, settings
):
    jobs.execute(submit())
    alone, handed_in = outcome(chainage), []
    assert alone[1] and Frame.objects.filter(state="unfit").exists()

    def die_with_the_first_share_then_help(job_id):
        shares.take_to_help(job_id, Share.objects.first().examiner)
        examining.help_with(job_id)
        handed_in.append(Share.objects.exclude(findings=None).count())

    settings.JOB_LEASE_S = 2
    on_invitation(monkeypatch, die_with_the_first_share_then_help)
    jobs.execute(submit())
    assert (handed_in, Share.objects.count()) == ([4], 0)
    assert outcome(chainage) == alone


def test_a_worker_helps_only_while_no_job_waits_for_it(submit, monkeypatch):
    taken = []

    def help_beside_a_waiting_job(job_id):
        waiting = Job.objects.get(pk=job_id)
        waiting.pk, waiting.state = None, Job.State.QUEUED
        waiting.save()
        examining.help_with(job_id)
        taken.append(Share.objects.exclude(taken_at=None).count())

    on_invitation(monkeypatch, help_beside_a_waiting_job)
    jobs.execute(submit())
    assert (taken, Frame.objects.filter(state="placed").count()) == ([0], 0)
