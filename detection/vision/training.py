"""Fits a detector. The validation split plays no part: the last steps' average is kept."""

import math
from collections.abc import Callable
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load
from torch import Tensor
from torch.optim.swa_utils import AveragedModel
from torch.utils._pytree import tree_map

from core.errors import InputError
from detection.vision.augment import View, Views
from detection.vision.card import Card, Recipe, fingerprint
from detection.vision.dataset import Dataset
from detection.vision.losses import PaperLoss, StockLoss, Targets
from detection.vision.network import Yolo, best_device, reduced_precision
from detection.vision.saved import save_networks
from detection.vision.scaling import STRIDES

BACKBONE_RATE_SHARE = 0.4
WARM_UP_SHARE = 0.03
GENTLE_FROM = 0.8  # of the epochs
AVERAGED_SHARE = 0.1  # of all steps


def train(
    data: Dataset,
    recipe: Recipe,
    weights: Path,
    report: Callable[[int, int], None],
    start: Path | None = None,
) -> Card:
    """Write the weights and their card. An interrupted run resumes from its last whole epoch."""
    torch.manual_seed(recipe.seed)
    device, model = best_device(), _first_model(data.classes, recipe, start)
    model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    views = Views(data, recipe.size, recipe.track)
    steps = math.ceil(len(data.examples) / recipe.batch)
    total = steps * recipe.epochs
    average = AveragedModel(model, avg_fn=_running_mean(total), use_buffers=True)
    optimiser = _optimiser(model, recipe)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: _rate(step / total))
    loss, kinds = StockLoss(model), np.concatenate([example.classes for example in data.examples])
    if recipe.loss == "paper":
        loss = PaperLoss(model, inverse_frequency(kinds, len(data.classes)), recipe.focal)

    parts: tuple[Any, ...] = (model, average, optimiser, schedule)
    checkpoint = checkpoint_of(weights)
    labels = [
        (each.path.name, each.boxes.tolist(), each.classes.tolist()) for each in data.examples
    ]
    run = [asdict(recipe), data.classes, labels, start and fingerprint(start)]
    if (
        checkpoint.exists()
        and (saved := torch.load(checkpoint, "cpu", weights_only=True))["run"] == run
    ):
        for part, state in zip(parts, saved["states"], strict=True):
            part.load_state_dict(state)

    for epoch in range(schedule.last_epoch // steps, recipe.epochs):
        chance = np.random.default_rng([recipe.seed, epoch])
        mosaics = views.mosaics(chance, gentle=epoch >= GENTLE_FROM * recipe.epochs)
        for _ in range(steps):
            images, targets = batch_of(list(islice(mosaics, recipe.batch)), views, device)
            optimiser.zero_grad()
            with reduced_precision(device):
                outputs = model(images)
            loss(tree_map(Tensor.float, outputs), targets).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 10.0)
            optimiser.step()
            schedule.step()
            average.update_parameters(model)
            report(schedule.last_epoch, total)
        partial = checkpoint.with_suffix(".partial")
        torch.save({"run": run, "states": [part.state_dict() for part in parts]}, partial)
        partial.replace(checkpoint)

    save_networks(weights, average.module)
    counts = np.bincount(kinds, minlength=len(data.classes)).tolist()
    card = Card(
        data.classes, recipe, len(data.examples), dict(zip(data.classes, counts, strict=True))
    )
    card.save_beside(weights)
    return card


def checkpoint_of(weights: Path) -> Path:
    """It outlasts `train`, so that a stop in the steps after it costs no epochs."""
    return weights.with_suffix(".checkpoint")


def inverse_frequency(kinds: np.ndarray, classes: int) -> Tensor:
    """Weights that average 1 over the labels."""
    counts = np.bincount(kinds, minlength=classes)
    return torch.tensor(len(kinds) / max(int(np.count_nonzero(counts)), 1) / counts.clip(1)).float()


def batch_of(mosaics: list[View], views: Views, device: torch.device) -> tuple[Tensor, Targets]:
    corners = np.concatenate([view.boxes for view in mosaics]) / views.size
    low, high = corners[:, :2], corners[:, 2:]
    boxes = np.column_stack(
        [
            np.repeat(range(len(mosaics)), [len(view.classes) for view in mosaics]),
            np.concatenate([view.classes for view in mosaics]),
            (low + high) / 2,
            high - low,
        ]
    )
    cells = np.s_[STRIDES[0] // 2 :: STRIDES[0]]
    labelled = views.labelled[np.stack([view.labelled[cells, cells] for view in mosaics])]
    images = np.stack([view.pixels for view in mosaics])
    return torch.from_numpy(images).to(device), Targets(
        torch.from_numpy(boxes).float().to(device), torch.from_numpy(labelled).to(device)
    )


def _first_model(classes: list[str], recipe: Recipe, start: Path | None) -> Yolo:
    try:
        model = Yolo(recipe, len(classes), pretrained=recipe.pretrained and not start)
    except (RuntimeError, OSError) as error:
        raise InputError(f"Cannot load the backbone {recipe.backbone}: {error}") from error
    if start:
        _carry_over(model, classes, start)
    if recipe.frozen == "backbone":
        model.backbone.requires_grad_(False)
    elif recipe.pretrained:
        _freeze_stem(model)
    return model


def _carry_over(model: Yolo, classes: list[str], start: Path) -> None:
    """Take every layer that both networks have, and the outputs of the classes that both know."""
    known, fresh = Card.beside(start).classes, model.state_dict()
    outputs = {branch[-1] for branch in model.head.cv3}
    scoring = {name for name, layer in model.named_modules() if layer in outputs}
    for name, value in load(start.read_bytes()).items():
        if name.rpartition(".")[0] in scoring:
            for kind in set(known) & set(classes):
                fresh[name][classes.index(kind)] = value[known.index(kind)]
        elif name in fresh:
            fresh[name].copy_(value)


def _freeze_stem(model: Yolo) -> None:
    """The layers down to a quarter scale cost the most to train, and change the least."""
    stem = next(level for level in model.backbone.feature_info.info if level["reduction"] == 4)
    last = list(model.backbone.get_submodule(stem["module"]).parameters())[-1]
    for parameter in model.backbone.parameters():
        parameter.requires_grad = False
        if parameter is last:
            return


def _optimiser(model: Yolo, recipe: Recipe) -> torch.optim.Optimizer:
    groups = [
        {
            "params": [p for p in part.parameters() if p.requires_grad and (p.ndim > 1) == decays],
            "lr": recipe.learning_rate * share,
            "weight_decay": 0.05 * decays,
        }
        for part, share in ((model.backbone, BACKBONE_RATE_SHARE), (model.neck, 1), (model.head, 1))
        for decays in (True, False)
    ]
    return torch.optim.AdamW(groups, fused=True)


def _rate(progress: float) -> float:
    return min(0.02 + progress / WARM_UP_SHARE, 1.0, 0.02 + 1.4 * (1 - progress))


def _running_mean(total_steps: int) -> Callable[[Tensor, Tensor, Tensor | int], Tensor]:
    def blend(mean: Tensor, latest: Tensor, count: Tensor | int) -> Tensor:
        window = max(1.0, min(int(count) / 10, total_steps * AVERAGED_SHARE))
        return mean.lerp(latest, 1 / window) if latest.is_floating_point() else latest

    return blend
