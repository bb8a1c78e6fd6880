"""Simulated breaks, welds, braids, clamps and paint, drawn on real track for want of labels."""

import cv2
import numpy as np

from detection.vision.boxes import Floats, Pixels
from recipes.composites import Chance, painted

PAINTS = [(235, 235, 230), (235, 200, 40), (200, 45, 40), (235, 120, 30)]


def rail_head(photo: Pixels) -> Floats:
    """The bright stripe down a top-down frame, as a box of fractions."""
    light = np.median(photo[..., 0], axis=0)
    columns = np.flatnonzero(light > light.max() / 3) / len(light)
    return np.array([columns.min(), 0, columns.max(), 1])


def rail_break(photo: Pixels, on: Floats, chance: Chance) -> tuple[Pixels, Floats]:
    """A jagged, slanting parting. A joint's gap is straight and square."""
    xs = np.linspace(on[0], on[2], 9)
    ys = chance.uniform(0.2, 0.8) + (xs - xs.mean()) * chance.uniform(-0.7, 0.7)
    mask = _stroke(photo, np.c_[xs, ys + chance.normal(0, 0.008, 9)], chance.uniform(0.005, 0.02))
    return painted(photo, np.full(3, chance.uniform(0, 10)), mask)


def weld(photo: Pixels, on: Floats, chance: Chance) -> tuple[Pixels, Floats]:
    """A ground band across the head, with its collar standing out at the sides."""
    y, out = chance.uniform(0.15, 0.85), chance.uniform(0.005, 0.02)
    mask = _stroke(
        photo, np.array([[on[0] - out, y], [on[2] + out, y]]), chance.uniform(0.04, 0.09)
    )
    grain = chance.normal(0, 5, (1, photo.shape[1], 1))
    return painted(photo, photo * chance.uniform(1.1, 1.6) + chance.uniform(10, 30) + grain, mask)


def braid(photo: Pixels, on: Floats, chance: Chance) -> tuple[Pixels, Floats]:
    """A plaited cable that hangs in a loop across the joint."""
    along = np.linspace(-1, 1, 40)
    xs = (on[0] + on[2]) / 2 + along * chance.uniform(0.12, 0.3)
    ys = on[1] + chance.uniform(0.08, 0.2) * (1 - along**2)
    plait = 1 + 0.35 * np.sin(np.indices(photo.shape[:2]).sum(axis=0) / chance.uniform(1.5, 3))
    metal = chance.uniform(50, 170) * chance.uniform([1, 0.7, 0.5], [1.2, 1, 0.9])
    mask = _stroke(photo, np.c_[xs, ys], chance.uniform(0.015, 0.03))
    return painted(photo, plait[..., None] * metal, mask)


def clamp(photo: Pixels, on: Floats, chance: Chance) -> tuple[Pixels, Floats]:
    """A G-clamp over the fishplate."""
    x, jaw = on[0] + chance.uniform(0.1, 0.8) * (on[2] - on[0]), chance.uniform(0.05, 0.09)
    top, bottom = on[1] + 0.03, on[3] + chance.uniform(0, 0.08)
    outline = np.array([[x + jaw, top], [x, top], [x, bottom], [x + jaw, bottom]])
    mask = _stroke(photo, outline, chance.uniform(0.04, 0.07))
    relief = cv2.GaussianBlur(mask, (0, 0), 8)[..., None]
    return painted(photo, relief * chance.uniform(40, 200, 3) + 0.15 * photo, mask)


def marking(photo: Pixels, on: Floats, chance: Chance) -> tuple[Pixels, Floats]:
    points = chance.uniform(on[:2], on[2:]) + chance.normal(0, 0.05, (chance.integers(2, 5), 2))
    mask = _stroke(photo, points.clip(0.02, 0.98), chance.uniform(0.02, 0.05))
    shade = 0.7 + 0.3 * photo.mean(axis=2, keepdims=True) / 160
    sprayed = mask * chance.uniform(0.7, 1, mask.shape)
    return painted(photo, shade * chance.choice(PAINTS), sprayed)


def _stroke(photo: Pixels, points: Floats, width: float) -> Floats:
    line = (points * photo.shape[1::-1]).astype(np.int32)
    blank = np.zeros(photo.shape[:2], np.float32)
    return cv2.polylines(blank, [line], False, 1, max(round(width * len(photo)), 1))


ON_RAIL_HEAD = {"rail_break": rail_break, "weld": weld}
ON_FISHPLATE = {"braid": braid, "clamp": clamp, "marking": marking}
