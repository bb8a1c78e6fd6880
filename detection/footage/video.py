"""Reads video: its length, clock and GPS, and the frames at chosen times."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import IO

import av
import numpy as np
from av.stream import Discard

from core.errors import InputError
from detection.footage import gopro
from detection.footage.photos import MOST_PIXELS
from detection.footage.tracks import Track
from detection.vision.boxes import Pixels

# A playlist could name other files or URLs, so only plain containers are opened.
OPTIONS = {"format_whitelist": "mov,matroska,avi,mpegts", "protocol_whitelist": "none"}
SEEK_PAST_S = 4  # decoding on is quicker for less
FRAMES_IN_FLIGHT = 12  # so that decoding goes on while a frame is dealt with
LONGEST_S = 48 * 3600
DAMAGED = "It is truncated, damaged or not a video. Copy it from the camera again."


class Video:
    def __init__(self, container: av.container.InputContainer) -> None:
        self._container = container
        if not container.streams.video or not container.duration:
            raise InputError(DAMAGED)
        self._stream = stream = container.streams.video[0]
        if not stream.codec_context or not stream.time_base:
            raise InputError("Its codec cannot be read. Record in H.264 or HEVC.")
        stream.cctx.thread_type, stream.cctx.thread_count = "AUTO", FRAMES_IN_FLIGHT
        self._tick_s = float(stream.time_base)
        self._zero_s = (stream.start_time or 0) * self._tick_s
        self.rate = float(stream.average_rate or stream.guessed_rate or 30)
        self.seconds = (stream.duration or 0) * self._tick_s or container.duration / av.time_base
        if self.seconds > LONGEST_S or stream.cctx.width * stream.cctx.height > MOST_PIXELS:
            raise InputError(f"It is over the limit of {LONGEST_S // 3600} hours, or too large.")

    @property
    def starts_at(self) -> float | None:
        """By the camera's clock, in seconds since 1970."""
        with suppress(KeyError, ValueError):
            moment = datetime.fromisoformat(self._container.metadata["creation_time"])
            if 1970 < moment.year < 2200:
                return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
        return None

    def gps(self) -> tuple[Track, float] | None:
        """See `gopro.read_gps`."""
        streams = self._container.streams.data
        own = [each for each in streams if "GoPro MET" in each.metadata.get("handler_name", "")]
        if not own:
            return None
        self._only(own[0])
        tick_s = float(own[0].time_base or 0)
        return gopro.read_gps(
            (packet.pts * tick_s, (packet.duration or 0) * tick_s, bytes(packet))
            for packet in self._container.demux(own[0])
            if packet.pts is not None
        )

    def frames_at(self, times: Iterable[float]) -> Iterator[tuple[float, av.VideoFrame]]:
        """For rising times, the nearest frames. No frame comes twice."""
        self._only(self._stream)
        frames, now = None, -np.inf
        for wanted in times:
            if wanted < now + 0.5 / self.rate:
                continue
            if frames is None or wanted > now + SEEK_PAST_S:
                self._container.seek(
                    int((wanted + self._zero_s) / self._tick_s), stream=self._stream
                )
                frames = self._container.decode(self._stream)
            for frame in frames:
                if (now := (frame.time or 0) - self._zero_s) >= wanted - 0.5 / self.rate:
                    yield wanted, frame
                    break
            else:
                if wanted < self.seconds - 1:
                    raise InputError(
                        f"It is truncated: nothing after {max(now, 0):.0f} s is there."
                    )
                return

    def _only(self, wanted: av.stream.Stream) -> None:
        for stream in self._container.streams:
            stream.discard = Discard.default if stream.index == wanted.index else Discard.all


@contextmanager
def opened(file: IO[bytes]) -> Iterator[Video]:
    try:
        with av.open(file, "r", container_options=OPTIONS) as container:
            yield Video(container)
    except av.FFmpegError as error:
        raise InputError(DAMAGED) from error


def pixels(frame: av.VideoFrame, longest_px: int) -> Pixels:
    """Upright, and no larger than asked."""
    share = min(1, longest_px / max(frame.width, frame.height))
    width, height = (max(2, round(side * share)) for side in (frame.width, frame.height))
    image = frame.to_ndarray(
        width=width, height=height, format="rgb24", interpolation="AREA", threads=1
    )
    return np.ascontiguousarray(np.rot90(image, round(frame.rotation / 90)), np.uint8)


def upright_size(frame: av.VideoFrame) -> tuple[int, int]:
    turned = round(frame.rotation / 90) % 2
    return (frame.height, frame.width) if turned else (frame.width, frame.height)


def frame_name(video: str, seconds: float) -> str:
    return f"{video} at {seconds:.2f} s"


def frame_digest(video_digest: str, frame: av.VideoFrame) -> str:
    return hashlib.sha256(f"{video_digest} {frame.pts}".encode()).hexdigest()
