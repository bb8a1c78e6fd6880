"""Training, evaluating, running and choosing detectors."""

import io
import json
import shutil
import subprocess
import sys

import numpy as np
import openvino as ov
import pytest
import torch
from PIL import Image

from core.errors import InputError
from detection import weights
from detection.models import Frame
from detection.vision.card import Card, Recipe
from detection.vision.detector import Detector, best_engine
from detection.vision.formats import read_splits
from detection.vision.network import best_device
from detection.vision.on_cpu import OnCpu, converted_folder
from detection.vision.on_gpu import OnGpu
from detection.vision.sky import sky_rows
from detection.vision.training import train
from tests.samples import SHARED, drive, geojson, needs_shared, photo, read_csv, town_features
from tests.stored import sealed_files

NO_WEIGHTS = {".stored", ".json", ".active", ".evaluation"}
ROAD = weights.SHIPPED / "road.safetensors"


def as_voc(data, folder):
    for split, own in zip(("train", "valid"), data, strict=True):
        (folder / split).mkdir(parents=True)
        for each in own.examples:
            shutil.copy(each.path, folder / split)
            box = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>".format(
                *each.boxes[0] * 64
            )
            (folder / split / f"{each.path.stem}.xml").write_text(
                "<annotation><size><width>64</width><height>64</height></size>"
                f"<object><name>D40</name><bndbox>{box}</bndbox></object></annotation>"
            )


def as_coco(data, folder):
    (folder / "annotations").mkdir(parents=True)
    for split, own in zip(("train2026", "val2026"), data, strict=True):
        shutil.copytree(own.examples[0].path.parent, folder / split)
        images = [
            {"id": at, "file_name": e.path.name, "width": 64, "height": 64}
            for at, e in enumerate(own.examples)
        ]
        marks = [
            {"image_id": at, "category_id": 7, "bbox": [*e.boxes[0, :2] * 64, 28, 28]}
            for at, e in enumerate(own.examples)
        ]
        content = {
            "images": images,
            "annotations": marks,
            "categories": [{"id": 7, "name": "Pothole"}],
        }
        (folder / f"annotations/instances_{split}.json").write_text(json.dumps(content))


@pytest.mark.parametrize("write", [as_voc, as_coco])
def test_voc_and_coco_read_as_yolo_does(squares, tmp_path, write):
    write(yolo := read_splits(squares), tmp_path / "other")
    for ours, theirs in zip(read_splits(tmp_path / "other"), yolo, strict=True):
        assert ours.classes == ["pothole"]
        assert [e.path.name for e in ours.examples] == [e.path.name for e in theirs.examples]
        assert np.allclose([e.boxes for e in ours.examples], [e.boxes for e in theirs.examples])


@pytest.mark.parametrize(
    "label", ["7 0.5 0.5 0.1 0.1", "0 32 32 8 8", "0 0.5 0.5 0.1", "0 nan 1 1 1"]
)
def test_a_bad_label_file_is_named(squares, label):
    (squares / "labels/train/train3.txt").write_text(label)
    with pytest.raises(InputError, match="train3"):
        read_splits(squares)


def test_a_folder_of_several_sets_is_not_taken_for_one_of_them(squares, tmp_path):
    shutil.copytree(squares, tmp_path / "more")
    with pytest.raises(InputError, match="Name one of: data, more"):
        read_splits(tmp_path)


def test_train_learns_and_evaluate_reports(chainage, squares, tmp_path, signed_in):
    options = ["--from-scratch", "--size", 64, "--batch", 8, "--epochs", 120, "--attention", "II"]
    trained = chainage("train", "road", squares, *options, "--credit", "Drawn for this test")
    assert trained["map50"] > 0.5
    assert weights.card_in_use("road").credit == "Drawn for this test"
    (squares / "labels/val/val0.txt").write_text("0 0.93 0.93 0.1 0.1")
    scored = chainage("evaluate", "road", squares)
    assert scored["map50"] < trained["map50"]
    assert [each["step"] for each in scored["luminance"]] == [-30, -20, -10, 0, 10, 20, 30]
    assert "val0.png: Missed: square" in scored["mistakes"]
    shown = signed_in("viewer").get(f"/models/road/{weights.weights_in_use('road').stem}/").text
    for report in ((tmp_path / "evaluation.html").read_text(), shown):
        assert all(
            words in report for words in ("ROC", "Confusion", "Luminance -30", "base64,/9j/")
        )


