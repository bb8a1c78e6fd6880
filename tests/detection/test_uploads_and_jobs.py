import io
import os
import shutil
import signal
import subprocess
from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image

from core import files, jobs
from core.models import Event, Job
from detection import services
from detection.models import Frame, Survey
from mining.models import Estimate
from tests.footage import fixes, gpx, write_video
from tests.installation import eventually
from tests.samples import drive, geojson, photo, read_csv, town_features
from tests.stored import sealed_files


@pytest.fixture
def client(town, signed_in):
    client = signed_in("manager")
    client.url = (
        f"/api/v1/surveys/{client.post('/api/v1/surveys/', {'name': 'Monday'}).json()['id']}/"
    )
    return client


def test_the_api_takes_photos_in_parts_and_a_retry_is_harmless(client, work_off):
    for east_m in (20, 40, 40):
        both = [SimpleUploadedFile("a.jpg", photo(east_m, 0)), SimpleUploadedFile("b.jpg", b"x")]
        sent = client.post(
            f"{client.url}photos/", {"photos": both, "names": [f"{east_m}/a.jpg", "b.jpg"]}
        )
        assert [each["state"] for each in sent.json()] == ["new", "rejected"]
    received = client.get(f"{client.url}received/").json()
    assert sorted(each["name"] for each in received) == ["20/a.jpg", "40/a.jpg", "b.jpg"]
    assert client.post(f"{client.url}submit/").json()["job"]["state"] == "queued"
    work_off()
    survey = client.get(client.url).json()
    assert (survey["frames"], survey["placed"], survey["job"]["state"]) == (3, 2, "done")
    shown = Image.open(io.BytesIO(client.get(f"/photos/{Frame.objects.first().pk}.jpg").content))
    assert (shown.size, dict(shown.getexif())) == ((512, 512), {})


def test_a_large_file_comes_in_chunks_and_resumes(client, tmp_path, work_off):
    easts_m, card = np.arange(10, 60, 10), drive(tmp_path / "card", [300, 320])
    write_video(card / "a.mp4", easts_m)
    (card / "a.gpx").write_text(gpx(fixes(easts_m)))
    content = Path(shutil.make_archive("card", "zip", card)).read_bytes()

    def begin():
        return client.post(f"{client.url}files/", {"name": "card.zip", "size": len(content)}).json()

    def put(start, end):
        return client.put(f"{client.url}files/{begin()['id']}/{start}/", content[start:end])

    assert put(0, 5000).json()["received"] == 5000
    for start in (0, 9000):  # an answer that was lost, and a chunk that was
        again = put(start, start + 5000)
        assert (again.status_code, again.json()["received"]) == (409, 5000)
    client.post(f"{client.url}submit/")
    work_off()
    assert "Send it again" in client.get(f"{client.url}unused/").json()["results"][0]["reason"]
    assert client.put(f"{client.url}files/{begin()['id']}/5000/", content).status_code == 400
    while (at := begin()["received"]) < len(content):
        put(at, at + 30_011)
    client.post(f"{client.url}submit/")
    work_off()
    survey = client.get(client.url).json()
    assert (survey["frames"], survey["placed"]) == (12, 12)
    stored = sealed_files().values()
    assert len(stored) == 12 + 2  # the video and its track; the zip is gone
    assert not any(mark in content for content in stored for mark in (b"JFIF", b"trkpt", b"ftyp"))


def test_a_file_over_the_limit_is_not_sent_and_gets_its_reason(client):
    upload = client.post(f"{client.url}files/", {"name": "a.jpg", "size": 10**9}).json()
    assert upload["received"] == upload["size"]
    assert "64 MB" in client.get(f"{client.url}unused/").json()["results"][0]["reason"]


@pytest.mark.parametrize("seed", range(5))
def test_chunks_read_as_one_file_from_anywhere(seed):
    chance = np.random.default_rng(seed)
    pieces = [chance.bytes(size) for size in chance.integers(1, 20_000, 6)]
    whole, joined = b"".join(pieces), files.joined([(files.store(p), len(p)) for p in pieces])
    for start, count in chance.integers(0, len(whole) + 9, (30, 2)):
        joined.seek(start - len(whole), io.SEEK_END)
        assert joined.read(count) == whole[start : start + count]


def test_a_survey_shows_time_left_and_can_be_cancelled_and_resumed(client, tmp_path, work_off):
    survey = Survey.objects.get()
    folder = drive(tmp_path / "day", range(5, 395, 5))
    with services.files_in(folder) as found:
        services.add_all(survey, found, lambda *progress: None)
    job = client.post(f"{client.url}submit/").json()["job"]["id"]
    pages = []

    def cancel_midway(stage, done, total):
        if (stage, done) == ("Detecting", 64):
            Job.objects.filter(pk=job).update(paced_since=timezone.now() - timedelta(seconds=320))
            pages.append(client.get(f"/surveys/{survey.pk}/").text)
            client.post(f"{client.url}cancel/")

    jobs.execute(job, cancel_midway)
    assert "Detecting, 64 of 78; 2 min left" in pages[0]  # 10 s a frame, and 14 to go
    assert Event.objects.filter(type="job").last().payload["state"] == "cancelled"
    work_off()
    assert Frame.objects.filter(state="examined").count() == 64
    assert Estimate.objects.get().coverage == pytest.approx(0.82, abs=0.01)
    client.post(f"{client.url}submit/")
    work_off()
    assert Frame.objects.filter(state="examined").count() == 78
    assert Estimate.objects.get().coverage == pytest.approx(0.98, abs=0.01)


@pytest.mark.one_machine
def test_killing_the_worker_at_each_stage_loses_and_doubles_nothing(
    installation, chainage, town, tmp_path
):
    easts_m, card = np.arange(410, 990, 10), drive(tmp_path / "card", range(5, 395, 4), ["pothole"])
    write_video(card / "a.mp4", easts_m)
    (card / "a.gpx").write_text(gpx(fixes(easts_m)))
    chainage("survey", archive := shutil.make_archive("card", "zip", card))

    installation.env["CHAINAGE_JOB_LEASE_S"] = "2"
    installation.run("import_network", geojson(tmp_path / "town.geojson", town_features()))
    token = installation.run("add_user", "manager", "--role", "manager")["token"]
    installation.serve()
    url = f"surveys/{installation.api(token, 'POST', 'surveys/', json={'name': 'card.zip'})['id']}/"
    with Path(archive).open("rb") as file:
        installation.api(token, "POST", f"{url}photos/", files={"photos": file})
    installation.api(token, "POST", f"{url}submit/")

    def job():
        return installation.api(token, "GET", url)["job"]

    for stage in ("Sampling video", "Detecting"):
        eventually(lambda: (now := job())["stage"] == stage and now["done"])  # noqa: B023
        children = ["pgrep", "-P", str(installation.server.pid), "-f", "queue vision"]
        os.kill(int(subprocess.check_output(children)), signal.SIGKILL)
    eventually(lambda: job()["state"] == "done")
    for what in ("frames", "defects", "coverage"):
        chainage("export", what, "--out", "whole.csv")
        installation.run("export", what, "--out", "killed.csv")
        whole, killed = (
            read_csv(name).drop(columns="defect", errors="ignore")
            for name in ("whole.csv", "killed.csv")
        )
        assert len(whole)
        assert killed.equals(whole), what
