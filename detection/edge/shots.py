"""A frame on its way to the detector, with when and where it was taken."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import av

from detection.edge.reports import Fix
from detection.footage.found import Found
from detection.footage.pictures import Picture
from detection.vision.boxes import Pixels

BEHIND, AHEAD = 10, 5  # frames whose positions go with each, to tell its street and direction

Position = tuple[float, float]


@dataclass
class Shot:
    name: str
    digest: str
    source: Found | av.VideoFrame
    time: float
    position: Position | None
    heading: float | None = None
    path: list[Fix] = field(default_factory=list)
    why_lost: str = ""  # if it has no position
    live: bool = False  # there is no file to come back to
    spooled: Callable[[], None] = lambda: None
    image: Pixels | None = None  # as the detector saw it

    def pixels(self, at_least_px: int) -> Pixels:
        return Picture(0, self.name, self.source, at_least_px).read()


class Trail:
    def __init__(self) -> None:
        self._behind: deque[Fix] = deque(maxlen=BEHIND)

    def paths(self, fixes: Sequence[Fix]) -> list[list[Fix]]:
        """For each of the next frames, the fixes around it."""
        start, known = len(self._behind), [*self._behind, *fixes]
        self._behind.extend(fixes)
        return [known[max(0, at - BEHIND) : at + AHEAD + 1] for at in range(start, len(known))]