def test_a_fine_tuned_model_is_uploaded_activated_and_applied(
    chainage, town, squares, tmp_path, signed_in, work_off, settings
):
    (squares / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [kerb]")
    out, shipped = tmp_path / "ours.safetensors", Card.beside(ROAD)
    chainage(
        "train", "road", squares, "--out", out, "--epochs", 1, "--batch", 2, "--learning-rate", 1e-6
    )
    card = Card.beside(out)
    assert (card.classes, card.unvalidated) == ([*shipped.classes, "kerb"], shipped.unvalidated)
    assert (shipped.credit in card.credit, card.fused is not None) == (True, True)

    survey = chainage("survey", drive(tmp_path / "day", [20, 40], ["pothole"]))["survey"]
    admin, before = signed_in("admin"), Frame.objects.first().examined_by

    def upload(content):
        first = io.BytesIO(content)
        first.name = out.name
        admin.post("/models/upload/", {"files": [first, out.with_suffix(".json").open("rb")]})
        work_off()
        return admin.get("/models/").text

    assert "not weights and a card" in upload(ROAD.read_bytes())
    assert list(weights.all_weights("road")) == ["shipped"]
    assert "Activate" in upload(out.read_bytes())
    assert weights.weights_in_use("road") == ROAD
    admin.post(f"/models/road/{list(weights.all_weights('road'))[1]}/activate/")
    chainage("rotate_keys", "--shared")
    assert weights.weights_in_use("road").read_bytes() == out.read_bytes()
    assert chainage("survey", "--again", survey)["placed"] == 2
    assert Frame.objects.first().examined_by != before
    assert {each.suffix for each in (settings.HOME / "models").iterdir()} <= NO_WEIGHTS
    assert not any(b"head.cv3" in each for each in sealed_files().values())
    admin.post("/models/road/shipped/activate/")
    assert weights.weights_in_use("road") == ROAD


def test_fine_tuning_starts_from_each_known_classs_own_weights(squares, tmp_path):
    from safetensors.torch import load_file

    out, shipped = tmp_path / "ours.safetensors", Card.beside(ROAD)
    data = read_splits(squares)[0].with_classes(["square", "pothole"])
    train(data, Recipe(size=64, epochs=1, learning_rate=1e-9), out, lambda *progress: None, ROAD)
    ours, theirs = (load_file(path)["head.cv3.0.2.weight"] for path in (out, ROAD))
    assert torch.equal(ours[1], theirs[shipped.classes.index("pothole")])


@pytest.mark.parametrize("loss", ["stock", "paper"])
def test_interrupted_training_resumes_to_the_same_weights(squares, tmp_path, loss):
    data, recipe = (
        read_splits(squares)[0],
        Recipe(pretrained=False, loss=loss, size=64, epochs=3, batch=4),
    )
    whole, parts, steps = tmp_path / "whole.safetensors", tmp_path / "parts.safetensors", []

    def stop_in_the_second_epoch(done, total):
        if done == 3:
            raise KeyboardInterrupt

    train(data, recipe, whole, lambda done, total: None)
    with pytest.raises(KeyboardInterrupt):
        train(data, recipe, parts, stop_in_the_second_epoch)
    train(data, recipe, parts, lambda done, total: steps.append(done))
    assert steps == [3, 4, 5, 6]
    assert parts.read_bytes() == whole.read_bytes()


@pytest.mark.parametrize("native", [False, True])
def test_training_is_channels_last_and_in_bf16_where_the_cpu_has_it(
    squares, tmp_path, monkeypatch, native
):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: native)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    seen = set()

    def note(layer, given, made):
        if isinstance(layer, torch.nn.Conv2d):
            seen.add((made.dtype, made.is_contiguous(memory_format=torch.channels_last)))

    with torch.nn.modules.module.register_module_forward_hook(note):
        recipe = Recipe(pretrained=False, size=64, epochs=1, batch=8)
        train(read_splits(squares)[0], recipe, tmp_path / "a.safetensors", lambda *progress: None)
    assert seen == {(torch.bfloat16 if native else torch.float32, True)}


def test_the_shipped_fast_path_agrees_with_the_batched_torch_path(monkeypatch):
    def in_full_precision(core, model, device, hints):  # bf16 moves a middling score by 0.03
        return compiled(core, model, device, hints | {"INFERENCE_PRECISION_HINT": "f32"})

    compiled = ov.Core.compile_model
    monkeypatch.setattr(ov.Core, "compile_model", in_full_precision)
    assert converted_folder(ROAD).exists()
    pictures = [
        Image.open(io.BytesIO(photo(at, 0, ["pothole", "alligator_crack"]))) for at in range(3)
    ]
    images = [
        np.asarray(p.resize(size))
        for p, size in zip(pictures, [(512, 512)] * 2 + [(960, 540)], strict=True)
    ]
    batched = Detector(ROAD, engine=lambda path: OnGpu(path, "cpu")).stream(
        images, np.asarray, 0.05
    )
    for (_, theirs), ours in zip(batched, Detector(ROAD).find(images, 0.05), strict=True):
        assert ours.scores[0] == pytest.approx(theirs.scores[0], abs=0.01)
        assert np.abs(theirs.boxes - ours.boxes[0]).max(axis=1).min() < 0.02


