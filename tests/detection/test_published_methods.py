"""The papers' formulas, against values worked out by hand."""

import math
from itertools import islice

import numpy as np
import pytest
import torch
from PIL import Image

from detection.vision import losses
from detection.vision.attention import Cbam
from detection.vision.augment import View, Views
from detection.vision.bigru import CnnBiGru
from detection.vision.bigru_training import augmented, train_opinion
from detection.vision.card import Recipe
from detection.vision.dataset import Dataset, Example
from detection.vision.network import Yolo
from detection.vision.training import batch_of, inverse_frequency


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def test_cbam_follows_equations_1_to_4():
    cbam = Cbam(2).requires_grad_(False)
    cbam.mlp[0].weight[:] = torch.tensor([[1.0, -1.0]])
    cbam.mlp[2].weight[:] = torch.tensor([[0.5], [-1.0]])
    cbam.spatial.weight.zero_()
    cbam.spatial.weight[0, :, 3, 3] = torch.tensor([1.0, -0.5])  # on the mean, and the maximum
    cbam.spatial.weight[0, 0, 3, 4] = 2  # on the mean of the pixel to the right
    # Means (2, 3) give ReLU(-1) = 0, and maxima (4, 3) give 1: the channels get 0.5 and -1.
    a, b = sigmoid(0.5), sigmoid(-1)
    weighed = [[0, 4 * a], [3 * b, 3 * b]]
    means = [1.5 * b, 2 * a + 1.5 * b]
    places = [sigmoid(means[0] - 0.5 * 3 * b + 2 * means[1]), sigmoid(means[1] - 0.5 * 4 * a)]
    result = cbam(torch.tensor([[[[0.0, 4.0]], [[3.0, 3.0]]]]))
    assert result[0, :, 0].numpy() == pytest.approx(np.multiply(weighed, places), abs=1e-6)


@pytest.mark.parametrize(
    ("attention", "places"),
    [("none", []), ("I", ["pool"]), ("II", ["refine.0", "refine.1", "refine.2"])],
)
def test_cbam_replaces_sppf_or_precedes_the_head(attention, places):
    model = Yolo(Recipe(attention=attention), 2)
    blocks = {name: each for name, each in model.neck.named_modules() if isinstance(each, Cbam)}
    assert list(blocks) == places
    model(torch.randint(256, (2, 64, 64, 3), dtype=torch.uint8))["scores"].sum().backward()
    assert all(each.spatial.weight.grad.any() for each in blocks.values())


TRUTH, FOUND = torch.tensor([[0.0, 0, 30, 40]]), torch.tensor([[10.0, 0, 40, 10]])


def test_the_location_term():
    # The centres differ by (10, -15) px, in cells of 10 by 20; only the heights differ.
    expected = 1**2 + 0.75**2 + (math.sqrt(10 / 140) - math.sqrt(40 / 140)) ** 2
    assert losses.location_loss(FOUND, TRUTH, torch.tensor([70, 140])) == pytest.approx(expected)


def test_the_confidence_target_and_term():
    target = 200 / 1300 * math.exp(-4 * (10**2 + 15**2) / 50**2)
    assert losses.weighted_iou(FOUND, TRUTH).item() == pytest.approx(target, rel=1e-5)
    scores, wanted = torch.tensor([[0.7, 0.1], [0.2, 0.9]]), torch.tensor([[0.5, 0], [0, 0]])
    labelled = torch.tensor([[1, 1], [1, 0]])
    loss = losses.confidence_loss(scores, wanted, torch.tensor([True, False]), labelled)
    assert loss == pytest.approx(0.2**2 + 0.1**2 + 0.5 * 0.2**2)


@pytest.mark.parametrize("gamma", [0, 2])
def test_the_class_term_with_weights_smoothing_and_focus(gamma):
    chances, weights, smoothed = [0.5, 0.3, 0.2], [2, 1, 4], [0.95, 0.025, 0.025]
    terms = zip(chances, weights, smoothed, strict=True)
    expected = -sum(w * (1 - p) ** gamma * y * math.log(p) for p, w, y in terms)
    logits = torch.tensor([chances]).log()
    loss = losses.class_loss(logits, torch.tensor([0]), torch.tensor(weights), gamma)
    assert loss == pytest.approx(expected, rel=1e-5)
    assert inverse_frequency(np.array([0, 0, 0, 1]), 2).tolist() == pytest.approx([2 / 3, 2])


@pytest.fixture
def marks(tmp_path):
    """A red bar lying down on blue, and a red bar standing up on green."""
    examples = []
    for source, colour, box, kind in (
        ("a", 2, (80, 150, 240, 190), 1),
        ("b", 1, (150, 60, 190, 260), 0),
    ):
        pixels = np.zeros((300, 400, 3), np.uint8)
        pixels[..., colour] = 255
        pixels[box[1] : box[3], box[0] : box[2]] = (255, 0, 0)
        Image.fromarray(pixels).save(path := tmp_path / f"{source}.png")
        examples.append(Example(path, np.array([box]) / ([400, 300] * 2), np.array([kind]), source))
    classes = ["longitudinal_crack", "transverse_crack", "manhole"]
    return Dataset(classes, examples, unlabelled={"a": ["manhole"]}, overhead=["b"])


