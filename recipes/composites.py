"""Simulated debris and snow, painted on photos of sound roads, for want of real labels."""

import cv2
import numpy as np

from detection.vision.boxes import Floats, Pixels

Chance = np.random.Generator
ROAD_ROWS = (0.68, 0.84)


def debris(road: Pixels, other: Pixels, chance: Chance) -> tuple[Pixels, Floats]:
    """A plank, branch or lump with a shadow. Its texture is from another photo's roadside."""
    size = len(road)
    centre = np.array([chance.uniform(0.3, 0.7), chance.uniform(*ROAD_ROWS)]) * size
    half = chance.uniform([0.025, 0.008], [0.08, 0.03]) * size
    angles = (
        np.sort(chance.uniform(0, 2 * np.pi, 7))
        if chance.random() < 0.5
        else np.arange(0.8, 6, 1.57)
    )
    outline = np.c_[np.cos(angles), np.sin(angles)] * half * 1.3
    outline[:, 1] += outline[:, 0] * chance.uniform(-0.3, 0.3)
    mask = cv2.fillPoly(
        np.zeros((size, size), np.float32), [(centre + outline).astype(np.int32)], 1
    )
    shadow = cv2.GaussianBlur(np.roll(mask, (3, chance.integers(-4, 5)), (0, 1)), (0, 0), 2)
    texture = np.roll(other, (size // 4, chance.integers(size // 4, 3 * size // 4)), (0, 1))
    colour = chance.uniform(10, 210) * chance.uniform([0.9, 0.75, 0.5], [1.15, 1, 1])
    return painted(road * (1 - 0.6 * shadow[..., None]), 0.6 * colour + 0.4 * texture, mask)


def snow(road: Pixels, other: Pixels, chance: Chance) -> tuple[Pixels, Floats]:
    size = len(road)
    rows, columns = np.indices((size, size)) / size

    def noise(down: int, across: int) -> Floats:
        return cv2.resize(
            chance.normal(size=(down, across)), (size, size), interpolation=cv2.INTER_CUBIC
        )

    reach = np.hypot(
        (columns - chance.uniform(0.25, 0.75)) / chance.uniform(0.15, 0.45),
        (rows - chance.uniform(0.74, 0.8)) / chance.uniform(0.05, 0.1),
    )
    mask = (3 * (1 - reach + 0.12 * noise(40, 14) + 0.06 * noise(200, 90))).clip(0, 1) * (
        reach < 1.2
    )
    white = chance.uniform(170, 235) + 7 * noise(60, 20) + 4 * noise(256, 200)
    return painted(road, white[..., None] * [0.96, 0.98, 1.02], mask)


KINDS = {"debris": debris, "snow": snow}


def painted(road: np.ndarray, paint: np.ndarray, mask: Floats) -> tuple[Pixels, Floats]:
    rows, columns = np.nonzero(mask > 0.5)
    box = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    soft = cv2.GaussianBlur(mask, (0, 0), 0.7)[..., None]
    return (road * (1 - soft) + paint * soft).clip(0, 255).astype(np.uint8), box / (
        mask.shape[::-1] * 2
    )
