"""The road that a frame does not show, because it is under snow or behind a vehicle."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from django.db.models import Q

from core.bulk import among
from detection.measuring import aspect_of, camera_of
from detection.models import Detection, Frame
from detection.vision.boxes import Floats
from detection.vision.ground import SEEN_WIDTH_M, Camera
from detection.vision.kinds import VEHICLE

HIDING = ("snow", VEHICLE)
ACROSS_M = (np.arange(20) + 0.5) / 20 * SEEN_WIDTH_M - SEEN_WIDTH_M / 2


@dataclass(frozen=True)
class Obstacles:
    """Those in one frame."""

    camera: Camera
    aspect: float
    boxes: Floats
    segment_id: int | None
    offset_m: float

    def ahead_m(self, segment_id: int, direction: int, ends_m: Floats, at_m: Floats) -> Floats:
        """How far from the camera some offsets are, on one of the stretches that it covers."""
        if segment_id == self.segment_id:
            return direction * (at_m - self.offset_m)
        farthest_m = self.camera.in_view_m(self.aspect)[1]
        return farthest_m + direction * at_m - (direction * ends_m).max()

    def hide(self, right_m: Floats, ahead_m: Floats) -> np.ndarray:
        column, row = (
            each[..., None] for each in self.camera.on_screen(right_m, ahead_m, self.aspect)
        )
        # What is beside the frame is taken to be as its edge is.
        column = column.clip(0.01, 0.99)
        left, top, right, bottom = self.boxes.T
        return ((left <= column) & (column <= right) & (top <= row) & (row <= bottom)).any(axis=-1)

    def share_clear(self, ahead_m: Floats) -> Floats:
        """Of the road's width, at each distance."""
        return 1 - self.hide(ACROSS_M, ahead_m[:, None]).mean(axis=1)


def obstacles_in(frame_ids: Iterable[int]) -> dict[int, Obstacles]:
    """By frame, for those that have any."""
    stands = Q(decision=Detection.Decision.ACCEPTED) | Q(decision="", void="")
    boxes = Detection.objects.filter(stands, kind__in=HIDING, frame__in=among(frame_ids))
    rows = boxes.order_by("frame").values_list("frame", "x1", "y1", "x2", "y2")
    corners = {pk: np.array(list(own))[:, 1:] for pk, own in groupby(rows, lambda row: row[0])}
    frames = Frame.objects.filter(pk__in=among(corners)).prefetch_related("survey")
    return {
        frame.pk: Obstacles(
            camera_of(frame),
            aspect_of(frame),
            corners[frame.pk],
            frame.segment_id,
            frame.offset_m or 0,
        )
        for frame in frames.iterator(2000)
    }
