"""Cuts an ordinary view of the road out of a 360° panorama."""

import re
from dataclasses import dataclass, replace

import numpy as np

from detection.vision.boxes import Floats, Pixels
from detection.vision.ground import Camera

WIDTH, HEIGHT = 1024, 768
FIELD_OF_VIEW = 90
PITCH = np.radians(-20)
FOCAL = 0.5 / np.tan(np.radians(FIELD_OF_VIEW / 2))  # in view widths
USUAL_HEIGHT_M = 2.2


@dataclass(frozen=True)
class Pose:
    """Of the panorama's centre, in degrees."""

    heading: float | None = None
    pitch: float = 0
    roll: float = 0


def pose_in(xmp: bytes | None, compass: float | None = None) -> Pose | None:
    if not xmp or not re.search(rb"ProjectionType\W{1,9}equirectangular", xmp):
        return None
    pattern = rb"GPano:Pose(Heading|Pitch|Roll)Degrees[\s=\"'>]{1,9}(-?\d{1,3}(?:\.\d+)?)"
    stated = {name.decode().lower(): float(value) for name, value in re.findall(pattern, xmp)}
    # A camera with no compass writes a heading of 0.
    return Pose(stated.pop("heading", None) or compass or None, **stated)


def as_seen_by(camera: Camera | None) -> Camera:
    """The camera that would have taken the view."""
    horizon = 0.5 + FOCAL * np.tan(PITCH) * WIDTH / HEIGHT
    camera = camera or Camera("360", USUAL_HEIGHT_M, FIELD_OF_VIEW, horizon)
    return replace(camera, field_of_view=FIELD_OF_VIEW, horizon=float(horizon))


def view(panorama: Pixels, pose: Pose, yaw: float) -> Pixels:
    import cv2  # slow to import

    width = int(np.clip(panorama.shape[1] * FIELD_OF_VIEW / 360, 512, WIDTH))
    height = width * HEIGHT // WIDTH
    x, y = np.meshgrid(*((np.arange(n, dtype=np.float32) + 0.5) / n for n in (width, height)))
    across, down = _in_panorama(x, y, pose, yaw)
    columns = (across * panorama.shape[1] - 0.5).astype(np.float32)
    rows = (down * (panorama.shape[0] - 1)).astype(np.float32)
    return cv2.remap(panorama, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def boxes_in_panorama(boxes: Floats, pose: Pose) -> Floats:
    """For boxes in the view at a yaw of 0."""
    steps = np.linspace(0, 1, 9)
    x, y = (boxes[:, [a]] + steps * (boxes[:, [a + 2]] - boxes[:, [a]]) for a in (0, 1))
    spots = np.stack(_in_panorama(x[:, None], y[:, :, None], pose, 0), axis=1)
    return np.hstack([spots.min(axis=(2, 3)), spots.max(axis=(2, 3))])


def _in_panorama(x: Floats, y: Floats, pose: Pose, yaw: float) -> tuple[Floats, Floats]:
    """Both ways, places are fractions of the picture."""
    ahead, up = _turned(np.full_like(y, FOCAL), (0.5 - y) * HEIGHT / WIDTH, PITCH)
    ahead, right = _turned(ahead, x - 0.5, np.radians(yaw))
    ahead, up = _turned(ahead, up, -np.radians(pose.pitch))
    right, up = _turned(right, up, np.radians(pose.roll))
    return (
        0.5 + np.arctan2(right, ahead) / (2 * np.pi),
        0.5 - np.arctan2(up, np.hypot(right, ahead)) / np.pi,
    )


def _turned(first: Floats, second: Floats, angle: float) -> tuple[Floats, Floats]:
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return first * cos - second * sin, first * sin + second * cos
