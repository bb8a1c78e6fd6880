import io
import zipfile

import cv2
import numpy as np
import pytest
from matplotlib import cbook
from PIL import Image

from config.demo.photos import geotagged
from crews.models import Alert
from detection.models import Defect, Detection, Frame
from detection.vision.formats import splits_in
from mining.models import Estimate
from tests.samples import NOW, drive, photo, spot
from tests.sightings import box_round
from twin.models.states import State

PAST = range(30, 102, 3)
POTHOLE, CRACK = ("pothole", 50, 0, 0.7), ("transverse_crack", 90, 0, 2)


@pytest.fixture
def reviewer(signed_in, work_off):
    client = signed_in("manager")

    def post(path, **body):
        response = client.post(f"/api/v1/{path}", body, "application/json")
        assert response.status_code < 300, response.text
        work_off()
        return response.content and response.json()

    def decide(defect, decision, **more):
        box = defect.detections.filter(frame=defect.frame).get()
        return post(f"findings/{box.pk}/decide/", decision=decision, **more)

    client.send, client.decide = post, decide
    client.queue = lambda: client.get("/api/v1/defects/queue/").json()["first"]
    client.alerts = lambda: len(client.get("/api/v1/alerts/").json()["results"])
    return client


def test_the_queue_puts_the_most_consequential_first(camera, reviewer):
    camera.drive(PAST, [CRACK, ("pothole", 70, 0, 0.35), POTHOLE, ("snow", 60, 0, 1)])
    queue = reviewer.queue()
    assert [round(each["offset_m"]) for each in queue] == [50, 70, 90, 60]
    assert queue[-1]["state"] == "suppressed"
    rest = reviewer.get(f"/api/v1/defects/queue/?skip={queue[0]['id']}").json()
    assert (rest["waiting"], rest["first"][0]["id"]) == (3, queue[1]["id"])


def test_rejecting_lifts_the_score_and_the_alert_and_undo_restores_them(
    camera, reviewer, chainage, signed_in
):
    def standing():
        level = State.objects.get(segment__code="001").level
        return Estimate.objects.get().score, level, reviewer.alerts(), len(reviewer.queue())

    camera.drive(PAST, [POTHOLE])
    before = standing()
    chainage("plan", "--years", 1, "--budget", 1000, "--out", "plan.csv")
    plan = f"/plans/{reviewer.get('/api/v1/plans/').json()['results'][0]['id']}/"
    assert "have changed" not in reviewer.get(plan).text
    box = reviewer.decide(Defect.objects.get(), "rejected")
    score, level, *counts = standing()
    assert (score, counts) == (90, [0, 0])
    assert level < before[1]
    assert "have changed" in reviewer.get(plan).text
    assert reviewer.get("/api/v1/defects/").json()["results"] == []
    reviewer.send(f"findings/{box['id']}/undo/")
    assert standing() == before
    assert not Frame.objects.filter(reviewed=True).exists()


def test_adjusting_relabelling_and_adding_are_measured(camera, reviewer):
    frames = camera.drive(PAST, [POTHOLE, CRACK])
    pothole, crack = Defect.objects.order_by("offset_m")
    reviewer.decide(pothole, "accepted", box=box_round(0, 5, 0.25))
    reviewer.decide(crack, "accepted", kind="alligator_crack")
    reviewer.send("findings/", frame=frames[-1].pk, kind="pothole", box=box_round(0, 6, 0.9))
    found = Defect.objects.filter(state="open", confirmed=True).order_by("offset_m")
    assert [each.kind for each in found] == ["pothole", "alligator_crack", "pothole"]
    assert [each.size for each in found] == pytest.approx([0.25, 4, 0.9], rel=0.1)
    assert (reviewer.queue(), found[2].offset_m) == ([], pytest.approx(105, abs=0.2))
    assert set(Estimate.objects.get().deducts) == {"pothole", "alligator_crack"}
    assert (Alert.objects.filter(defect=found[2]).count(), reviewer.alerts()) == (
        1,
        1,
    )  # the shrunken one has gone


def test_what_is_suppressed_counts_only_once_accepted(camera, reviewer):
    camera.drive(PAST, [POTHOLE, ("manhole", 50, 0, 0.8), ("debris", 80, 0, 0.6)])
    assert (Estimate.objects.get().score, reviewer.alerts()) == (90, 0)
    assert {f["void"] for each in reviewer.queue() for f in each["findings"]} == {
        *("", "it is on a manhole", "its class has not been validated")
    }
    for defect in Defect.objects.all():
        reviewer.decide(defect, "accepted")
    assert (Estimate.objects.get().score < 90, reviewer.alerts()) == (True, 2)


