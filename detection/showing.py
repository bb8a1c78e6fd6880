"""A frame's picture. Whatever leaves the server has its faces blurred, and no metadata."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image

from core import files
from core.errors import InputError
from detection.classes import FACE
from detection.footage import photos
from detection.models import Frame
from detection.vision.boxes import Floats, Pixels

SHOWN_PX = 1280


def pixels_of(frame: Frame, at_least_px: int) -> Pixels:
    try:
        return photos.pixels(files.read(frame.file), at_least_px, frame.yaw)
    except files.UnreadableFileError as error:
        raise InputError("Its stored copy is missing or damaged.") from error


def for_showing(frame: Frame) -> bytes:
    from detection.vision.faces import blurred, find_faces  # OpenCV is slow to import

    picture = Image.fromarray(pixels_of(frame, SHOWN_PX * 9 // 16))
    picture.thumbnail((SHOWN_PX, SHOWN_PX))
    image, found = np.asarray(picture), _faces_found(frame.file, frame.yaw)
    if not found:
        found.append(find_faces(image))
    marked = frame.detections.filter(kind=FACE, decision="accepted")
    faces = np.vstack([found[0], *(box.box for box in marked)])
    Image.fromarray(blurred(image, faces)).save(shown := io.BytesIO(), "JPEG", quality=85)
    return shown.getvalue()


@lru_cache(maxsize=50_000)
def _faces_found(file: str, yaw: float | None) -> list[Floats]:
    """A slot for each picture, since the search is most of the time that showing takes."""
    return []
