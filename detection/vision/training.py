"""Fits a detector. The validation split plays no part: the last epoch's average is kept."""

import math
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.optim.swa_utils import AveragedModel
from ultralytics.utils.loss import v8DetectionLoss

from core.errors import InputError
from detection.vision.augment import random_view
from detection.vision.card import Card, Recipe
from detection.vision.dataset import Dataset, Example
from detection.vision.network import Yolo, best_device

LOSS_GAINS = SimpleNamespace(box=7.5, cls=1.0, dfl=1.5)
BACKBONE_RATE_SHARE = 0.4
WARM_UP_SHARE = 0.03
AVERAGED_SHARE = 0.06  # of all steps


def train(data: Dataset, recipe: Recipe, weights: Path, report: Callable[[int, int], None]) -> Card:
    """Write the weights and their card. An interrupted run resumes from its last whole epoch."""
    torch.manual_seed(recipe.seed)
    device = best_device()
    try:
        model = Yolo(recipe.backbone, len(data.classes), pretrained=recipe.pretrained)
    except (RuntimeError, OSError) as error:
        raise InputError(f"Cannot load the backbone {recipe.backbone}: {error}") from error
    model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if recipe.pretrained:
        _freeze_stem(model)
    weight = _sampling_weights(data)
    steps = math.ceil(len(data.examples) / recipe.batch)
    total = steps * recipe.epochs
    average = AveragedModel(model, avg_fn=_running_mean(total), use_buffers=True)
    optimiser = _optimiser(model, recipe)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: _rate(step / total))
    loss = v8DetectionLoss(
        SimpleNamespace(parameters=model.parameters, args=LOSS_GAINS, model=[model.head])
    )

    parts: tuple[Any, ...] = (model, average, optimiser, schedule)
    checkpoint = weights.with_suffix(".checkpoint")
    run = asdict(recipe) | {"images": [example.path.name for example in data.examples]}
    if (
        checkpoint.exists()
        and (saved := torch.load(checkpoint, "cpu", weights_only=True))["run"] == run
    ):
        for part, state in zip(parts, saved["states"], strict=True):
            part.load_state_dict(state)

    for epoch in range(schedule.last_epoch // steps, recipe.epochs):
        chance = np.random.default_rng([recipe.seed, epoch])
        for rows in _epoch(weight, steps, recipe.batch, chance):
            images, targets = _batch([data.examples[row] for row in rows], recipe.size, chance)
            optimiser.zero_grad()
            terms, _ = loss(model(images.to(device)), targets)
            terms.sum().backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 10.0)
            optimiser.step()
            schedule.step()
            average.update_parameters(model)
            report(schedule.last_epoch, total)
        partial = checkpoint.with_suffix(".partial")
        torch.save({"run": run, "states": [part.state_dict() for part in parts]}, partial)
        partial.replace(checkpoint)

    state = average.module.state_dict()
    save_file({name: value.cpu().contiguous() for name, value in state.items()}, weights)
    card = Card(data.classes, recipe, len(data.examples))
    card.save_beside(weights)
    checkpoint.unlink()
    return card


def _freeze_stem(model: Yolo) -> None:
    """The layers down to a quarter scale cost the most to train, and change the least."""
    stem = next(level for level in model.backbone.feature_info.info if level["reduction"] == 4)
    last = list(model.backbone.get_submodule(stem["module"]).parameters())[-1]
    for parameter in model.backbone.parameters():
        parameter.requires_grad = False
        if parameter is last:
            return


def _sampling_weights(data: Dataset) -> np.ndarray:
    """Show photos of rare classes more often, and empty ones less."""
    holds = np.array([np.isin(range(len(data.classes)), e.classes) for e in data.examples])
    boost = np.sqrt(0.2 / holds.mean(axis=0).clip(1e-3)).clip(1)
    return (holds * boost).max(axis=1).clip(0.5)


def _epoch(weight: np.ndarray, steps: int, batch: int, chance: np.random.Generator) -> np.ndarray:
    """Rows for each step, drawn systematically so that each photo gets its fair share."""
    draws = steps * batch
    rows = np.searchsorted(
        weight.cumsum() / weight.sum(), (np.arange(draws) + chance.random()) / draws
    )
    return chance.permutation(rows).reshape(steps, batch)


def _batch(
    examples: list[Example], size: int, chance: np.random.Generator
) -> tuple[Tensor, dict[str, Tensor]]:
    views = [random_view(np.asarray(e.image()), e.boxes, e.classes, size, chance) for e in examples]
    images, boxes, classes = zip(*views, strict=True)
    corners = np.concatenate(boxes)
    low, high = corners[:, :2], corners[:, 2:]
    targets = {
        "batch_idx": np.repeat(range(len(views)), [len(own) for own in classes]),
        "cls": np.concatenate(classes),
        "bboxes": np.hstack([(low + high) / 2, high - low]),
    }
    return torch.from_numpy(np.stack(images)), {
        name: torch.from_numpy(values).float() for name, values in targets.items()
    }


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
