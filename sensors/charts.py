"""The geometry of a channel's plot, which a template draws as SVG."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from django.utils import timezone

from sensors import series
from sensors.models import Channel
from sensors.series import Series, Span
from sensors.streams import packing
from sensors.streams.packing import DAY_US, MINUTE_US, SECOND_US, as_moments
from sensors.streams.quantities import QUANTITIES, Quantity

LEFT, RIGHT, TOP, BOTTOM = 46, 356, 8, 104
TICKS, ZOOMS = 300, 4
LEAST_SPAN_US = SECOND_US


@dataclass(frozen=True)
class Plot:
    channel: Channel
    quantity: Quantity
    period: str
    step: str
    lines: list[str]
    bands: list[str]  # from the lowest to the highest reading of each tick
    dots: list[tuple[float, float]]
    filled: list[tuple[float, float]]
    abnormal: list[float]
    levels: list[tuple[float, str]]
    times: list[tuple[float, str, str]]
    zooms: list[tuple[float, float, str, str]]


def plot(channel: Channel, span: Span | None = None) -> Plot | None:
    """Of the span, or else of the channel's latest recording."""
    if not (span := span or series.latest_recording(channel)):
        return None
    found = series.on_clock([channel], span, series.fitting_step([channel], span, TICKS))
    return _drawn(found[0], span) if found else None


def _drawn(own: Series, span: Span) -> Plot:
    ticks = own.ticks
    first_us = min(span[0], int(ticks["time_us"][0]))
    length_us = max(span[1] - first_us, LEAST_SPAN_US)
    levels = _round_levels(ticks["low"].min(), ticks["high"].max())

    def x(times_us: np.ndarray) -> np.ndarray:
        return np.interp(times_us, [first_us, first_us + length_us], [LEFT, RIGHT]).round(1)

    def y(values: np.ndarray) -> np.ndarray:
        return np.interp(values, levels[[0, -1]], [BOTTOM, TOP]).round(1)

    def points(some: np.ndarray, name: str = "mean") -> list[tuple[float, float]]:
        return list(zip(x(some["time_us"]).tolist(), y(some[name]).tolist(), strict=True))

    def path(corners: list[tuple[float, float]]) -> str:
        return " ".join(f"{across},{up}" for across, up in corners)

    unbroken = ticks["time_us"] // own.step_us - np.arange(len(ticks))
    runs = [ticks[run] for _, run in packing.runs(unbroken)]
    alerted = own.channel.days.filter(abnormal_us__range=(first_us - MINUTE_US + 1, span[1]))
    marks = np.linspace(first_us, first_us + length_us, 3).astype("int64")
    edges = as_moments(np.linspace(first_us, first_us + length_us, ZOOMS + 1))
    moments = as_moments(marks).tz_convert(timezone.get_current_timezone())
    style = (
        "%-d %b"
        if length_us > 3 * DAY_US
        else "%H:%M"
        if length_us > 10 * MINUTE_US
        else "%H:%M:%S"
    )
    anchors = "start", "middle", "end"
    return Plot(
        channel=own.channel,
        quantity=QUANTITIES[own.channel.quantity],
        period=" to ".join(dict.fromkeys(moments[[0, -1]].strftime("%-d %b %Y"))),
        step=_in_words(own.step_us / SECOND_US),
        lines=[path(points(run)) for run in runs if len(run) > 1],
        bands=[path(points(run, "high") + points(run, "low")[::-1]) for run in runs],
        dots=[points(run)[0] for run in runs if len(run) == 1],
        filled=points(ticks[ticks["count"] == 0]),
        abnormal=x(np.array(alerted.values_list("abnormal_us", flat=True), float)).tolist(),
        levels=[(float(y(level)), f"{level + 0:,.6g}".replace("-", "\u2212")) for level in levels],
        times=list(zip(x(marks).tolist(), moments.strftime(style), anchors, strict=True)),
        zooms=[
            (LEFT + at * (RIGHT - LEFT) / ZOOMS, (RIGHT - LEFT) / ZOOMS, start, stop)
            for at, (start, stop) in enumerate(pairwise(each.isoformat() for each in edges))
            if length_us > LEAST_SPAN_US
        ],
    )


def _round_levels(low: float, high: float) -> np.ndarray:
    rough = max(high - low, abs(high) * 1e-4, 1e-3) / 3
    steps = np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(rough))
    step = steps[np.searchsorted(steps[:-1], rough)]
    lowest = np.floor(low / step)
    return np.arange(lowest, max(np.ceil(high / step), lowest + 1) + 1) * step


def _in_words(seconds: float) -> str:
    units = (("d", 86_400), ("h", 3600), ("min", 60))
    unit, size = next((each for each in units if seconds >= each[1]), ("s", 1))
    return f"{seconds / size:g} {unit}"
