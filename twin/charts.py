"""The geometry of a segment's forecast chart, which a template draws as SVG."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from assets.measures import DEGRADED, FAILED

LEFT, RIGHT, TOP, BOTTOM = 28, 352, 8, 150
MOST_PAST_YEARS = 20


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
