"""Each published idea at an equal training budget.

python -m benchmarks.ablation DATA FOLDER

Every arm trains a fresh neck and head on the shipped backbone, frozen. FOLDER keeps the arms'
weights, so that a stopped run carries on.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from safetensors.torch import load_file, save_file

from detection.vision import evaluation
from detection.vision.calibration import Calibration
from detection.vision.card import Card, Recipe
from detection.vision.dataset import Dataset
from detection.vision.detector import Detector
from detection.vision.formats import read_splits
from detection.vision.rules import Table
from detection.vision.saved import load_networks, save_networks
from detection.vision.scoring import Matches, average_precision
from detection.vision.training import train

SHIPPED = Path("detection/shipped/road.safetensors")
ARMS = (("none", "stock"), ("I", "stock"), ("II", "stock"), ("none", "paper"))
BUDGET = Recipe(epochs=2, frozen="backbone", learning_rate=0.003)
RESAMPLES = 300


def quietly(*progress: object) -> None:
    pass


def resampled(matches: Matches) -> np.ndarray:
    """mAP50 on the same bootstrap draws of photos for every arm."""
    count, rows = len(matches.labels), matches.rows[np.argsort(-matches.rows.scores)]
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    by_class = [(rows[rows.classes == kind], matches.labels[:, kind]) for kind in matches.damage]
    return np.mean(
        [
            [average_precision(own.hits[:, 0].repeat(n[own.images]), n @ labels) for n in draws]
            for own, labels in by_class
        ],
        axis=0,
    )


def scored(weights: Path, val: Dataset) -> tuple[Matches, float]:
    """Alone, and cross-validated with the shipped second opinion."""
    save_networks(weights, load_networks(weights)[0], load_networks(SHIPPED)[1])
    card = Card.beside(weights)
    replace(card, fused=Calibration()).save_beside(weights)
    detector = Detector(weights)
    found = evaluation.findings(detector, val, quietly)
    return Matches(val, found), evaluation.calibrated(detector.card, val, found, Table(()))[1][
        "damage_map50"
    ]


def main(data: Path, folder: Path) -> None:
    examples, val = read_splits(data)
    folder.mkdir(exist_ok=True)
    backbone = {name: value for name, value in load_file(SHIPPED).items() if "backbone" in name}
    save_file(backbone, start := folder / "backbone.safetensors")
    Card.beside(SHIPPED).save_beside(start)
    print(
        "| attention | loss | mAP50 | against the first, 90% interval | with the second opinion |"
    )
    print("|---|---|--:|--:|--:|")
    draws = []
    for attention, loss in ARMS:
        if not (weights := folder / f"{attention}-{loss}.safetensors").exists():
            train(
                examples, replace(BUDGET, attention=attention, loss=loss), weights, quietly, start
            )
        alone, fused = scored(weights, val)
        draws.append(resampled(alone))
        low, high = np.quantile(draws[-1] - draws[0], [0.05, 0.95])
        figure = alone.summary(1)["damage_map50"]
        print(f"| {attention} | {loss} | {figure:.3f} | {low:+.3f} to {high:+.3f} | {fused:.3f} |")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
