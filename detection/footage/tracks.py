"""Where the vehicle was, and when: from GPX, NMEA, or any list of fixes."""

import operator
import re
from dataclasses import dataclass
from datetime import UTC
from functools import cached_property, reduce
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from core.errors import InputError
from core.geometry import Floats, steps_m
from core.tables.reading import text_of
from core.tables.values import as_times

# Across a longer gap the way taken is unknown, unless the vehicle hardly moved.
LONGEST_GAP_S, STAYED_M = 60, 25
PAST_THE_ENDS_S = 2
STANDING_M_PER_S = 0.5
STEADYING_S = 7

RMC = re.compile(r"\$([A-Z]{2}RMC,[^$*\r\n]{0,120})(?:\*([0-9A-Fa-f]{2}))?")
FIX = re.compile(
    r"\w+,(\d{6})(\.\d+)?,A,(\d\d)(\d\d(?:\.\d+)?),([NS]),(\d{2,3})(\d\d(?:\.\d+)?),([EW]),"
    r"[^,]*,[^,]*,(\d{6})\b"
)


@dataclass(frozen=True)
class Track:
    seconds: Floats  # rising
    positions: Floats  # longitude and latitude

    @classmethod
    def of(cls, seconds: Floats, positions: Floats) -> "Track":
        """Leaves out fixes that are none, and repeats."""
        real = (np.abs(positions) <= (180, 90)).all(axis=1) & positions.any(axis=1)
        real &= np.isfinite(seconds)
        if not real.any():
            raise InputError("It has no point with both a position and a time.")
        seconds, first = np.unique(seconds[real], return_index=True)
        return cls(seconds, positions[real][first])

    @classmethod
    def joined(cls, tracks: list["Track"]) -> "Track":
        seconds, positions = zip(*((t.seconds, t.positions) for t in tracks), strict=True)
        return cls.of(np.concatenate(seconds), np.concatenate(positions))

    def at(self, seconds: Floats) -> Floats:
        """NaN where the track does not tell."""
        return np.where(self.covers(seconds)[..., None], self._between_fixes(seconds), np.nan)

    def covers(self, seconds: Floats) -> np.ndarray:
        after, fixes = np.searchsorted(self.seconds, seconds), np.r_[-np.inf, self.seconds, np.inf]
        nearest = np.minimum(seconds - fixes[after], fixes[after + 1] - seconds)
        return self._bridged[after] | (nearest <= PAST_THE_ENDS_S)

    def odometer(self, start: float, end: float) -> tuple[Floats, Floats]:
        """About every second, the time and the metres so far. A standing vehicle adds none."""
        seconds = np.linspace(start, end, int(end - start) + 2)
        reach = STEADYING_S // 2
        padded = np.pad(self._between_fixes(seconds), ((reach, reach), (0, 0)), "edge")
        steady = np.median(np.lib.stride_tricks.sliding_window_view(padded, STEADYING_S, 0), -1)
        at = np.arange(len(seconds) - 1)
        before, after = (at - reach).clip(0), (at + 1 + reach).clip(max=len(at))
        net_m = steps_m(np.stack([steady[before], steady[after]], 1).reshape(-1, 2))[::2]
        moving = net_m > STANDING_M_PER_S * (seconds[after] - seconds[before])
        return seconds, np.r_[0, np.cumsum(steps_m(steady) * moving)]

    def every(self, spacing_m: float, start: float, end: float) -> Floats:
        """The times at which the vehicle had gone another `spacing_m`."""
        start, end = max(start, self.seconds[0]), min(end, self.seconds[-1])
        if start > end:
            return np.empty(0)
        seconds, metres = self.odometer(start, end)
        times = np.r_[
            start, np.interp(np.arange(spacing_m, metres[-1], spacing_m), metres, seconds)
        ]
        return times[self.covers(times)]

    @cached_property
    def _bridged(self) -> np.ndarray:
        """Whether the way is known before the first fix, between each two, and after the last."""
        known = (np.diff(self.seconds) <= LONGEST_GAP_S) | (steps_m(self.positions) <= STAYED_M)
        return np.r_[False, known, False]

    def _between_fixes(self, seconds: Floats) -> Floats:
        return np.stack([np.interp(seconds, self.seconds, axis) for axis in self.positions.T], -1)


def epoch_seconds(times: pd.Series) -> Floats:
    return ((times - pd.Timestamp(0, tz=UTC).as_unit("s")) / pd.Timedelta(seconds=1)).to_numpy(
        float
    )


def read_gpx(content: bytes) -> Track:
    text = re.sub(r"^\s*<\?xml[^>]*>", "", text_of(content))
    if "<!ENTITY" in text:
        raise InputError("It declares XML entities, which GPX has no use for.")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise InputError(f"It is truncated, or is not GPX: {error}.") from error
    points = root.findall(".//{*}trkpt") or root.findall(".//{*}rtept") or root.findall("{*}wpt")
    fixes = pd.DataFrame(
        [(each.get("lon"), each.get("lat"), each.findtext("{*}time", "")) for each in points],
        columns=["lon", "lat", "time"],
        dtype="str",
    )
    positions = fixes[["lon", "lat"]].apply(pd.to_numeric, errors="coerce").to_numpy(float)
    return Track.of(epoch_seconds(as_times(fixes["time"].str.strip(), None, UTC)), positions)


def is_nmea(content: bytes) -> bool:
    return bool(re.search(r"\$[A-Z]{2}(RMC|GGA),", text_of(content[:100_000])))


def read_nmea(content: bytes) -> Track:
    if not (sentences := RMC.findall(text_of(content))):
        raise InputError(
            "It has no RMC sentences, which give the date. Set the logger to write them."
        )
    whole = (
        body
        for body, check in sentences
        if not check or reduce(operator.xor, map(ord, body)) == int(check, 16)
    )
    fixes = pd.DataFrame(
        [found.groups("") for found in map(FIX.match, whole) if found],
        columns=["time", "part", "lat", "lat'", "ns", "lon", "lon'", "ew", "date"],
        dtype="str",
    )
    times = pd.to_datetime(
        fixes["date"] + fixes["time"], format="%d%m%y%H%M%S", utc=True, errors="coerce"
    )
    positions = [
        (fixes[axis].astype(float) + fixes[f"{axis}'"].astype(float) / 60)
        * np.where(fixes[side].isin(["W", "S"]), -1, 1)
        for axis, side in (("lon", "ew"), ("lat", "ns"))
    ]
    parts = ("0" + fixes["part"]).astype(float).to_numpy()
    return Track.of(epoch_seconds(times) + parts, np.column_stack(positions))
