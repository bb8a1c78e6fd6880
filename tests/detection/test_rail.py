import io
import subprocess
import sys
import zipfile
from datetime import date

import cv2
import numpy as np
import pytest
import yaml
from django.core.management import CommandError
from django.db import transaction
from PIL import Image

from assets.models import Segment
from core import jobs
from detection import defects, weights
from detection.classes import CLASSES
from detection.findings import boxes_of
from detection.footage.quality import why_unfit
from detection.models import Defect, Frame, Survey
from detection.vision.augment import View
from detection.vision.boxes import Findings
from detection.vision.card import Card, Recipe
from detection.vision.formats import read_splits
from detection.vision.looks import Look, averaged
from detection.vision.rules import USUAL
from recipes import rail_data
from tests.samples import NETWORKS, SHARED, geojson, needs_shared, read_csv, town_features

PHOTOS = SHARED / "data/rail-and-sensors/images"
CARD = Card(CLASSES["rail"], Recipe(), 0, unvalidated=["rail_break", "weld"])
HOLE, PLATE = [0.4, 0.5, 0.47, 0.57], [0.1, 0.4, 0.9, 0.7]


@pytest.fixture
def see(chainage, tmp_path):
    """Stores boxes as if the detectors had found them, some metres along a line."""
    line = town_features()[0]
    line["properties"] = {"id": "a", "route": "420000", "track": "V2"}
    line["properties"] |= {"from": "012+000", "to": "012+400"}
    chainage("import_network", geojson(tmp_path / "line.geojson", [line]), "--mode", "rail")
    survey = Survey.objects.create(mode="rail")

    def store(offset_m, *boxes):
        place = {"segment": Segment.objects.get(), "offset_m": offset_m, "date": date(2026, 5, 1)}
        frame = Frame.objects.create(survey=survey, width=9, height=9, **place)
        kinds = np.array([CARD.classes.index(kind) for kind, _ in boxes])
        found = Findings(np.array([box for _, box in boxes]), np.full(len(boxes), 0.8), kinds)
        with jobs.run_here(), transaction.atomic():
            return defects.record([frame], boxes_of(frame, found, CARD, USUAL))[0]

    return store


def test_a_finding_shows_its_place_both_branches_boxes_and_its_rule(see, signed_in, chainage):
    viewer, nut = signed_in("viewer"), see(100, ("missing_nut", HOLE), ("fishplate", PLATE))
    alone = see(200, ("missing_nut", HOLE), ("joint", PLATE))
    page = viewer.get(f"/defects/{nut.pk}/").text
    for words in ("420000", "V2", "012+101", "missing nut 80%", "fishplate 80%", "that it needs"):
        assert words in page
    page = viewer.get(f"/defects/{alone.pk}/").text
    for words in ("Suppressed: it needs a fishplate", "missing nut 80%", "joint 80%"):
        assert words in page
    for track, ids in (("V2", [nut.pk]), ("V1", [])):
        listed = viewer.get(f"/api/v1/defects/?route=420000&track={track}").json()["results"]
        assert [each["id"] for each in listed] == ids
    chainage("export", "defects", "--out", "defects.csv")
    (row,) = read_csv("defects.csv").to_dict("records")
    assert (row["track"], row["chainage"]) == ("V2", pytest.approx(12_101, abs=1))


def test_a_finding_sent_to_review_counts_and_goes_up_the_queue(see, signed_in):
    plain = see(100, ("surface_defect", HOLE))
    on_a_weld = see(200, ("surface_defect", HOLE), ("weld", PLATE))
    assert on_a_weld.state == Defect.State.OPEN
    queue = signed_in("manager").get("/api/v1/defects/queue/").json()["first"]
    assert [each["id"] for each in queue] == [on_a_weld.pk, plain.pk]


def test_a_rail_finding_is_relabelled_only_as_a_rail_class(see, signed_in):
    manager, box = signed_in("manager"), see(100, ("rail_break", HOLE)).detections.get()
    url = f"/api/v1/findings/{box.pk}/decide/"
    for kind, status in (("pothole", 400), ("surface_defect", 200)):
        assert manager.post(url, {"decision": "accepted", "kind": kind}).status_code == status
    assert Defect.objects.values_list("kind", "state").get() == ("surface_defect", "open")


def test_a_frame_that_lights_only_the_rail_is_fit_but_a_black_one_is_not():
    frame = np.random.default_rng(0).integers(0, 6, (400, 400, 3), np.uint8)
    assert "too dark" in why_unfit(frame, "rail")
    frame[:, 170:230] = np.random.default_rng(1).integers(40, 90, (400, 60, 1))
    assert (why_unfit(frame, "rail"), "too dark" in why_unfit(frame, "road")) == ("", True)


