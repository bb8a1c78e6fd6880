"""The vehicle's main loop: frames in, reports into the spool."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from core.errors import InputError, Rejection
from detection.edge.reports import Report
from detection.edge.seeing import Eyes
from detection.edge.sending import Sender
from detection.edge.shots import Shot
from detection.edge.spool import ROUTINE, URGENT, Spool
from detection.footage.jpeg import as_jpeg
from detection.vision.boxes import Findings

# A frame that shows nothing is sent small: it is only there to prove coverage, and to be run again.
FINDING_PX, FINDING_QUALITY = 1280, 85
CLEAR_PX, CLEAR_QUALITY = 640, 75
MOST_REJECTIONS = 1000
DISK_FULL = "The disk is nearly full, so only urgent frames are kept."


@dataclass
class Agent:
    eyes: Eyes
    spool: Spool
    sender: Sender
    mode: str
    camera: str
    simulated: bool
    say: Callable[[str], None]
    stop: threading.Event
    counts: Counter[str] = field(default_factory=Counter)
    rejected: list[Rejection] = field(default_factory=list)
    _last_reason: str = ""

    def run(self, bursts: Iterable[Iterable[Shot]], progress: Callable[[], None]) -> None:
        for shots in bursts:
            for shot, found in self.eyes.look(shots, self.sender.table):
                self._report(shot, found)
                shot.image = None
                progress()
                if self.stop.is_set() and not shot.live:
                    return

    def reject(self, item: str, reason: str) -> None:
        self.counts["unused"] += 1
        if reason != self._last_reason:
            self.say(f"{item}: {reason}")
        self._last_reason = reason
        if len(self.rejected) < MOST_REJECTIONS:
            self.rejected.append(Rejection(item=item, reason=reason))

    def _report(self, shot: Shot, found: Findings | str) -> None:
        if shot.image is None:
            return self.reject(shot.name, str(found))
        urgent = [] if isinstance(found, str) else self.eyes.urgent(found, self.sender.table)
        # A break in a tunnel has to be heard of, even though nobody can say where it is.
        if not shot.position and not (urgent and self.mode == "rail"):
            return self.reject(shot.name, shot.why_lost)
        if not urgent and not self._has_room(shot):
            return self.reject(shot.name, DISK_FULL)

        photo = as_jpeg(shot.image, CLEAR_QUALITY, CLEAR_PX)
        if not isinstance(found, str) and self.eyes.shows_something(found):
            with suppress(InputError):  # the camera has deleted its file since
                photo = as_jpeg(shot.pixels(FINDING_PX * 9 // 16), FINDING_QUALITY, FINDING_PX)
        report = Report(
            name=shot.name,
            digest=shot.digest,
            mode=self.mode,
            camera=self.camera,
            simulated=self.simulated,
            detector=self.eyes.fingerprint,
            time=shot.time,
            position=shot.position,
            heading=shot.heading,
            path=shot.path,
            unfit=found if isinstance(found, str) else "",
            boxes=[] if isinstance(found, str) else self.eyes.boxes(found),
            urgent=urgent,
        )
        self.spool.put(URGENT if urgent else ROUTINE, shot.digest, report.packed(photo))
        shot.spooled()
        self.counts.update(frames=1, urgent=bool(urgent))
        if urgent:
            self.say(f"{shot.name}: possible {' and '.join(urgent).replace('_', ' ')}.")
        return None

    def _has_room(self, shot: Shot) -> bool:
        """Files can wait for the spool to empty; a camera cannot."""
        if self.spool.is_full and len(self.spool) and not shot.live:
            self.say("The disk is nearly full. Waiting for the spool to empty.")
            while self.spool.is_full and len(self.spool) and not self.stop.wait(0.5):
                pass
        return not (self.spool.is_full and len(self.spool))
