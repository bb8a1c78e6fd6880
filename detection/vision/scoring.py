"""How well findings match labels, by the COCO rules."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from detection.vision.boxes import Findings, Floats, overlap
from detection.vision.dataset import Dataset, Example

OVERLAPS = np.linspace(0.5, 0.95, 10)
RECALLS = np.linspace(0, 1, 101)


def score(data: Dataset, found: Sequence[Findings], min_score: float) -> dict[str, Any]:
    """Average precision over all findings; precision and recall of those from `min_score` up."""
    hits = np.concatenate([_hits(*pair) for pair in zip(data.examples, found, strict=True)])
    scores = np.concatenate([each.scores for each in found])
    classes = np.concatenate([each.classes for each in found])
    labelled = np.concatenate([example.classes for example in data.examples])
    by_class = {}
    for index, count in zip(*np.unique(labelled, return_counts=True), strict=True):
        own = np.flatnonzero(classes == index)
        own = own[np.argsort(-scores[own], kind="stable")]
        precisions = [average_precision(column, count) for column in hits[own].T]
        passed = hits[own[scores[own] >= min_score], 0]
        by_class[data.classes[index]] = {
            "boxes": int(count),
            "ap50": round(precisions[0], 4),
            "ap50_95": round(float(np.mean(precisions)), 4),
            "precision": round(float(passed.sum() / max(len(passed), 1)), 4),
            "recall": round(float(passed.sum() / count), 4),
        }

    def mean(key: str) -> float:
        return round(sum(each[key] for each in by_class.values()) / max(len(by_class), 1), 4)

    return {
        "images": len(found),
        "map50": mean("ap50"),
        "map50_95": mean("ap50_95"),
        "classes": by_class,
    }


def average_precision(hits: Floats, labelled: int) -> float:
    """`hits` is in order of falling score."""
    right = np.cumsum(hits)
    precision = right / np.arange(1, len(hits) + 1)
    best_from_here = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return float(best_from_here[np.searchsorted(right / labelled, RECALLS)].mean())


def _hits(example: Example, found: Findings) -> np.ndarray:
    """Whether each finding is right at each overlap. A label goes to the best finding on it."""
    overlaps = overlap(found.boxes, example.boxes) * (found.classes[:, None] == example.classes)
    hits = np.zeros((len(overlaps), len(OVERLAPS)), dtype=bool)
    for column, least in enumerate(OVERLAPS):
        free = np.ones(len(example.boxes), dtype=bool)
        for row in np.flatnonzero((overlaps >= least).any(axis=1)):
            label = np.argmax(overlaps[row] * free)
            if free[label] and overlaps[row, label] >= least:
                hits[row, column], free[label] = True, False
    return hits
