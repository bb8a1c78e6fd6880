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
from assets.network import Network

GREY = "#a3abb5"  # where nothing is known


@dataclass(frozen=True)
class Painting:
    """A layer at one moment: each segment's index into `legend`, in the network's order."""

    values: np.ndarray
    legend: Sequence[tuple[str, str]]  # label and colour; the first is for "nothing known"
    stops: Sequence[str]  # the slider's positions
    figures: Sequence[tuple[str, str]] = ()
    note: str = ""


@dataclass(frozen=True)
class Layer:
    label: str
    paint: Callable[[User, Network, int], Painting]
    order: int = 0  # the map opens on the first


@dataclass(frozen=True)
class Section:
    order: int
    template: str
    context: Callable[[User, Segment], dict[str, Any]]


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


@dataclass
class Registry:
    layers: dict[str, Layer] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    exports: dict[str, Export] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)  # by its name in fusion rules


registry = Registry()


def registered() -> Registry:
    autodiscover_modules("features")
    return registry
