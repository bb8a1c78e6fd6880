"""What later apps add to the map, the segment panel and the exports.

Each app registers its own in a module called `features`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from django.db.models import QuerySet
from django.utils.module_loading import autodiscover_modules

from accounts.models import User
from assets.models import Segment
from assets.network import Roster
from core.formatting import shown, shown_unit
from core.geometry import Floats

GREY = "#a3abb5"  # where nothing is known

Figures = list[tuple[str, str]]  # label and value


@dataclass(frozen=True)
class Column:
    """The number behind each segment's colour, or NaN."""

    heading: str
    values: Floats
    spell: Callable[[float], str]
    worse: int = 1  # -1 if low is bad

    def mean(self, label: str, lengths_m: Floats) -> Figures:
        known_m = lengths_m * ~np.isnan(self.values)
        if not (total_m := known_m.sum()):
            return []
        return [(label, self.spell((np.fmax(self.values, 0) * known_m).sum() / total_m))]

    def total(self, label: str, lengths_m: Floats) -> Figures:
        return [(label, self.spell((np.fmax(self.values, 0) * (lengths_m > 0)).sum()))]


@dataclass(frozen=True)
class Painting:
    """A layer at one moment: each segment's index into `legend`, by slot.

    `figures` sums up some segments. It is given every length, with 0 for those left out.
    """

    values: np.ndarray
    legend: Sequence[tuple[str, str]]  # label and colour; the first is for "nothing known"
    stops: Sequence[str]  # the slider's positions
    figures: Callable[[Floats], Figures] = lambda lengths_m: []
    note: str = ""
    column: Column | None = None


def distance(metres: float) -> str:
    """To a tenth of a kilometre or mile, so that a column of them lines up."""
    size = shown(float(metres) / 1000, "km")
    digits = "<0.1" if 0 < size < 0.05 else f"{size:,.{1 if size < 1000 else 0}f}"
    return f"{digits} {shown_unit('km')}"


def banded(values: Floats, starts: Sequence[float]) -> np.ndarray:
    """0 for NaN, 1 below the first of `starts`, and one more from each of them."""
    bands = (~np.isnan(values)).view(np.uint8)
    for start in starts:
        bands += values >= start
    return bands


@dataclass(frozen=True)
class Layer:
    label: str
    paint: Callable[[User, Roster, int], Painting]
    order: int  # the map opens on the first
    group: str
    paint_plan: Callable[[int, User, Roster, int], Painting] | None = None  # of a plan by number


@dataclass(frozen=True)
class Section:
    order: int
    template: str
    context: Callable[..., dict[str, Any]]  # of a user and a segment
    asks: tuple[str, ...] = ()  # numbers that the address may give it as well, by name


@dataclass(frozen=True)
class Export:
    """`rows` picks a model's rows on some segments; `table` lays them out, in order of id."""

    label: str
    rows: Callable[[QuerySet[Segment]], QuerySet[Any]]
    table: Callable[[QuerySet[Any]], pd.DataFrame]
    bounds: tuple[str, ...] = ()  # fields for west, south, east and north


# What a source other than the camera found on some segments, a row for each finding:
# segment_id, offset_m, date, kind and score.
Evidence = Callable[[QuerySet[Segment]], pd.DataFrame]

# Every spot to mark on the map, the gravest first: segment_id, lat, lon, severity, label, photo.
Marks = Callable[[], pd.DataFrame]


@dataclass
class Registry:
    layers: dict[str, Layer] = field(default_factory=dict)
    marks: dict[str, Marks] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    exports: dict[str, Export] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)  # by its name in fusion rules


registry = Registry()


def registered() -> Registry:
    autodiscover_modules("features")
    return registry
