"""Boxes are rows of x1, y1, x2, y2."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Pixels = NDArray[np.uint8]
# The head's raw outputs for an image: class logits by anchor, and the sides of chosen anchors.
Maps = tuple[Floats, Callable[[Ints], Floats]]


@dataclass(frozen=True)
class Findings:
    """What was seen in one image, best first. Boxes are fractions of the image."""

    boxes: Floats
    scores: Floats
    classes: Ints
    evidence: dict[str, Floats] = field(default_factory=dict)  # what each source said, or NaN

    def __getitem__(self, rows: np.ndarray) -> "Findings":
        evidence = {source: said[rows] for source, said in self.evidence.items()}
        return Findings(self.boxes[rows], self.scores[rows], self.classes[rows], evidence)


def together(branches: Sequence[Findings], class_counts: Sequence[int]) -> Findings:
    """Each branch's classes are numbered on from the one before."""
    if len(branches) == 1:
        return branches[0]
    firsts = np.cumsum([0, *class_counts])
    sources = dict.fromkeys(source for each in branches for source in each.evidence)
    found = Findings(
        np.concatenate([each.boxes for each in branches]),
        np.concatenate([each.scores for each in branches]),
        np.concatenate([each.classes + at for each, at in zip(branches, firsts, strict=False)]),
        {
            source: np.concatenate([b.evidence.get(source, b.scores * np.nan) for b in branches])
            for source in sources
        },
    )
    return found[np.argsort(-found.scores, kind="stable")]


def area(boxes: Floats) -> Floats:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def shared_area(first: Floats, second: Floats) -> Floats:
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    return (high - low).clip(0).prod(axis=2)


def overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of every box in `first` with every box in `second`."""
    shared = shared_area(first, second)
    return shared / (area(first)[:, None] + area(second)[None] - shared + 1e-12)
