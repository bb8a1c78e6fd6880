"""Images at the sizes that the networks take."""

import cv2
import numpy as np

from detection.vision.boxes import Floats, Pixels

STRIDES = (8, 16, 32)
WIDEST_ASPECT = 3
CROP_PX = 128
CROP_MARGIN = 0.15  # of the box's side, so that its surroundings show
LEAST_CROP_SHARE = 0.1


def resized(image: Pixels, width: int, height: int) -> Pixels:
    """Halve by averaging first: interpolating straight down would skip over hairline cracks."""
    while image.shape[1] >= 2 * width and image.shape[0] >= 2 * height:
        even = image[: image.shape[0] // 2 * 2, : image.shape[1] // 2 * 2]
        image = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(image, (width, height), interpolation=cv2.INTER_LINEAR)


def for_detector(image: Pixels, size: int) -> Pixels:
    """A rectangle of the image's own shape, with about the area of a square of `size`."""
    stretch = np.clip(image.shape[1] / image.shape[0], 1 / WIDEST_ASPECT, WIDEST_ASPECT) ** 0.5
    cells = (round(size * each / STRIDES[-1]) for each in (stretch, 1 / stretch))
    return resized(image, *(max(count, 1) * STRIDES[-1] for count in cells))


def crop(image: Pixels, box: Floats) -> Pixels:
    """What the second opinion looks at."""
    centre, half = (box[:2] + box[2:]) / 2, (box[2:] - box[:2]) * (0.5 + CROP_MARGIN)
    half = half.clip(LEAST_CROP_SHARE / 2)
    return resized(part_of(image, centre - half, centre + half), CROP_PX, CROP_PX)


def part_of(image: Pixels, start: Floats, end: Floats) -> Pixels:
    """A view of the pixels between two corners, which are fractions and may lie outside."""
    sides = np.array(image.shape[1::-1])
    left, top = np.floor(start * sides).clip(0, sides - 1).astype(int)
    right, bottom = np.ceil(end * sides).clip(1, sides).astype(int)
    return image[top:bottom, left:right]
