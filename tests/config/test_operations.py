import errno
import io
import socket
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.test import Client
from django.utils import timezone

from config.operations import checks, probes
from core import files, jobs
from core.errors import InputError
from core.models import Job
from detection import intake
from detection.models import Survey
from tests.stored import sealed_files

weather = {"storm": False}


def inspect_bridge(lease, bridge_id):
    if weather["storm"]:
        raise InputError("There is a <b>storm</b>.")


@pytest.fixture
def failed(chainage, work_off, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(weather, "storm", True)
        job = jobs.enqueue(inspect_bridge, bridge_id=1)
        work_off()
    return job


def test_an_admin_retries_a_failed_job_from_the_jobs_page(failed, signed_in, work_off):
    admin, viewer, retry = signed_in("admin"), signed_in("viewer"), f"/jobs/{failed.pk}/retry/"
    page = viewer.get("/jobs/?state=failed").text
    assert "Inspect bridge" in page and "&lt;b&gt;storm" in page and retry not in page
    assert viewer.post(retry).status_code == 403
    assert retry in admin.get("/jobs/").text
    assert "queued again" in admin.post(retry, follow=True).text
    work_off()
    assert Job.objects.get(pk=failed.pk).state == "done"
    assert "No failed jobs" in admin.get("/jobs/?state=failed").text
    assert "Only a job that failed" in admin.post(retry, follow=True).text


def test_a_job_that_a_later_one_has_overtaken_is_not_retried(failed, signed_in):
    later = jobs.enqueue(inspect_bridge, bridge_id=1)
    jobs.enqueue(inspect_bridge, bridge_id=2)
    page = signed_in("admin").post(f"/jobs/{failed.pk}/retry/", follow=True).text
    assert f"overtaken by job {later.pk}" in page


def test_the_jobs_page_says_when_a_queue_has_no_worker(signed_in):
    admin = signed_in("admin")
    jobs.enqueue(inspect_bridge, queue="vision", bridge_id=1)
    assert "No worker" not in admin.get("/jobs/").text
    Job.objects.update(created_at=timezone.now() - timedelta(minutes=5))
    assert "No worker is taking jobs from the vision queue" in admin.get("/jobs/").text


def test_health_and_the_checks_name_what_is_failing(chainage, settings, monkeypatch):
    assert Client().get("/healthz").json() == {"ok": True}
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        settings.REDIS_URL = "redis://{}:{}".format(*unused.getsockname())
        backend = "django.core.cache.backends.redis.RedisCache"
        settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": settings.REDIS_URL}}
        monkeypatch.setattr(probes, "LEAST_FREE_BYTES", 2**70)
        answer = Client().get("/healthz")
        assert (answer.status_code, answer.json()["failing"]) == (503, ["queue", "disk"])
        assert "Check REDIS_URL" in checks.before_serving()[0]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PUBLIC_HOSTS", ["https://roads.example"], "no scheme"),
        ("PUBLIC_HOSTS", ["*"], "CHAINAGE_HOSTS has '\\*'"),
        ("PROXIES", ["0.0.0.0/0"], "CHAINAGE_PROXIES"),
        ("PROXIES", ["proxy"], "CHAINAGE_PROXIES"),
        ("BASEMAP", {"url": "https://tiles.example/"}, "not a tile address"),
    ],
)
def test_a_bad_setting_is_explained(settings, name, value, cause):
    setattr(settings, name, value)
    with pytest.raises(SystemCheckError, match=cause):
        call_command("check", tags=[checks.TAG], fail_level="WARNING", stdout=io.StringIO())


def test_a_deployment_passes_every_check_with_none_silenced(installation):
    installation.env["CHAINAGE_HOSTS"] = "roads.example"
    done = installation.attempt("check", "--deploy")
    assert (done.stdout, done.stderr) == ("System check identified no issues (0 silenced).\n", "")


def test_a_request_that_meets_a_full_disk_says_so(signed_in, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files, "write_sealed", full)
    admin, upload = signed_in("admin"), io.BytesIO(b"id,length\na,5\n")
    admin.raise_request_exception, upload.name = False, "t.csv"
    for path in ("/api/v1/imports/", "/data/upload/"):
        upload.seek(0)
        answer = admin.post(path, {"kind": "network", "file": upload})
        assert (answer.status_code, "disk is full" in answer.text) == (507, True)


def test_only_chunks_that_were_abandoned_long_ago_are_dropped(chainage, monkeypatch):
    Survey.objects.create()
    part, whole = (intake.begin_upload(Survey.objects.get(), n, 4) for n in ("a.mp4", "b.mp4"))
    intake.add_chunk(part, 0, b"ab")
    whole = intake.add_chunk(whole, 0, b"abcd")
    intake.drop_abandoned_chunks()
    assert len(sealed_files()) == 2
    monkeypatch.setattr(intake, "ABANDONED_AFTER", timedelta(seconds=-5))
    intake.drop_abandoned_chunks()
    assert list(sealed_files()) == [whole.chunks[0][0]]
    assert intake.add_chunk(part, 0, b"abcd").received == 4
