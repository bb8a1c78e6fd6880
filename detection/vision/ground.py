"""From a box in a photo to a place and size on a flat road."""

from dataclasses import dataclass, replace

import numpy as np

from detection.vision.boxes import Floats

FARTHEST_M = 15.0  # as far ahead as damage can be relied on to show
MEASURABLE_M = 20.0
SEEN_WIDTH_M = 5.0
SHORTEST_M = 0.1
TILTED_HORIZON = -0.15


@dataclass(frozen=True)
class Footprints:
    near_m: Floats  # infinite above the horizon
    ahead_m: Floats
    right_m: Floats
    length_m: Floats  # along the road
    width_m: Floats


@dataclass(frozen=True)
class Camera:
    """Rows are shares of the frame's height, from the top. `aspect` is height over width."""

    name: str
    height_m: float
    field_of_view: float  # degrees across the frame
    horizon: float  # negative if it is above the frame
    bonnet: float = 1.0  # where the road ends at the bottom
    panoramic: bool = False  # every frame is a 360° panorama
    yaw: float = 0  # degrees from a panorama's centre, clockwise, to the way ahead

    def footprints(self, boxes: Floats, aspect: float) -> Footprints:
        left, top, right, bottom = boxes.T
        near, far = self._ground(bottom, aspect)[0], self._ground(top, aspect)[0]
        metres_across = self._ground((top + bottom) / 2, aspect)[1]
        # A box's top may reach for the horizon, where a pixel is many metres.
        closest = near.clip(max=MEASURABLE_M)
        far = np.minimum(far, np.maximum(FARTHEST_M, closest + 1))
        metres_across = metres_across.clip(max=MEASURABLE_M / self.focal)
        return Footprints(
            near_m=near,
            ahead_m=(closest + far) / 2,
            right_m=((left + right) / 2 - 0.5) * metres_across,
            length_m=(far - closest).clip(SHORTEST_M),
            width_m=((right - left) * metres_across).clip(SHORTEST_M, SEEN_WIDTH_M),
        )

    def in_view_m(self, aspect: float) -> Floats:
        """The nearest and farthest road that a frame shows well."""
        return self._ground(np.array([self.bonnet, 0]), aspect)[0].clip(max=FARTHEST_M)

    def on_screen(self, right_m: Floats, ahead_m: Floats, aspect: float) -> tuple[Floats, Floats]:
        """The column and row at which a point of the road shows."""
        pitch = self._pitch(aspect)
        depth = ahead_m * np.cos(pitch) + self.height_m * np.sin(pitch)
        below = self.height_m * np.cos(pitch) - ahead_m * np.sin(pitch)
        return 0.5 + self.focal * right_m / depth, 0.5 + self.focal * below / depth / aspect

    @property
    def focal(self) -> float:
        return float(0.5 / np.tan(np.radians(self.field_of_view) / 2))  # in frame widths

    def _pitch(self, aspect: float) -> float:
        return float(np.arctan((0.5 - self.horizon) * aspect / self.focal))

    def _ground(self, rows: Floats, aspect: float) -> tuple[Floats, Floats]:
        """How far ahead each row meets the road, and the metres that the frame spans there."""
        pitch, below = self._pitch(aspect), (rows - 0.5) * aspect
        falls = self.focal * np.sin(pitch) + below * np.cos(pitch)
        reach = np.where(falls > 1e-9, self.height_m / falls.clip(1e-9), np.inf)
        return reach * (self.focal * np.cos(pitch) - below * np.sin(pitch)), reach


WINDSCREEN = Camera("windscreen", 1.3, 60, 0.45)
OVER_TRACK = Camera("over the track", 1.3, 60, -1.0)
PRESETS = (
    WINDSCREEN,
    Camera("dashcam", 1.3, 110, 0.5, bonnet=0.85),
    Camera("bonnet", 0.9, 100, 0.4),
    Camera("roof", 2.1, 90, 0.3),
    Camera("pointing down", 1.3, 60, TILTED_HORIZON),
    OVER_TRACK,
    Camera("360", 2.2, 90, 0.26, panoramic=True),
)


def guessed(boxes: Floats) -> Camera:
    """With no profile. Road where the sky should be shows that the camera points down."""
    tilted = (boxes[:, 1] < WINDSCREEN.horizon).any()
    return replace(WINDSCREEN, horizon=TILTED_HORIZON) if tilted else WINDSCREEN