@pytest.mark.parametrize("shape", [(64, 96), (320, 544)])
def test_boxes_worked_out_in_tiles_equal_those_of_the_whole_map(shape, monkeypatch):
    image = np.asarray(Image.open(io.BytesIO(photo(0, 0, ["pothole"]))).resize(shape[::-1]))
    (scores, ours), (_, theirs) = (e.maps([image])[0] for e in (OnCpu(ROAD), OnGpu(ROAD, "cpu")))
    anchors = np.random.default_rng(0).permutation(len(scores))
    tiled = ours(anchors)
    monkeypatch.setattr("detection.vision.on_cpu.TILE", 1000)
    assert np.abs(tiled - ours(anchors)).max() < 0.13  # two steps of bf16
    assert np.median(np.abs(tiled - theirs(anchors))) < 0.2


def test_cuda_is_chosen_when_present(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: "libcuda.so.1")
    monkeypatch.setattr(OnGpu.__init__, "__defaults__", ("meta",))  # no GPU need be here
    assert (best_device().type, type(best_engine(ROAD))) == ("cuda", OnGpu)


def test_detect_writes_what_passes_with_or_without_fusion(chainage, tmp_path):
    folder = drive(tmp_path / "day", range(20, 200, 20), ["pothole", "transverse_crack"])

    def scores(*options):
        assert chainage("detect", folder, "--out", "boxes.csv", *options)["images"] == 9
        return read_csv("boxes.csv")["score"]

    usual, low = scores(), scores("--min-score", 0.02)
    assert usual.min() >= Card.beside(ROAD).min_score > low.min() >= 0.02
    assert usual.tolist() == low[low >= Card.beside(ROAD).min_score].tolist()
    assert scores("--no-fusion").tolist() != usual.tolist()


def test_skipping_the_sky_leaves_boxes_where_they_were(monkeypatch):
    road = np.array(Image.open(io.BytesIO(photo(0, 0, ["pothole"]))).resize((384, 384)))
    road[:170] = (150, 190, 245)
    assert sky_rows(road) == 160
    detector = Detector(ROAD)
    (skipping,) = detector.find([road])
    monkeypatch.setattr("detection.vision.detector.sky_rows", lambda image: 0)
    assert skipping.boxes[0] == pytest.approx(detector.find([road])[0].boxes[0], abs=0.02)


@pytest.mark.parametrize("bright", [np.s_[:200, 100:130], np.s_[:, 100:250], np.s_[:40], np.s_[:0]])
def test_paint_and_glare_under_a_camera_that_points_down_are_not_sky(bright):
    road = np.random.default_rng(0).integers(70, 110, (384, 384, 3), np.uint8)
    road[bright] = 250
    assert sky_rows(road) == 0


WATCHED = """
import os, sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        open("connections", "a").write(f"{event} {arguments}\\n")
        raise OSError("no network")
sys.addaudithook(watch)
from config.cli import main
main()
"""


@pytest.mark.one_machine
def test_importing_training_and_detecting_open_no_connection(installation, squares, tmp_path):
    # Libraries hold their telemetry back under CI, or if this user has opted out before.
    env = {name: value for name, value in installation.env.items() if name != "CI"}
    env |= {"HOME": str(tmp_path), "YOLO_CONFIG_DIR": str(tmp_path)}
    for command in (
        ["import_network", geojson(tmp_path / "town.geojson", town_features())],
        ["survey", drive(tmp_path / "day", [20])],
        ["train", "road", squares, "--epochs", "1", "--size", "64"],
        ["detect", "day", "--out", "boxes.csv"],
    ):
        subprocess.run([sys.executable, "-c", WATCHED, *command], env=env, cwd=tmp_path, check=True)
    assert not (tmp_path / "connections").exists(), (tmp_path / "connections").read_text()


@needs_shared
def test_the_shipped_detector_scores_what_its_card_says(chainage):
    measured = chainage("evaluate", "road", SHARED / "data/road-damage", "--quick")
    stated = Card.beside(ROAD).validation
    assert measured["damage_map50"] == pytest.approx(stated["damage_map50"], abs=0.01)
    for band in stated["cross_validated"]["reliability"]:
        error = (band["score"] * (1 - band["score"]) / band["findings"]) ** 0.5
        assert band["right"] == pytest.approx(band["score"], abs=3 * error)
