"""Line charts as SVG, the same on pages and in the report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

WIDTH, HEIGHT = 420, 220
LEFT, RIGHT, TOP, BOTTOM = 54, 400, 10, 196
MOST_TICKS = 5

Spelling = Callable[[float], str]


@dataclass(frozen=True)
class Series:
    colour: str
    xs: Sequence[float]
    ys: Sequence[float]
    dashed: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    svg: SafeString


def line_chart(
    title: str,
    series: Sequence[Series],
    spell_y: Spelling,
    x_ticks: dict[float, str],
    mark: tuple[float, float] | None = None,
    from_zero: bool = True,
) -> Chart:
    values = [value for each in series for value in each.ys]
    y_ticks = round_ticks(0 if from_zero else min(values), max(values))
    xs = [*x_ticks, *(value for each in series for value in each.xs)]
    first, last = (min(xs), max(xs)) if max(xs) > min(xs) else (xs[0] - 1, xs[0] + 1)

    def x(value: float) -> str:
        return f"{np.interp(value, (first, last), (LEFT, RIGHT)):.1f}"

    def y(value: float) -> str:
        return f"{np.interp(value, (y_ticks[0], y_ticks[-1]), (BOTTOM, TOP)):.1f}"

    context = {
        "title": title,
        "box": {"width": WIDTH, "height": HEIGHT, "left": LEFT, "right": RIGHT},
        "levels": [(y(tick), f"{float(y(tick)) + 4:.1f}", spell_y(tick)) for tick in y_ticks],
        "ticks": [(x(tick), label) for tick, label in x_ticks.items()],
        "lines": [(s, [(x(a), y(b)) for a, b in zip(s.xs, s.ys, strict=True)]) for s in series],
        "mark": mark and (x(mark[0]), y(mark[1])),
    }
    return Chart(title, render_to_string("twin/plans/chart.svg", context))


def round_ticks(low: float, high: float) -> list[float]:
    rough = (high - low) / MOST_TICKS if high - low > 1e-3 else 0.25
    power = 10.0 ** np.floor(np.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    first = int(low // step)
    return [step * each for each in range(first, max(int(np.ceil(high / step)), first + 1) + 1)]


def short_money(amount: float) -> str:
    for size, suffix in ((1e9, "bn"), (1e6, "m"), (1e3, "k")):
        if abs(amount) >= size:
            return f"{settings.CURRENCY}{amount / size:.4g}{suffix}"
    return f"{settings.CURRENCY}{amount:.4g}"
