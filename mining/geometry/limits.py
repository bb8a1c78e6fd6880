"""The limits in force: starting values in the manner of EN 13848-5, or the agency's own."""

import math
from itertools import pairwise

from assets.measures import BUILT_IN
from core.errors import InputError
from mining.geometry.grading import TIGHT, Limits
from mining.geometry.models import LimitTable

MOST_BANDS = 12


def _bands(*limits_mm: tuple[float, float, float]) -> list[list[float]]:
    return [[speed, *own] for speed, own in zip((80, 120, 160, 230, 300), limits_mm, strict=True)]


_LEVEL = _bands((15, 19, 28), (13, 16, 26), (11, 14, 23), (9, 12, 20), (8, 10, 16))
STARTING: Limits = {
    "level": _LEVEL,
    "dip": _LEVEL,
    "alignment": _bands((13, 16, 22), (9, 12, 17), (7, 9, 14), (6, 8, 12), (5, 7, 10)),
    "cross_level": _bands((16, 22, 32), (14, 20, 28), (12, 17, 25), (10, 14, 20), (8, 11, 16)),
    "twist": _bands((12, 15, 21), (12, 15, 21), (12, 15, 21), (9, 12, 15), (9, 12, 15)),
    "gauge": _bands((25, 30, 35), (25, 30, 35), (25, 30, 35), (20, 23, 28), (20, 23, 28)),
    TIGHT: _bands((7, 9, 11), (7, 9, 11), (6, 8, 10), (4, 5, 7), (3, 4, 5)),
}
MEASURES = [name for name in STARTING if name != TIGHT]
LABELS = {name: BUILT_IN[name].label for name in MEASURES} | {
    "twist": "Twist, over 3 m",
    "gauge": "Gauge, over nominal",
    TIGHT: "Gauge, under nominal",
}


def own_limits() -> Limits:
    return dict(LimitTable.objects.values_list("name", "bands"))


def limits_in_force() -> Limits:
    return STARTING | own_limits()


def checked(bands: list[list[float]]) -> list[list[float]]:
    """In order of speed."""
    if not 0 < len(bands) <= MOST_BANDS:
        raise InputError(f"Give from 1 to {MOST_BANDS} speed bands.")
    for speed, *limits_mm in bands:
        if not all(0 < each < math.inf for each in (speed, *limits_mm)):
            raise InputError("Speeds and limits are numbers above 0, with no sign.")
        if limits_mm != sorted(limits_mm):
            raise InputError(
                f"Up to {speed:g} km/h, the limits must not fall from alert to immediate action."
            )
    for slower, faster in pairwise(bands := sorted(bands)):
        if slower[0] == faster[0]:
            raise InputError(f"Two bands end at {slower[0]:g} km/h.")
    return bands
