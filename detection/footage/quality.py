"""A road that could not be seen must not pass for a sound one."""

import cv2
import numpy as np

from detection.vision.boxes import Pixels
from detection.vision.scaling import for_detector

JUDGED_AT_PX = 416
DARKEST, BRIGHTEST, FLATTEST = 25, 245, 4  # grey levels, out of 255
SOFTEST = 0.4  # sharp photos keep under 0.3 of their edges' energy when blurred again
LIT_QUANTILE = 0.98
BLUR_PX = 9
ROUNDING_ENERGY = 0.5


def why_unfit(image: Pixels, mode: str = "road") -> str:
    grey = cv2.cvtColor(for_detector(image, JUDGED_AT_PX), cv2.COLOR_RGB2GRAY)
    lines = [grey[::6].astype(np.float32), grey.T[::6].astype(np.float32, order="C")]
    # A rail camera may light the rail alone.
    if mode == "rail" and np.quantile(lines[0], LIT_QUANTILE) < DARKEST:
        return "It is too dark to show the track. Light it, or survey in daylight."
    if mode != "rail" and lines[0].mean() < DARKEST:
        return "It is too dark to show the road. Survey in daylight."
    if lines[0].mean() > BRIGHTEST:
        return f"It is too bright to show the {mode}. Shade the lens, or lower the exposure."
    if lines[0].std() < FLATTEST:
        return "It is blank: the lens may have been covered."
    if max(map(_softness, lines)) > SOFTEST:
        return "It is blurred. Clean the lens and windscreen, fix the focus and steady the mount."
    return ""


def _softness(lines: np.ndarray) -> float:
    """Blurring what is blurred already changes little."""
    edges = np.diff(lines, axis=1)
    kept, whole = (np.square(each).mean() for each in (cv2.blur(edges, (BLUR_PX, 1)), edges))
    return float((kept + ROUNDING_ENERGY) / (whole + ROUNDING_ENERGY))
