"""Boxes are rows of x1, y1, x2, y2."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Findings:
    """What a detector saw in one image, best first. Boxes are fractions of the image."""

    boxes: Floats
    scores: Floats
    classes: Ints


def area(boxes: Floats) -> Floats:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of every box in `first` with every box in `second`."""
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    shared = (high - low).clip(0).prod(axis=2)
    return shared / (area(first)[:, None] + area(second)[None] - shared + 1e-12)
