"""From a box in a photo to a place and size on the road, for a camera behind a windscreen."""

from dataclasses import dataclass

import numpy as np

from detection.vision.boxes import Floats

HEIGHT_M = 1.3
FIELD_OF_VIEW = np.radians(60)  # across the frame
HORIZON = 0.45  # share of the frame above it
TILTED_HORIZON = -0.15  # for a camera that points down, and sees no sky
NEAREST_M, FARTHEST_M = 2.0, 15.0  # the stretch ahead in which damage can be made out
SEEN_WIDTH_M = 5.0
SHORTEST_M = 0.2


@dataclass(frozen=True)
class Footprints:
    ahead_m: Floats
    right_m: Floats
    length_m: Floats  # along the road
    width_m: Floats


def footprints(boxes: Floats, aspect: float) -> Footprints:
    """For one photo of a flat road. `aspect` is its height over its width."""
    focal = 0.5 / np.tan(FIELD_OF_VIEW / 2)  # in frame widths
    left, top, right, bottom = boxes.T
    # Road where the sky should be shows that the camera points down.
    horizon = TILTED_HORIZON if (top < HORIZON).any() else HORIZON

    def distance(row: Floats) -> Floats:
        return (HEIGHT_M * focal / ((row - horizon) * aspect).clip(1e-6)).clip(max=FARTHEST_M)

    near, far, middle = distance(bottom), distance(top), distance((top + bottom) / 2)
    return Footprints(
        ahead_m=middle,
        right_m=((left + right) / 2 - 0.5) * middle / focal,
        length_m=(far - near).clip(SHORTEST_M),
        width_m=((right - left) * middle / focal).clip(SHORTEST_M, SEEN_WIDTH_M),
    )