def test_each_branch_is_fine_tuned_on_its_own_classes(chainage, squares, tmp_path):
    (squares / "data.yaml").write_text(
        "train: images/train\nval: images/val\nnames: [intact_fishplate, Missing bolt, damage, gap]"
    )
    assert read_splits(squares)[0].classes == [
        "fishplate",
        "missing_nut",
        "surface_defect",
        "joint",
    ]
    quick = ["--epochs", 1, "--size", 64]
    with pytest.raises(CommandError, match="no labelled box for rail"):
        chainage("train", "rail", squares, *quick)
    before = weights.branches("rail")
    chainage("train", "rail-context", squares, *quick)
    defect_branch, context = weights.branches("rail")
    assert (defect_branch, context.parent) == (before[0], weights.own_folder())
    card, shipped = Card.beside(context), Card.beside(before[1])
    assert (card.classes, card.training_boxes["fishplate"]) == (shipped.classes, 8)


@needs_shared
def test_the_shipped_branches_score_what_their_cards_say_in_the_papers_tables(chainage, tmp_path):
    rail_data.main(PHOTOS, tmp_path / "rail")
    for model in ("rail_context", "rail"):
        measured = chainage("evaluate", model, "rail", "--quick")
        stated = weights.card_in_use(model).validation
        assert measured["damage_map50"] == pytest.approx(stated["damage_map50"], abs=0.02)
    assert [each["attention"] for each in measured["variants"]] == ["none", "I", "II"]
    assert len({each["parameters"] for each in measured["variants"]}) == 3
    own = {each["attention"]: each for each in measured["variants"]}
    rows = {row["fusion"]: row for row in own[weights.card_in_use("rail").recipe.attention]["rows"]}
    assert list(rows) == ["none", "per image", "by box"]
    assert rows["by box"]["precision"] > rows["none"]["precision"] > 0.6
    assert measured["classes"]["fishplate"]["boxes"] == 18  # failed ones too
    assert "Attention and fusion" in (tmp_path / "evaluation.html").read_text()


@needs_shared
def test_real_photos_on_the_sncf_network_end_in_a_plan(chainage, signed_in):
    network, photos = NETWORKS / "converted/sncf_ouest_cp1252.zip", PHOTOS / "track_closeups"
    make = [sys.executable, SHARED / "tools/make_survey.py", network, photos / "images/val"]
    subprocess.run([*make, "run", "--id", "code_ligne"], check=True)
    columns = [f"--column={pair}" for pair in ("route=code_ligne", "from=pkd", "to=pkf")]
    chainage("import_network", network, "--mode", "rail", *columns)
    assert chainage("survey", "run", "--mode", "rail")["placed"] == 46
    chainage("export", "defects", "--out", "defects.csv")
    found, truth = read_csv("defects.csv"), read_csv("run.truth.csv")
    assert {"defective_fastener", "missing_nut"} <= set(found["class"])
    assert set(found["route"].astype(int)) == set(truth["segment"].astype(int))

    chainage("plan", "--years", 5, "--budget", 500_000, "--out", "plan.csv")
    plan = read_csv("plan.csv")
    assert set(plan["mode"]) == {"rail"}
    assert set(plan["segment"]) & set(found["segment"])

    box = Defect.objects.filter(kind="missing_nut").first().detections.first()
    signed_in("manager").post(f"/api/v1/findings/{box.pk}/decide/", {"decision": "accepted"})
    chainage("export_labels", "--mode", "rail", "--out", "labels.zip")
    with zipfile.ZipFile("labels.zip") as labels:
        assert [*yaml.safe_load(labels.read("data.yaml"))["names"].values()] == CLASSES["rail"]
        photo = next(name for name in labels.namelist() if name.endswith(".jpg"))
        assert Image.open(io.BytesIO(labels.read(photo))).size == (640, 640)


def test_looks_are_turned_back_and_averaged_with_a_miss_as_zero():
    def one(score, box):
        return Findings(np.array([box]), np.array([score]), np.array([2]))

    upside_down = Look(down=-1).undone(one(0.2, [0.1, 0.5, 0.4, 0.8]))
    found = averaged([one(0.6, [0.1, 0.2, 0.3, 0.5]), upside_down, one(0.3, [0.6, 0.6, 0.9, 0.9])])
    assert found.scores == pytest.approx([0.8 / 3, 0.1])
    assert found.boxes[0] == pytest.approx([0.1, 0.2, 0.325, 0.5])
    assert len(averaged([found[found.scores > 1]] * 4).scores) == 0


def test_a_tilted_view_keeps_its_box_on_the_thing():
    pixels = np.zeros((200, 200, 3), np.uint8)
    cv2.ellipse(pixels, (70, 90), (40, 15), 0, 0, 360, (255,) * 3, -1)
    view = View(pixels, np.array([[30.0, 75, 110, 105]]), np.array([0]), pixels[..., 0])
    for degrees in (-30, 10, 45):
        tilted = view.rotated(degrees)
        rows, columns = np.nonzero(tilted.pixels[..., 0] > 200)
        ends = [columns.min(), rows.min(), columns.max(), rows.max()]
        assert tilted.boxes[0] == pytest.approx(ends, abs=1.5)