@pytest.mark.parametrize("seed", range(8))
def test_boxes_stay_on_their_objects_through_mosaic_cutmix_crop_and_jitter(marks, seed):
    views = Views(marks, 160)
    for view in islice(views.mosaics(np.random.default_rng(seed)), 20):
        brightest = np.where(np.ptp(view.pixels, axis=2) > 60, view.pixels.argmax(axis=2), -1)
        red, boxed = brightest == 0, np.zeros((160, 160), bool)
        for left, top, right, bottom in view.boxes.round().astype(int):
            boxed[top:bottom, left:right] = True
            inside = red[top:bottom, left:right]
            assert all(
                edge.any() for edge in (inside[:2], inside[-2:], inside[:, :2], inside[:, -2:])
            )
        assert (red & ~boxed).mean() < 0.04  # slivers go unlabelled
        manholes_count = views.labelled[view.labelled][..., 2]
        assert manholes_count[brightest == 1].all()
        assert not manholes_count[brightest == 2].any()


def test_turning_an_overhead_photo_turns_the_kind_of_crack(marks):
    view = View(
        np.zeros((8, 6, 3), np.uint8), np.array([[1, 0, 2, 8]]), np.array([0]), np.zeros((8, 6))
    )
    turned = view.transposed(Views(marks, 64).turned)
    assert (turned.boxes.tolist(), turned.classes.tolist()) == ([[0, 1, 8, 2]], [1])


@pytest.mark.parametrize("name", ["stock", "paper"])
@pytest.mark.parametrize("source", [0, 1])
def test_a_class_that_a_source_did_not_label_is_not_taught_as_background(marks, name, source):
    model = Yolo(Recipe(), 3)
    loss = losses.StockLoss(model) if name == "stock" else losses.PaperLoss(model, torch.ones(3), 0)
    views = Views(Dataset(marks.classes, [marks.examples[source]], marks.unlabelled), 96)
    mosaics = list(islice(views.mosaics(np.random.default_rng(0)), 2))
    images, targets = batch_of(mosaics, views, torch.device("cpu"))
    outputs = model(images)
    (gradient,) = torch.autograd.grad(loss(outputs, targets), outputs["scores"])
    taught = (gradient != 0).float().mean(dim=(0, 2))
    assert taught[:2].tolist() == [1, 1]
    on_labels = 10 * len(targets.boxes) / gradient[:, 0].numel()  # ten anchors stand for each
    assert taught[2] == 1 if source else 0 < taught[2] <= on_labels


def test_the_cnn_bigru_has_the_published_shape():
    model, steps = CnnBiGru().eval(), []
    model.gru.register_forward_hook(lambda _, given, made: steps.extend([given[0], made[0]]))
    assert model(torch.zeros(5, 128, 128, 3, dtype=torch.uint8)).shape == (5, 4)
    assert [each.shape for each in steps] == [(5, 16, 16 * 64), (5, 16, 256)]  # a step a row
    layers = [type(layer).__name__ for layer in model.cnn[2]]
    assert layers == ["Conv2d", "ReLU", "BatchNorm2d", "MaxPool2d"]
    gru = 2 * 3 * 128 * ((1024 + 128 + 2) + (256 + 128 + 2))
    cnn = sum((9 * before + 3) * after for before, after in ((3, 16), (16, 32), (32, 64)))
    assert sum(each.numel() for each in model.parameters()) == cnn + gru + 4097 * 64 + 65 * 4


def test_a_mixed_crops_target_is_each_parts_share():
    chance, mixed = np.random.default_rng(0), 0
    images = torch.arange(4, dtype=torch.uint8).view(4, 1, 1, 1).expand(4, 128, 128, 3)
    for _ in range(40):
        crops, targets = augmented(images, torch.eye(4), chance)
        shares = torch.stack(
            [each.flatten().bincount(minlength=4) / each.numel() for each in crops]
        )
        assert targets.numpy() == pytest.approx(shares.numpy(), abs=1e-6)
        mixed += bool(targets.max() < 1)
    assert mixed > 2


def test_the_cnn_bigru_learns():
    verdicts = np.arange(72) % 2
    crops = np.random.default_rng(0).integers(100, 140, (72, 128, 128, 3), np.uint8)
    crops[verdicts == 1, 56:72] = 0
    model = train_opinion(crops[:64], verdicts[:64], 8, lambda *progress: None)
    assert model(torch.from_numpy(crops[64:])).argmax(1).tolist() == verdicts[64:].tolist()
