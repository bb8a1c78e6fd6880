"""The GPS in a GoPro's video. Its GPMF track is nested records of key, type, size and count."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

import numpy as np

from core.errors import InputError
from core.geometry import Floats
from detection.footage.tracks import Track

LEAST_FIX = 2  # two-dimensional
WORST_DILUTION = 20
YEAR_2000 = datetime(2000, 1, 1, tzinfo=UTC).timestamp()
GPS9 = np.dtype([("values", ">i4", 7), ("quality", ">u2", 2)])


def read_gps(packets: Iterable[tuple[float, float, bytes]]) -> tuple[Track, float] | None:
    """From each packet's start, duration and bytes: a track in the video's own seconds, and the
    satellites' time at which the video starts. None if the receiver never had a fix.
    """
    seconds, positions, starts = [], [], []
    for start, duration, payload in packets:
        with suppress(KeyError, ValueError, IndexError):  # a damaged packet is a gap
            fixes, good, stamp = _fixes(payload)
            if good.any():
                seconds.append((start + duration * np.arange(len(fixes)) / len(fixes))[good])
                positions.append(fixes[good])
                starts.append(stamp - start)
    with suppress(ValueError, InputError):
        track = Track.of(np.concatenate(seconds), np.concatenate(positions))
        return track, float(np.median(starts))
    return None


@np.errstate(all="ignore")
def _fixes(payload: bytes) -> tuple[Floats, np.ndarray, float]:
    """Positions, which of them are good, and the time of the first."""
    streams = [
        dict(_records(stream))
        for key, device in _records(payload)
        if key == b"DEVC"
        for key, stream in _records(device)
        if key == b"STRM"
    ]
    by_kind = {key: own for own in streams for key in (b"GPS5", b"GPS9") if key in own}
    own = by_kind.get(b"GPS9") or by_kind[b"GPS5"]
    scales = np.frombuffer(own[b"SCAL"], ">i4")
    if b"GPS9" in own:
        rows = np.frombuffer(own[b"GPS9"], GPS9)
        values = np.hstack([rows["values"], rows["quality"]]) / scales
        good = (values[:, 8] >= LEAST_FIX) & (values[:, 7] <= WORST_DILUTION)
        return values[:, [1, 0]], good, YEAR_2000 + values[0, 5] * 86_400 + values[0, 6]
    values = np.frombuffer(own[b"GPS5"], ">i4").reshape(-1, 5) / scales
    fix, dilution = (int.from_bytes(own.get(key, b"")) for key in (b"GPSF", b"GPSP"))
    stamp = datetime.strptime(own[b"GPSU"].decode() + "Z", "%y%m%d%H%M%S.%f%z")
    good = np.full(len(values), fix >= LEAST_FIX and dilution / 100 <= WORST_DILUTION)
    return values[:, [1, 0]], good, stamp.timestamp()


def _records(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(content):
        key, size, count = struct.unpack_from(">4sxBH", content, at)
        yield key, content[at + 8 : at + 8 + size * count]
        at += 8 + (size * count + 3) // 4 * 4
