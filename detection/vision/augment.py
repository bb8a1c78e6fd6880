"""Random views of a labelled photo, with its boxes kept in step."""

import cv2
import numpy as np

from detection.vision.boxes import Floats, Ints, Pixels, area

GREY = (114, 114, 114)
LEAST_SHARE_IN_VIEW = 0.25
LEAST_SIDE_PX = 2


def random_view(
    image: Pixels, boxes: Floats, classes: Ints, size: int, chance: np.random.Generator
) -> tuple[Pixels, Floats, Ints]:
    """Zoom, shift, mirror and relight. Boxes are fractions, going in and coming out."""
    zoom = np.exp(chance.uniform(-0.2, 0.4) + chance.uniform(-0.1, 0.1, 2))
    shift = (1 - zoom) * chance.uniform(0, 1, 2) + chance.uniform(-0.06, 0.06, 2)
    if chance.random() < 0.5:
        zoom[0], shift[0] = -zoom[0], 1 - shift[0]

    # Area resampling first: warping straight down would skip over hairline cracks.
    width, height = (np.abs(zoom) * size).round().astype(int)
    scaled = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
    mirrored = zoom[0] < 0
    left, top = (shift * size).round()
    move = np.array([[-1 if mirrored else 1, 0, left - mirrored], [0, 1, top]], dtype=np.float32)
    view = cv2.warpAffine(scaled, move, (size, size), flags=cv2.INTER_NEAREST, borderValue=GREY)

    corners = boxes.reshape(-1, 2, 2) * zoom + shift
    whole = np.sort(corners, axis=1).reshape(-1, 4)
    seen = whole.clip(0, 1)
    keep = (area(seen) > LEAST_SHARE_IN_VIEW * area(whole)) & (
        (seen[:, 2:] - seen[:, :2]).min(axis=1) * size > LEAST_SIDE_PX
    )
    return _relight(view, chance), seen[keep], classes[keep]


def _relight(image: np.ndarray, chance: np.random.Generator) -> Pixels:
    gain = chance.uniform(0.75, 1.25) * chance.uniform(0.95, 1.05, 3)
    curve = (np.arange(256)[:, None] / 255) ** chance.uniform(0.8, 1.25) * gain * 255
    return np.asarray(cv2.LUT(image, curve.clip(0, 255).astype(np.uint8)[None]), dtype=np.uint8)
