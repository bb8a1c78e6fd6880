"""A rail camera may light only the rail, and dimly."""

import cv2
import numpy as np

from detection.vision.boxes import Pixels
from detection.vision.scaling import STRIDES

BRIGHT, MOST_GAIN = 200, 4
DARK = 30  # once brightened
MARGIN = 0.04


def brightened(image: Pixels) -> Pixels:
    gain = BRIGHT / max(np.quantile(image[::4, ::4, 1], 0.99), 1)
    return cv2.convertScaleAbs(image, alpha=min(gain, MOST_GAIN)) if gain > 1 else image


def lit_columns(image: Pixels) -> slice:
    """All of them, unless the light falls on a narrow stripe. The width is a whole stride."""
    width, stride = image.shape[1], STRIDES[-1]
    light = np.median(image[::8, :, 1], axis=0)
    lit = np.flatnonzero(light > DARK)
    if not len(lit) or np.ptp(lit) > width / 2 or width < 2 * stride:
        return slice(0, width)
    wanted = min(int(np.ceil((np.ptp(lit) + 2 * MARGIN * width) / stride)) * stride, width)
    left = int(np.clip((lit[0] + lit[-1] - wanted) // 2, 0, width - wanted))
    return slice(left, left + wanted)
