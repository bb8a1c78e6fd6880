"""A stored picture. Whatever leaves the server has its faces blurred, and no metadata."""

import io
from collections.abc import Sequence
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
    return _pixels(frame.file, at_least_px, frame.yaw)


def for_showing(frame: Frame) -> bytes:
    marked = frame.detections.filter(kind=FACE, decision="accepted")
    return with_faces_blurred(frame.file, frame.yaw, [box.box for box in marked])


def with_faces_blurred(
    file: str, yaw: float | None = None, marked: Sequence[list[float]] = ()
) -> bytes:
    from detection.vision.faces import blurred, find_faces  # OpenCV is slow to import

    picture = Image.fromarray(_pixels(file, SHOWN_PX * 9 // 16, yaw))
    picture.thumbnail((SHOWN_PX, SHOWN_PX))
    image, found = np.asarray(picture), _faces_found(file, yaw)
    if not found:
        found.append(find_faces(image))
    faces = np.vstack([found[0], *marked])
    Image.fromarray(blurred(image, faces)).save(shown := io.BytesIO(), "JPEG", quality=85)
    return shown.getvalue()


def _pixels(file: str, at_least_px: int, yaw: float | None) -> Pixels:
    try:
        return photos.pixels(files.read(file), at_least_px, yaw)
    except files.UnreadableFileError as error:
        raise InputError("Its stored copy is missing or damaged.") from error


@lru_cache(maxsize=50_000)
def _faces_found(file: str, yaw: float | None) -> list[Floats]:
    """A slot for each picture, since the search is most of the time that showing takes."""
    return []
