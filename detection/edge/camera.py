"""Frames from a live camera, taken by distance, so that waiting at a light adds nothing."""

import queue
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

import av
import numpy as np

from core.errors import InputError
from core.geometry import steps_m
from core.threads import cores
from detection.edge.receiver import Receiver
from detection.edge.shots import Position, Shot, Trail

STREAMS = ("rtsp", "rtsps", "http", "https", "tcp", "udp")
OPTIONS = {"rtsp_transport": "tcp", "tls_verify": "1", "analyzeduration": "500000"}
SILENT_S, REOPEN_S = 10, 1
MOST_WAITING = 8  # past this the oldest go, so that a finding is never long stale
WITHOUT_FIX_S = 0.2  # between frames, in a tunnel
NO_FIX = "The GPS had no fix."


def is_camera(source: str) -> bool:
    if (path := Path(source)).exists():
        return path.is_char_device() or path.is_fifo()
    return source.isdecimal() or urlsplit(source).scheme in STREAMS


class Camera:
    def __init__(
        self, source: str, gps: Receiver, spacing_m: float, say: Callable[[str], None]
    ) -> None:
        self._source = f"/dev/video{source}" if source.isdecimal() else source
        self._gps, self._spacing_m, self._say, self._trail = gps, spacing_m, say, Trail()
        self._waiting: queue.Queue[Shot | InputError] = queue.Queue(MOST_WAITING)
        self._last_time = 0.0
        self._last_position: Position | None = None
        self.dropped = 0

    def bursts(self, stop: threading.Event) -> Iterator[list[Shot]]:
        threading.Thread(target=self._film, args=(stop,), daemon=True).start()
        while not stop.is_set() or not self._waiting.empty():
            with suppress(queue.Empty):
                shots = [self._next()]
                with suppress(queue.Empty):
                    while len(shots) < cores():
                        shots.append(self._next(wait=False))
                yield shots

    def _next(self, *, wait: bool = True) -> Shot:
        if isinstance(shot := self._waiting.get(wait, 0.1), InputError):
            raise shot
        return shot

    def _film(self, stop: threading.Event) -> None:
        device = "v4l2" if Path(self._source).is_char_device() else None
        has_worked = working = False
        while not stop.is_set():
            cause = "its stream has ended"
            try:
                with av.open(self._source, "r", device, OPTIONS, timeout=SILENT_S) as container:
                    for frame in container.decode(video=0):
                        if stop.is_set():
                            return
                        has_worked = working = True
                        self._consider(frame, time.time())
            except (av.FFmpegError, OSError) as error:
                cause = str(error.strerror)  # not the address, which may hold a password
            except IndexError:
                cause = "it gives no video"
            if not has_worked:
                self._waiting.put(InputError(f"The camera cannot be read: {cause}."))
                return
            if working:
                self._say(f"The camera is lost: {cause}. Trying again.")
            working = False
            stop.wait(REOPEN_S)

    def _consider(self, frame: av.VideoFrame, at: float) -> None:
        position, last = self._gps.position_at(at), self._last_position
        if position and last and steps_m(np.array([last, position]))[0] < self._spacing_m:
            return
        if not position and abs(at - self._last_time) < WITHOUT_FIX_S:
            return
        self._last_time, self._last_position = at, position
        true_time = at + self._gps.clock_error_s
        name = f"camera at {datetime.fromtimestamp(true_time, UTC):%H:%M:%S.%f}"[:-3] + " UTC"
        shot = Shot(name, uuid.uuid4().hex * 2, frame, true_time, position, live=True)
        shot.why_lost = NO_FIX
        if position:
            (shot.path,) = self._trail.paths([(true_time, *position)])
        if self._waiting.full():
            with suppress(queue.Empty):
                self._waiting.get_nowait()
                self.dropped += 1
        self._waiting.put(shot)
