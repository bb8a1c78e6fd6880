"""Photos and video frames alike, for detection that stores nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import av
import numpy as np

from core.errors import InputError
from detection.footage import panoramas, photos, video
from detection.footage.found import Found, Kind
from detection.vision.boxes import Floats, Pixels


@dataclass
class Picture:
    file: int  # its place among the files
    name: str
    source: Found | av.VideoFrame | InputError
    at_least_px: int
    size: tuple[int, int] = (0, 0)  # upright; known once it is read
    pose: panoramas.Pose | None = None

    def read(self) -> Pixels:
        if isinstance(self.source, InputError):
            raise self.source
        if isinstance(self.source, av.VideoFrame):
            self.size = video.upright_size(self.source)
            return video.pixels(self.source, self.at_least_px * max(self.size) // min(self.size))
        facts = photos.read_facts(content := self.source.read())
        self.size, self.pose = (facts.width, facts.height), facts.pose
        return photos.pixels(content, self.at_least_px, 0 if self.pose else None)

    def in_pixels(self, boxes: Floats) -> Floats:
        whole = panoramas.boxes_in_panorama(boxes, self.pose) if self.pose else boxes
        return whole * np.tile(self.size, 2)


def pictures_in(found: Sequence[Found], at_least_px: int, every_s: float) -> Iterator[Picture]:
    for at, each in enumerate(found):
        if each.kind != Kind.VIDEO:
            yield Picture(at, each.name, each, at_least_px)
            continue
        try:
            with each.opened() as file, video.opened(file) as clip:
                for seconds, frame in clip.frames_at(np.arange(0, clip.seconds, every_s)):
                    yield Picture(at, video.frame_name(each.name, seconds), frame, at_least_px)
        except InputError as error:
            yield Picture(at, each.name, error, at_least_px)
