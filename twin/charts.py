"""The geometry of the twin's charts, which templates draw as SVG."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from assets.measures import DEGRADED, FAILED
from twin.dynamics.columns import Floats

LEFT, RIGHT, TOP, BOTTOM = 28, 352, 8, 150
MOST_PAST_YEARS = 20
PLOT_LEFT, PLOT_RIGHT, PLOT_TOP, PLOT_BOTTOM = 52, 344, 10, 200


@dataclass(frozen=True)
class Chart:
    line: str
    interval: str
    marks: list[tuple[float, float, str]]
    years: list[tuple[float, int]]
    levels: list[tuple[float, int]]


def forecast_chart(future: pd.DataFrame, past: pd.DataFrame) -> Chart:
    """`past` has a date, a degradation and a kind for each reading."""
    end = future["date"].max()
    past = past[past["date"] > future["date"].min() - pd.DateOffset(years=MOST_PAST_YEARS)]
    start = pd.Timestamp(pd.concat([future["date"], past["date"]]).min().year, 1, 1)

    def x(day: pd.Timestamp) -> float:
        return round(LEFT + (RIGHT - LEFT) * ((day - start) / (end - start)), 1)

    def y(level: float) -> float:
        return round(TOP + (BOTTOM - TOP) * float(np.clip(level, 0, 1)), 1)

    def points(name: str) -> list[str]:
        return [
            f"{x(day)},{y(level)}" for day, level in zip(future["date"], future[name], strict=True)
        ]

    years = range(start.year, end.year + 1, 1 + (end.year - start.year) // 6)
    return Chart(
        line=" ".join(points("degradation")),
        interval=" ".join(points("low") + points("high")[::-1]),
        marks=[(x(row.date), y(row.degradation), row.kind) for row in past.itertuples()],
        years=[(x(pd.Timestamp(year, 1, 1)), year) for year in years],
        levels=[(y(level), round(100 * (1 - level))) for level in (0, DEGRADED, FAILED, 1)],
    )


@dataclass(frozen=True)
class Plot:
    """Lines through points. Each tick is a position and its label."""

    lines: list[list[tuple[float, float]]]
    across: list[tuple[float, str]]
    up: list[tuple[float, str]]


def plot(lines: list[tuple[Any, Any]], across: Floats, up: Floats, style: tuple[str, str]) -> Plot:
    """`across` and `up` are the ticks, whose ends are the axes' ends."""

    def x(values: Any) -> list[float]:
        return np.interp(values, across[[0, -1]], (PLOT_LEFT, PLOT_RIGHT)).round(1).tolist()

    def y(values: Any) -> list[float]:
        return np.interp(values, up[[0, -1]], (PLOT_BOTTOM, PLOT_TOP)).round(1).tolist()

    return Plot(
        [list(zip(x(xs), y(ys), strict=True)) for xs, ys in lines],
        list(zip(x(across), map(style[0].format, across), strict=True)),
        list(zip(y(up), map(style[1].format, up), strict=True)),
    )


def ticks(values: Any, least_step: float = 1e-3) -> Floats:
    """A few round numbers that span the values."""
    low, high = np.min(values), np.max(values)
    wanted = max((high - low) / 5, least_step)
    steps = np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(wanted))
    step = steps[np.searchsorted(steps, wanted)]
    first = np.floor(low / step)
    return (step * np.arange(first, max(np.ceil(high / step), first + 1) + 1)).round(6) + 0.0


def agreement(bins: list[dict[str, float]], style: str, span: tuple[float, ...] = ()) -> Plot:
    """What happened against what was forecast, after the diagonal on which they would agree."""
    said, seen = ([each[name] for each in bins] for name in ("forecast", "observed"))
    axis = ticks([*said, *seen, *span])
    return plot([(axis, axis), (said, seen)], axis, axis, (style, style))
