"""All the strategies of a network, a block of segments at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import Gauge, Ints, Stock
from twin.planning.limits import Limits
from twin.planning.solver import Problem
from twin.planning.strategies import Strategies, list_strategies

SEGMENT_YEARS_A_BLOCK = 25_000
KEPT_BYTES = 3 * 2**30  # blocks beyond this are listed again each time that they are needed
YEARS_A_REHEARSAL = 8

Progress = Callable[[int, int], None]


class Catalogue:
    """`known` plans, such as the baselines', are listed too, so that the bound covers them.

    Long sequences are chosen to suit the `likely` limits, if the real ones are not yet settled.
    """

    def __init__(
        self,
        stock: Stock,
        limits: Limits,
        gauge: Gauge | None = None,
        known: Sequence[Strategies] = (),
        progress: Progress = lambda done, total: None,
        likely: Limits | None = None,
    ) -> None:
        self.stock, self.limits, self.gauge, self.known = stock, limits, gauge, known
        shuffled = np.random.default_rng(0).permutation(len(stock))
        count = -(-len(stock) * stock.years // SEGMENT_YEARS_A_BLOCK)
        self._rows = [np.sort(rows) for rows in np.array_split(shuffled, count)]
        self._kept, self._bytes, self._progress = dict[int, Strategies](), 0, progress
        self.prices: Floats = np.zeros(len(limits.rows))
        self._keep(0, self._rehearsed(self._rows[0], likely or limits))

    def __iter__(self) -> Iterator[Strategies]:
        for nth, rows in enumerate(self._rows):
            if nth in self._kept:
                yield self._kept[nth]
            else:
                yield self._keep(nth, self._listed(rows))
                self._progress(nth + 1, len(self._rows))

    def _rehearsed(self, rows: Ints, likely: Limits) -> Strategies:
        """Long sequences are chosen at the price of money, which is first found on a sample."""
        sample = self._listed(rows)
        share = self.stock.rebuild_cost[rows].sum() / self.stock.rebuild_cost.sum()
        for nth in range(self.stock.years // YEARS_A_REHEARSAL):
            own = replace(sample, segment=np.searchsorted(rows, sample.segment))
            limits = likely[rows].scaled(share)
            problem = Problem(self.stock[rows], limits, [own], self._value)
            self.prices = problem.price(self.prices if nth else None).prices
            again = self._listed(rows)
            longer = np.flatnonzero(again.works[:, 2:].any(axis=1))
            sample = Strategies.joined([sample, again[longer]])
        return sample

    def _value(self, strategies: Strategies) -> Floats:
        return strategies.gain if self.gauge else strategies.saving

    def _listed(self, rows: Ints) -> Strategies:
        limits = self.limits[rows]
        listed = list_strategies(self.stock[rows], limits, limits.rates(self.prices), self.gauge)
        listed.segment = rows[listed.segment].astype(np.int32)
        known = [plan[rows[plan.works[rows, 2:].any(axis=1)]] for plan in self.known]
        return Strategies.joined([listed, *known]) if known else listed

    def _keep(self, nth: int, block: Strategies) -> Strategies:
        if self._bytes < KEPT_BYTES:
            self._kept[nth] = block
            self._bytes += sum(column.nbytes for column in vars(block).values())
        return block
