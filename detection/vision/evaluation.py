"""Scores saved weights on labelled photos."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from core.errors import InputError
from detection.vision.boxes import Findings
from detection.vision.dataset import Dataset
from detection.vision.detector import Detector
from detection.vision.scoring import score

LOWEST_SCORE = 0.001  # average precision needs the unlikely findings too
BATCH = 8


def evaluate(weights: Path, data: Dataset, report: Callable[[int, int], None]) -> dict[str, Any]:
    detector, found = Detector(weights), list[Findings]()
    if detector.card.classes != data.classes:
        raise InputError(f"The labels must list these classes: {', '.join(detector.card.classes)}.")
    for start in range(0, len(data.examples), BATCH):
        images = [np.asarray(example.image()) for example in data.examples[start : start + BATCH]]
        found += detector.find(images, LOWEST_SCORE)
        report(len(found), len(data.examples))
    return score(data, found, detector.card.min_score)