def test_decisions_survive_a_newer_model(camera, reviewer):
    lid, third = ("pothole", 70, 0, 0.7), ("pothole", 100, 0, 0.4)
    frames = camera.drive(PAST, [POTHOLE, lid, CRACK])
    first, second, crack = Defect.objects.order_by("offset_m")
    Detection.objects.filter(defect=first).exclude(frame=first.frame).delete()  # it missed these
    reviewer.decide(first, "rejected")
    reviewer.decide(second, "accepted", kind="manhole")
    reviewer.decide(crack, "accepted", kind="alligator_crack")
    reviewer.send("findings/", frame=frames[0].pk, kind="pothole", box=box_round(1, 5, 0.3))

    def standing():
        return list(
            Defect.objects.filter(state="open")
            .order_by("pk")
            .values_list("pk", "kind", "confirmed")
        )

    before = standing()
    moved = [(kind, at_m + 0.1, 0.05, size_m) for kind, at_m, _, size_m in (POTHOLE, lid, CRACK)]
    camera.examine(frames, PAST, [*moved, third], score=0.9)
    assert standing()[:-1] == before
    assert [round(each["offset_m"]) for each in reviewer.queue()] == [100]
    assert reviewer.alerts() == 0
    camera.drive(PAST, [POTHOLE], days=0)  # another day's photos are new evidence
    assert first.pk in [each["id"] for each in reviewer.queue()]


def test_a_repair_is_a_persons_decision(camera, reviewer):
    camera.drive(PAST, [POTHOLE], days=60)
    url = f"defects/{Defect.objects.get().pk}/repair/"
    assert reviewer.post(f"/api/v1/{url}", {"repaired": True}).status_code == 400
    camera.drive(PAST, days=40)
    assert reviewer.send(url, repaired=False)["state"] == "open"
    camera.drive(PAST, days=20)
    assert (reviewer.send(url, repaired=True)["state"], reviewer.alerts()) == ("repaired", 0)
    camera.drive(PAST, [POTHOLE])
    assert list(Defect.objects.order_by("pk").values_list("state", flat=True)) == [
        "repaired",
        "open",
    ]
    assert reviewer.alerts() == 1


@pytest.mark.parametrize("box", [[0.5, 0.5, 0.4, 0.6], [0, 0, 1], [0, 0, 1, 2], ["nan"] * 4, "box"])
def test_a_box_that_is_none_is_refused(camera, reviewer, box):
    body = {"frame": camera.drive([20])[0].pk, "kind": "pothole", "box": box}
    assert reviewer.post("/api/v1/findings/", body, "application/json").status_code == 400


def test_reviewed_photos_export_as_a_set_that_train_reads(chainage, town, tmp_path, reviewer):
    chainage("survey", drive(tmp_path / "day", [20, 40, 60, 500], ["pothole"]))
    Detection.objects.exclude(kind="pothole").delete()
    kept, dropped = Defect.objects.filter(kind="pothole", segment__code="001").order_by("pk")[:2]
    reviewer.decide(kept, "accepted", box=[0.2, 0.7, 0.4, 0.9])
    reviewer.decide(dropped, "rejected")
    frame = Frame.objects.get(segment__code="002")
    reviewer.send("findings/", frame=frame.pk, kind="manhole", box=[0.1, 0.6, 0.2, 0.7])
    assert chainage("export_labels", "--out", "labels.zip")["images"] == 3
    with splits_in(tmp_path / "labels.zip") as (train, val):
        boxes = sorted((each.boxes.round(3).tolist() for each in train.examples), key=len)
        assert boxes == [[], [[0.2, 0.7, 0.4, 0.9]]]
        assert "manhole" in [val.classes[kind] for kind in val.examples[0].classes]
    with pytest.warns(Warning, match="consume"):
        downloaded = b"".join(reviewer.get("/review/labels.zip"))
    assert (
        zipfile.ZipFile(io.BytesIO(downloaded)).namelist()
        == zipfile.ZipFile("labels.zip").namelist()
    )


def detail(jpeg, box):
    image = np.asarray(Image.open(io.BytesIO(jpeg)).convert("L").crop(box), np.float32)
    return cv2.Laplacian(cv2.GaussianBlur(image, (0, 0), 1), cv2.CV_32F).std()


@pytest.mark.parametrize("face_px", [28, 60, 200])
def test_faces_are_blurred_wherever_a_photo_goes(chainage, town, tmp_path, reviewer, face_px):
    portrait = Image.open(cbook.get_sample_data("grace_hopper.jpg"))
    zoom = face_px / 200
    street = Image.open(io.BytesIO(photo(0, 0))).resize((1280, 720))
    street.paste(portrait.resize((round(512 * zoom), round(600 * zoom))), (700, 60))
    face = tuple(
        round(at * zoom) + corner
        for at, corner in zip((190, 150, 340, 310), (700, 60) * 2, strict=True)
    )
    (tmp_path / "one.jpg").write_bytes(original := geotagged(street, *spot(20, 0), NOW))
    chainage("survey", "one.jpg")
    frame, sign = Frame.objects.get(), (20, 12, 280, 44)
    shown = reviewer.get(f"/photos/{frame.pk}.jpg").content
    assert detail(shown, face) < 0.2 * detail(original, face)
    assert detail(shown, sign) > 0.9 * detail(original, sign)
    assert not Image.open(io.BytesIO(shown)).getexif()

    reviewer.send("findings/", frame=frame.pk, kind="face", box=[0.01, 0.01, 0.23, 0.07])
    chainage("export_labels", "--out", "labels.zip")
    exported = zipfile.ZipFile("labels.zip").read(f"images/train/reviewed_{frame.pk}.jpg")
    assert all(detail(exported, box) < 0.2 * detail(original, box) for box in (face, sign))
