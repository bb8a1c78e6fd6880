"""The geometry of the analyses' charts, which templates draw as SVG."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from mining.spatial.condition import Curve

LEFT, RIGHT, TOP, BOTTOM = 40, 338, 8, 120
MOST_BARS = 1500  # more than this cannot be told apart

Ticks = list[tuple[float, str]]
Axis = Callable[[Any], Any]


@dataclass(frozen=True)
class Chart:
    across: Ticks
    up: Ticks
    line: str = ""
    band: str = ""
    faint: str = ""  # a path
    strong: str = ""
    dots: list[tuple[float, float]] = field(default_factory=list)


def strip(readings: pd.DataFrame, marked: pd.DataFrame, metres_a_unit: float) -> Chart:
    """Both have `from_m`, `to_m` and `value`; each row is a level bar along the route."""
    ends = readings[["from_m", "to_m"]].to_numpy() / metres_a_unit
    x, across = axis(ends, LEFT, RIGHT, widen=False)
    y, up = axis(np.r_[readings["value"], marked["value"]], BOTTOM, TOP)

    def bars(rows: pd.DataFrame) -> str:
        rows = rows.iloc[:: 1 + len(rows) // MOST_BARS]
        left, right = (x(rows[name] / metres_a_unit) for name in ("from_m", "to_m"))
        return "".join(map("M{},{}H{}".format, left, y(rows["value"]), right))

    return Chart(across, up, faint=bars(readings), strong=bars(marked))


def trend(bins: Sequence[dict[str, float]]) -> Chart:
    """The mean in each fifth of a factor, in a band between the quartiles."""
    rows = pd.DataFrame(bins)
    x, across = axis(rows["at"], LEFT, RIGHT)
    y, up = axis(rows[["low", "high", "mean"]], BOTTOM, TOP)
    mean, low, high = (
        list(zip(x(rows["at"]), y(rows[name]), strict=True)) for name in ("mean", "low", "high")
    )
    return Chart(across, up, _points(mean), _points(low + high[::-1]), dots=mean)


def curve(own: Curve) -> Chart:
    """Density is on a log scale, on which the straight pieces between points are bent."""
    powers = np.log10(own.densities)
    low, high = np.floor(powers[0] - 0.01), np.ceil(powers[-1])
    x, (y, up) = _scale(low, high, LEFT, RIGHT), axis([0, 100], BOTTOM, TOP)
    along = np.sort(np.r_[np.linspace(low, high, 60), powers])
    deducts = np.interp(10**along, (0, *own.densities), (0, *own.deducts))
    across = [(x(power), f"{10**power:g}") for power in np.arange(low, high + 1)]
    dots = list(zip(x(powers), y(np.array(own.deducts)), strict=True))
    return Chart(across, up, _points(list(zip(x(along), y(deducts), strict=True))), dots=dots)


def _scale(low: float, high: float, first: float, last: float) -> Axis:
    return lambda value: np.round(first + (last - first) * (value - low) / (high - low), 1)


def axis(values: Any, first: float, last: float, *, widen: bool = True) -> tuple[Axis, Ticks]:
    low, high = float(np.min(values)), float(np.max(values))
    if np.isclose(low, high, rtol=1e-6):
        low, high = low - 1, high + 1
    power = 10 ** np.floor(np.log10((high - low) / 4))
    step = next(each * power for each in (1, 2, 2.5, 5, 10) if (high - low) / each / power <= 4.5)
    ticks = np.arange(np.floor(low / step + 1e-9), np.ceil(high / step - 1e-9) + 1) * step
    low, high = (ticks[0], ticks[-1]) if widen else (low, high)
    place = _scale(low, high, first, last)
    return place, [(place(at), f"{at + 0:,.6g}") for at in ticks if low <= at <= high]


def _points(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)
