"""Every allowed treatment, and pair of treatments, for every segment in every year."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twin.dynamics.belief import Belief, Floats
from twin.planning.lifecycle import Stock
from twin.planning.treatments import LEAST_INTERVAL_YEARS, TREATMENTS

Ints = NDArray[np.integer]

SEGMENTS_AT_ONCE = 20_000
NONE = -1


@dataclass(frozen=True)
class Strategies:
    """A row each, sorted by segment. The last three have a column for each of two works."""

    segment: Ints
    saving: Floats  # in lifecycle cost, against doing nothing
    treatment: Ints  # an index into TREATMENTS, or NONE
    year: Ints
    cost: Floats

    def __len__(self) -> int:
        return len(self.segment)

    def __getitem__(self, rows: Any) -> "Strategies":
        return Strategies(*(getattr(self, each.name)[rows] for each in fields(self)))

    def spend(self, years: int) -> Floats:
        return np.bincount(self.year.ravel(), self.cost.ravel(), minlength=years).astype(float)


def enumerate_strategies(stock: Stock, budget: float) -> Strategies:
    """Leaves out only those that cost over a year's budget, save nothing, or end on a loss."""
    parts = [_strategies(np.zeros(0, int), np.zeros(0), (NONE, 0, np.zeros(0)))]
    for start in range(0, len(stock.size), SEGMENTS_AT_ONCE):
        rows = np.arange(start, min(start + SEGMENTS_AT_ONCE, len(stock.size)))
        for year in range(stock.years):
            belief = stock.belief[rows].advance(year)
            for kind, some, saving, treated in steps(stock, year, belief, rows, budget):
                first = (kind, year, stock.price(TREATMENTS[kind], rows[some]))
                parts.append(_strategies(rows[some], saving, first)[saving > 0])
                parts += _pairs(stock, rows[some], saving, treated, first, budget)
    joined = Strategies(
        *(
            np.concatenate([getattr(part, each.name) for part in parts])
            for each in fields(Strategies)
        )
    )
    return joined[np.argsort(joined.segment, kind="stable")]


def steps(
    stock: Stock, year: int, belief: Belief, rows: Ints, budget: float
) -> Iterator[tuple[int, Ints, Floats, Belief]]:
    """For each treatment: which of `rows` it suits this year, its saving, and the state after."""
    suits = [stock.suits(t, belief, rows) & (stock.price(t, rows) <= budget) for t in TREATMENTS]
    wanted, untreated = np.any(suits, axis=0), np.zeros(len(rows))
    if wanted.any():
        untreated[wanted] = stock.cost_from(year, belief[wanted], rows[wanted])
    for kind, treatment in enumerate(TREATMENTS):
        if len(some := np.flatnonzero(suits[kind])):
            saving = stock.saving(treatment, year, belief[some], rows[some], untreated[some])
            yield kind, some, saving, belief[some].treat(treatment.keeps)


Work = tuple[int, int, Floats]  # treatment, year and each segment's cost


def _pairs(
    stock: Stock, rows: Ints, saving: Floats, treated: Belief, first: Work, budget: float
) -> Iterator[Strategies]:
    first_kind, first_year, first_cost = first
    for year in range(first_year + LEAST_INTERVAL_YEARS, stock.years):
        for kind, some, extra, _ in steps(
            stock, year, treated.advance(year - first_year), rows, budget
        ):
            second = (kind, year, stock.price(TREATMENTS[kind], rows[some]))
            both = saving[some] + extra
            pairs = _strategies(
                rows[some], both, (first_kind, first_year, first_cost[some]), second
            )
            yield pairs[(extra > 0) & (both > 0)]


def _strategies(rows: Ints, saving: Floats, first: Work, second: Work | None = None) -> Strategies:
    second = second or (NONE, 0, np.zeros(len(rows)))
    kinds, years = (
        np.tile(np.array([first[at], second[at]], np.int8), (len(rows), 1)) for at in (0, 1)
    )
    return Strategies(
        rows.astype(np.int32), saving, kinds, years, np.column_stack([first[2], second[2]])
    )
