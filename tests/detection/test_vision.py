from pathlib import Path

import numpy as np
import pytest
from django.core.management import CommandError
from PIL import Image

from detection.vision.augment import random_view
from detection.vision.boxes import Findings
from detection.vision.card import Card, Recipe
from detection.vision.dataset import Dataset, Example, read_dataset
from detection.vision.ground import footprints
from detection.vision.scoring import average_precision, score
from detection.weights import SHIPPED, weights_in_use
from tests.samples import SHARED, needs_shared


@pytest.fixture
def squares(tmp_path):
    """Labelled pictures of a white square on black."""
    chance = np.random.default_rng(0)
    for split in ("train", "val"):
        for kind in ("images", "labels"):
            (tmp_path / "data" / kind / split).mkdir(parents=True)
        for at in range(8):
            x, y = chance.integers(4, 30, 2)
            pixels = np.zeros((64, 64, 3), np.uint8)
            pixels[y : y + 28, x : x + 28] = 255
            Image.fromarray(pixels).save(tmp_path / f"data/images/{split}/{at}.png")
            label = f"0 {(x + 14) / 64} {(y + 14) / 64} {28 / 64} {28 / 64}"
            (tmp_path / f"data/labels/{split}/{at}.txt").write_text(label)
    (tmp_path / "data/data.yaml").write_text(
        "train: images/train\nval: images/val\nnames: [square]"
    )
    return tmp_path / "data"


@pytest.mark.parametrize("seed", range(30))
def test_boxes_stay_on_their_objects_in_every_view(seed):
    image = np.zeros((300, 400, 3), np.uint8)
    image[90:210, 80:200] = 255
    box, chance = np.array([[0.2, 0.3, 0.5, 0.7]]), np.random.default_rng(seed)
    view, boxes, _ = random_view(image, box, np.array([0]), 128, chance)
    rows, columns = np.nonzero(view.min(axis=2) > 165)
    seen = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    assert boxes[0] * 128 == pytest.approx(seen, abs=2)


def test_sizes_follow_the_perspective_even_if_the_camera_points_down():
    # 4 m ahead of a 60 degree camera 1.3 m up, a metre spans 0.2165 of the frame.
    ahead = footprints(np.array([[0.5, 0.7215, 0.7165, 0.7415]]), aspect=1)
    assert (ahead.ahead_m[0], ahead.width_m[0]) == pytest.approx((4, 1), abs=0.01)
    assert footprints(np.array([[0.45, 0.2, 0.55, 0.3]]), aspect=1).width_m[0] < 0.5


def test_average_precision_matches_a_worked_example():
    # Recall reaches 0.25 at precision 1, then 0.75 at 3/4, and never more.
    expected = (26 * 1 + 50 * 0.75) / 101
    assert average_precision(np.array([1, 0, 1, 1, 0]), labelled=4) == pytest.approx(expected)


def test_a_label_is_found_once_and_only_by_its_own_class():
    box = np.array([[0.1, 0.1, 0.5, 0.5]])
    data = Dataset(["a", "b"], [Example(Path(), box, np.array([0]))])
    found = Findings(np.repeat(box, 3, 0), np.array([0.9, 0.8, 0.7]), np.array([1, 0, 0]))
    own = score(data, [found], min_score=0.5)["classes"]
    assert own == {"a": {"boxes": 1, "ap50": 1, "ap50_95": 1, "precision": 0.5, "recall": 1}}


def test_train_learns_and_its_weights_come_into_use(chainage, squares):
    options = ["--from-scratch", "--size", 64, "--batch", 8, "--epochs", 90]
    trained = chainage("train", "road", squares, *options, "--credit", "Drawn for this test")
    assert trained["map50"] > 0.5
    assert Card.beside(weights_in_use("road")).credit == "Drawn for this test"
    assert chainage("evaluate", "road", squares)["map50"] == trained["map50"]


def test_interrupted_training_resumes_to_the_same_weights(squares, tmp_path):
    from detection.vision.training import train

    data, recipe = (
        read_dataset(squares, "train"),
        Recipe(pretrained=False, size=64, epochs=3, batch=4),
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


def test_cuda_is_chosen_when_present_and_the_network_follows_its_device(monkeypatch):
    import torch

    from detection.vision.network import Yolo, best_device

    # The meta device stands in for a GPU: it too refuses a tensor left on the CPU.
    model = Yolo(Recipe().backbone, 2).eval().to("meta")
    predictions, _ = model(torch.zeros(1, 64, 64, 3, dtype=torch.uint8, device="meta"))
    assert (predictions.device.type, predictions.shape) == ("meta", (1, 6, 84))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert best_device().type == "cuda"


def test_a_bad_label_file_is_named(chainage, squares):
    (squares / "labels/train/3.txt").write_text("7 0.5 0.5 0.1 0.1")
    with pytest.raises(CommandError, match=r"3\.txt"):
        chainage("train", "road", squares)


@needs_shared
def test_the_shipped_detector_scores_what_its_card_says(chainage):
    measured = chainage("evaluate", "road", SHARED / "data/road-damage")["map50"]
    assert measured >= 0.25
    assert measured == pytest.approx(
        Card.beside(SHIPPED / "road.safetensors").validation["map50"], abs=0.003
    )
