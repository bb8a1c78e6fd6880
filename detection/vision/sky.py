"""No road lies in a row that shows sky, so the detector need not look there."""

import cv2
import numpy as np

from detection.vision.boxes import Pixels
from detection.vision.scaling import STRIDES

CELL_PX = 4
SMOOTH = 10  # grey levels between neighbouring cells
BRIGHT, BRIGHTER = 170, 50  # in itself, and than the road
BLUER = 25
LEAST_SHARE, WIDEST_SHARE = 0.05, 0.25  # of a row
LOWEST_HORIZON = 0.75
LEAST_SKIPPED, MOST_SKIPPED = 0.2, 0.5


def sky_rows(image: Pixels) -> int:
    """How many of the top rows to skip: a whole number of the coarsest stride."""
    cells = image[::CELL_PX, ::CELL_PX].astype(np.int16)
    red, blue = cells[..., 0], cells[..., 2]
    lowest = np.sort(blue[len(cells) * 2 // 3 :], axis=None)  # quicker than np.quantile
    road = lowest[len(lowest) * 3 // 4]
    smooth = cv2.morphologyEx(blue, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) <= SMOOTH
    sky = smooth & (blue > road + BRIGHTER) & ((blue > BRIGHT) | (blue > red + BLUER))
    share = sky.mean(axis=1)
    shows = share >= LEAST_SHARE
    # Paint and glare are as bright, but are narrow, or reach the bottom, or are just a strip.
    if share.max() < WIDEST_SHARE or shows[int(LOWEST_HORIZON * len(shows)) :].all():
        return 0
    mostly = shows & (shows.cumsum() > np.arange(len(shows)) / 2)
    rows = np.flatnonzero(mostly[: int(MOST_SKIPPED * len(shows))]).max(initial=0) + 1
    skipped = int(rows) * CELL_PX // STRIDES[-1] * STRIDES[-1]
    return skipped if skipped >= LEAST_SKIPPED * len(image) else 0
