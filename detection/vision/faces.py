"""Finds and blurs faces, with the cascades that OpenCV ships."""

from pathlib import Path
from threading import local

import cv2
import numpy as np

from detection.vision.boxes import Floats, Pixels
from detection.vision.scaling import part_of

SEARCHED_AT_PX = 1280  # a small photo is enlarged, since a cascade needs 20 px of face
SCALE_STEP, LEAST_VOTES = 1.15, 2  # a false face costs less than a missed one
MARGIN = 0.3  # of a face's side, for hair and ears
CELLS = 4  # across what is left of a face
CASCADES = ("haarcascade_frontalface_alt2.xml", "haarcascade_profileface.xml")

_own = local()  # a cascade cannot be shared between threads


def find_faces(image: Pixels) -> Floats:
    """Boxes, as fractions of the image."""
    if not hasattr(_own, "cascades"):
        folder = Path(cv2.data.haarcascades)
        _own.cascades = [cv2.CascadeClassifier(str(folder / name)) for name in CASCADES]
    front, side = _own.cascades
    zoom = min(1.5, SEARCHED_AT_PX / max(image.shape))
    grey = cv2.resize(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), None, fx=zoom, fy=zoom)

    # The profile cascade is slow, and knows only faces that look one way.
    half = cv2.pyrDown(grey)
    mirrored = _search(side, cv2.flip(half, 1))[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [1, 0] * 2
    return np.vstack([_search(front, grey), _search(side, half), mirrored])


def blurred(image: Pixels, faces: Floats) -> Pixels:
    """Each face is averaged down to a few cells, so that nothing can be sharpened back."""
    image = image.copy()
    for face in faces:
        margin = MARGIN * (face[2:] - face[:2])
        patch = part_of(image, face[:2] - margin, face[2:] + margin)
        cells = cv2.resize(patch, (CELLS, CELLS), interpolation=cv2.INTER_AREA)
        patch[:] = cv2.resize(cells, patch.shape[1::-1], interpolation=cv2.INTER_LINEAR)
    return image


def _search(cascade: cv2.CascadeClassifier, grey: Pixels) -> Floats:
    found = np.reshape(cascade.detectMultiScale(grey, SCALE_STEP, LEAST_VOTES), (-1, 4))
    return np.hstack([found[:, :2], found[:, :2] + found[:, 2:]]) / np.tile(grey.shape[::-1], 2)
