"""Fits the second opinion: on true boxes, and on the detector's own false alarms as "apt"."""

import copy
import math

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot

from core.errors import InputError
from detection.vision.bigru import CnnBiGru
from detection.vision.boxes import Pixels, area, shared_area
from detection.vision.dataset import Dataset
from detection.vision.detector import WORTH_A_LOOK, Detector
from detection.vision.evaluation import Report
from detection.vision.fusion import VERDICTS, verdict_for
from detection.vision.network import best_device, reduced_precision
from detection.vision.scaling import CROP_PX, crop
from detection.vision.training import inverse_frequency

LEARNING_RATE, BATCH = 0.001, 32
SMOOTHING = 0.1
MIXED = 0.1  # the share of batches for each of CutMix and Mosaic
PATIENCE = 3
HELD_OUT_EVERY, HELD_OUT_BLOCK = 10, 20
MOST_PHOTOS, MOST_ALARMS = 5000, 3
ON_A_LABEL = 0.2
WOBBLE = 0.08  # of a true box's sides, as a detector's boxes do


def crops_for(detector: Detector, data: Dataset, report: Report) -> tuple[Pixels, np.ndarray]:
    """In the order of their photos, with each one's verdict."""
    examples, chance = (
        data.examples[:: len(data.examples) // MOST_PHOTOS + 1],
        np.random.default_rng(0),
    )
    size, crops, verdicts = detector.card.recipe.size, [], []
    stream = detector.stream(examples, lambda each: each.pixels(size), WORTH_A_LOOK, fused=False)
    for done, (example, found) in enumerate(stream, 1):
        if isinstance(found, InputError):
            raise found
        shared = shared_area(found.boxes, example.boxes)
        least = np.minimum(area(found.boxes)[:, None], area(example.boxes))
        false = (shared <= ON_A_LABEL * least).all(axis=1)
        alarms = found.boxes[false & data.labelled_in(example.source)[found.classes]][:MOST_ALARMS]
        sides = np.tile(example.boxes[:, 2:] - example.boxes[:, :2], 2)
        truths = example.boxes + sides * chance.uniform(-WOBBLE, WOBBLE, sides.shape)
        image = example.pixels(size)
        crops += [crop(image, box) for box in (*truths, *alarms)]
        verdicts += [verdict_for(data.classes[kind]) for kind in example.classes] + [0] * len(
            alarms
        )
        report("Collecting crops", done, len(examples))
    return np.array(crops), np.array(verdicts, int)


def train_opinion(
    crops: Pixels, verdicts: np.ndarray, epochs: int, report: Report, start: CnnBiGru | None = None
) -> CnnBiGru:
    """Keeps the epoch with the least loss on crops that are held out of these."""
    torch.manual_seed(0)
    chance, device = np.random.default_rng(0), best_device()
    model = (start or CnnBiGru()).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.Adam(model.parameters(), LEARNING_RATE, fused=True)
    weights = inverse_frequency(verdicts, len(VERDICTS)).to(device)
    block = min(HELD_OUT_BLOCK, len(crops) // HELD_OUT_EVERY + 1)
    held_out = np.arange(len(crops)) // block % HELD_OUT_EVERY == 0
    steps = math.ceil((~held_out).sum() / BATCH)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps * epochs)

    def loss(images: Tensor, targets: Tensor) -> Tensor:
        with reduced_precision(device):
            logits = model(images.to(device))
        return cross_entropy(logits.float(), targets.to(device), weights, label_smoothing=SMOOTHING)

    def batch(rows: np.ndarray) -> tuple[Tensor, Tensor]:
        targets = one_hot(torch.from_numpy(verdicts[rows]), len(VERDICTS)).float()
        return torch.from_numpy(crops[rows]), targets

    best, least, best_epoch = model, math.inf, 0
    for epoch in range(epochs):
        model.train()
        for rows in np.array_split(chance.permutation(np.flatnonzero(~held_out)), steps):
            optimiser.zero_grad()
            loss(*augmented(*batch(rows), chance)).backward()
            optimiser.step()
            schedule.step()
            report("Training the second opinion", schedule.last_epoch, steps * epochs)
        model.eval()
        with torch.inference_mode():
            parts = np.array_split(np.flatnonzero(held_out), held_out.sum() // BATCH + 1)
            total = sum(float(loss(*batch(rows))) * len(rows) for rows in parts)
        if total < least:
            best, least, best_epoch = copy.deepcopy(model), total, epoch
        elif epoch - best_epoch >= PATIENCE:
            break
    return best


def augmented(
    images: Tensor, targets: Tensor, chance: np.random.Generator
) -> tuple[Tensor, Tensor]:
    """Mirrored, and now and then mixed. A mix's target is each part's by its share of the area."""
    images = images.flip([axis for axis in (1, 2) if chance.random() < 0.5])
    if chance.random() < 0.5:
        images = images.transpose(1, 2).contiguous()
    draw, (y, x) = chance.random(), chance.integers(CROP_PX // 4, 3 * CROP_PX // 4, 2)
    windows = []
    if draw < MIXED:
        top, left = chance.integers(0, [CROP_PX - y, CROP_PX - x])
        windows = [np.s_[:, top : top + y, left : left + x]]
    elif draw < 2 * MIXED:
        windows = [np.s_[:, :y, x:], np.s_[:, y:, :x], np.s_[:, y:, x:]]
    mixed, wanted = images.clone(), targets.clone()
    for shift, window in enumerate(windows, 1):
        mixed[window] = images.roll(shift, 0)[window]
        wanted += mixed[window][0, ..., 0].numel() / CROP_PX**2 * (targets.roll(shift, 0) - targets)
    return mixed, wanted
