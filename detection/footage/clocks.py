"""Finds how far a camera's clock is from a track's."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np

from core.errors import InputError
from core.geometry import Floats
from detection.footage.tracks import Track

WHOLE_HOURS = np.arange(-14, 15) * 3600.0
PART_HOURS = np.array([2.5, 3.5, -3.5, -4.5, -5.5, -5.75, -6.5, -9.5, -10.5]) * 3600
NEARLY_ALL = 0.9
TOGETHER_S = 600  # a crew starts and stops its camera and its logger within this
MOST_DRIFT_S = 300
STILL_SHARE = 0.3  # of the usual change between pictures
LEAST_PAIRS = 5
LEAST_AGREEMENT, CLEARLY_BETTER, WIDEST_DOUBT_S = 0.85, 0.05, 10
LARGEST_OFFSET_S = 200 * 365 * 86_400

Changes = Callable[[], Floats]  # rows of two close camera times, and how far the pictures differ


@dataclass(frozen=True)
class Offset:
    seconds: float  # to add to the camera's clock
    applied: bool  # or else only proposed
    note: str


def propose(times: Floats, track: Track, changes: Changes) -> Offset:
    """`times` are the footage's, by the camera's clock."""
    zones = np.r_[WHOLE_HOURS, PART_HOURS]
    shares = track.covers(times[:: len(times) // 2000 + 1] + zones[:, None]).mean(axis=1)
    offset = _by_overlap(times, track, zones, shares)
    if shares.any() and (
        exact := _by_stops(track, zones[shares >= shares.max() / 2], changes, offset)
    ):
        return exact
    return offset


def given(seconds: float, times: Floats, track: Track, why: str) -> Offset:
    note = f"The camera's clock is moved by {spell(seconds)}, {why}."
    if not track.covers(times + seconds).any():
        note += f" {_apart(times + seconds, track)}"
    return Offset(seconds, True, note)


def spell(seconds: float) -> str:
    minutes, rest = divmod(round(abs(seconds), 1), 60)
    hours, minutes = divmod(int(minutes), 60)
    return f"{'-' if seconds < 0 else '+'}{hours}:{minutes:02}:{rest:04.1f}".removesuffix(".0")


def read_offset(text: str) -> float:
    """Seconds, or hours and minutes with seconds if need be."""
    text = text.replace("\u2212", "-").replace(",", ".").replace(" ", "")
    if found := re.fullmatch(
        r"([+-]?)(?:(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?|(\d+(?:\.\d+)?)s?)", text
    ):
        hours, minutes, *seconds = (float(part or 0) for part in found.groups()[1:])
        if (size := 3600 * hours + 60 * minutes + sum(seconds)) < LARGEST_OFFSET_S:
            return -size if found[1] == "-" else size
    raise InputError("Give the clock's offset in seconds, or as -2:00 or +1:00:15.")


def _by_overlap(times: Floats, track: Track, zones: Floats, shares: Floats) -> Offset:
    as_it_is, best = shares[zones == 0][0], shares.max()
    start = float(track.seconds[0] - times.min())
    hint = f"If they began together, the offset is {spell(start)}."
    if not best:
        return Offset(start, False, f"{_apart(times, track)} {hint}")
    fitting = zones[shares >= 0.98 * best]
    if 0 in fitting:
        note = "The camera's clock fits the track as it is."
        if as_it_is < 1:
            note += f" The track covers {as_it_is:.0%} of the footage. {hint}"
        elif len(fitting) > 1:
            note += " Other time zones would fit too, so check the map."
        return Offset(0, True, note)
    ends_apart = np.abs(track.seconds[[0, -1]] - [times.min(), times.max()] - fitting[:, None])
    together = fitting[ends_apart.max(axis=1) <= TOGETHER_S]
    likely = next(filter(len, (together, fitting[np.isin(fitting, WHOLE_HOURS)], fitting)))
    seconds = float(min(likely, key=abs))
    if best >= NEARLY_ALL and len(likely) == 1 and (len(together) or not as_it_is):
        return given(seconds, times, track, "since it seems set to another time zone")
    choices = " or ".join(map(spell, [*likely[:6], *[0] * bool(as_it_is)]))
    note = f"The camera's clock may be in another time zone. Set its offset, perhaps to {choices}."
    return Offset(seconds, False, note)


def _by_stops(track: Track, zones: Floats, changes: Changes, so_far: Offset) -> Offset | None:
    """The picture stands still when the vehicle does."""
    pieces = np.split(track.seconds, np.flatnonzero(np.diff(track.seconds) > 3600) + 1)
    readings = [track.odometer(piece[0], piece[-1]) for piece in pieces]
    standing = np.concatenate([np.r_[np.diff(metres) == 0, False] for _, metres in readings])
    if standing.sum() < LEAST_PAIRS or not len(pairs := changes()):
        return None
    still = pairs[:, 2] < STILL_SHARE * np.quantile(pairs[:, 2], 0.75)
    if min(still.sum(), (~still).sum()) < LEAST_PAIRS:
        return None
    drifts = np.arange(-MOST_DRIFT_S, MOST_DRIFT_S + 1)
    offsets = np.r_[so_far.seconds, (zones[:, None] + drifts).ravel()]
    seconds = np.concatenate([each for each, _ in readings])
    stood = standing[np.searchsorted(seconds, pairs[:, :2].mean(axis=1) + offsets[:, None]) - 1]
    agreement = (stood[:, still].mean(axis=1) + 1 - stood[:, ~still].mean(axis=1)) / 2
    best = offsets[agreement >= agreement.max() - 0.01]
    if agreement.max() < LEAST_AGREEMENT or np.ptp(best) > WIDEST_DOUBT_S:
        return None
    as_good = agreement[0] > agreement.max() - CLEARLY_BETTER
    offset = so_far.seconds if as_good else float(np.median(best))
    return given(
        offset, pairs[:, 0], track, "so that the picture stands still where the track does"
    )


def _apart(times: Floats, track: Track) -> str:
    def span(seconds: Floats) -> str:
        first, last = (datetime.fromtimestamp(at, UTC) for at in (seconds.min(), seconds.max()))
        return f"{first:%-d %b %Y %H:%M:%S} to {last:%-d %b %Y %H:%M:%S} UTC"

    return f"The footage ({span(times)}) and the track ({span(track.seconds)}) do not overlap."
