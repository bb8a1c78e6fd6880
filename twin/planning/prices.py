"""Finds the price of each limit at which segments, choosing for themselves, just use it up.

Any prices give a ceiling on what a plan could achieve (Lagrangian duality). The lowest ceiling is
found by Newton's method, with each segment's choice blurred less and less to keep it smooth.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csc_array, csr_array, issparse

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import Flags, Ints

BLURS = (5e-2, 1e-2, 2e-3, 4e-4, 8e-5)  # as shares of each segment's stake
REACH = 14  # in blurs; an option that trails by more has no chance
MOST_STEPS = 60
DENSE_CELLS = 2_000_000


@dataclass(frozen=True)
class Menu:
    """Options, of which each group takes exactly one. A group's options are consecutive."""

    group: Ints  # counting from 0
    value: Floats
    usage: csr_array  # by option and limit
    limits: Floats
    stake: Floats  # the scale of each group's values

    @classmethod
    def of(cls, labels: Ints, value: Floats, usage: csr_array, limits: Floats) -> "Menu":
        opens = np.diff(labels, prepend=-1) != 0
        stake = np.maximum.reduceat(np.abs(value), np.flatnonzero(opens))
        return cls(opens.cumsum() - 1, value, usage, limits, stake + 1e-6 * stake.mean() + 1e-12)

    @cached_property
    def starts(self) -> Ints:
        return np.flatnonzero(np.diff(self.group, prepend=-1))

    def regrets(self, prices: Floats) -> tuple[Floats, float]:
        """How far each option trails its group's best, and the sum of those bests."""
        profit = self.value - self.usage @ prices
        best = np.maximum.reduceat(profit, self.starts)
        return best[self.group] - profit, float(best.sum())

    def ceiling(self, prices: Floats) -> float:
        return self.regrets(prices)[1] + float(prices @ self.limits)

    def left(self, picks: Ints) -> Floats:
        return self.limits - self.usage[picks].sum(axis=0)

    def narrowed(self, kept: Flags) -> tuple["Menu", Ints, Ints]:
        """The choice left among the kept options, their rows here, and those with no rival."""
        rivals = np.bincount(self.group[kept], minlength=len(self.stake)) > 1
        rows, settled = (np.flatnonzero(kept & each[self.group]) for each in (rivals, ~rivals))
        group = (rivals.cumsum() - 1)[self.group[rows]]
        rest = Menu(
            group, self.value[rows], self.usage[rows], self.left(settled), self.stake[rivals]
        )
        return rest, rows, settled

    def chances(self, prices: Floats, blur: float) -> tuple[Floats, float]:
        """Of each option being chosen, and the blurred ceiling."""
        regret, best = self.regrets(prices)
        odds = np.exp(-(regret * self._sharpness / blur).clip(max=50))
        total = np.add.reduceat(odds, self.starts)
        return odds / total[self.group], best + prices @ self.limits + blur * self.stake @ np.log(
            total
        )

    def expected(self, chances: Floats) -> Floats:
        return self._transposed @ chances

    def curvature(self, chances: Floats, blur: float) -> Floats:
        rows = np.flatnonzero((chances > 1e-4) & (chances < 1 - 1e-9))
        usage, sharp = self._quickest[rows], np.sqrt(self._sharpness[rows] / blur)
        ends = np.append(np.flatnonzero(np.diff(self.group[rows], prepend=-1)), len(rows))
        mix = (chances[rows] * sharp, np.arange(len(rows)), ends)
        means = csr_array(mix, (len(ends) - 1, len(rows))) @ usage
        spread = usage * (np.sqrt(chances[rows]) * sharp)[:, None]
        curvature = spread.T @ spread - means.T @ means
        return curvature.toarray() if issparse(curvature) else curvature

    @cached_property
    def _quickest(self) -> Floats | csr_array:
        return self.usage.toarray() if np.prod(self.usage.shape) <= DENSE_CELLS else self.usage

    @cached_property
    def _transposed(self) -> csc_array:
        return self.usage.T

    @cached_property
    def _sharpness(self) -> Floats:
        return 1 / self.stake[self.group]


@dataclass(frozen=True)
class Market:
    """The scale of a problem's prices, which its parts keep."""

    usual: float
    highest: Floats
    sizes: Floats  # of each limit

    @classmethod
    def of(cls, menu: Menu, floors: Flags) -> "Market":
        outlay = menu.usage[:, np.flatnonzero(~floors)].sum(axis=1)
        dearest = np.maximum.reduceat(outlay, menu.starts).sum() + 1
        # At this price any work is worth doing, so a floor that is still unmet cannot be met.
        ample = 2 * (np.abs(menu.value) / outlay.clip(1)).max() + 1e-9
        sizes = np.abs(menu.limits).clip(max=dearest)
        return cls(
            menu.stake.sum() / dearest,
            ample * np.where(floors, 1, 1e3),
            sizes + 1e-3 * sizes.max() + 1,
        )

    def clear(self, menu: Menu, prices: Floats, blurs: tuple[float, ...] = BLURS) -> Floats:
        """Most steps need only the options near the best, but the whole menu has the last word."""
        prices = self.descend(menu, prices, blurs[0])
        for last, blur in pairwise(blurs):
            trails = menu.regrets(prices)[0] / menu.stake[menu.group]
            quick = self.descend(menu.narrowed(trails < REACH * last)[0], prices, blur)
            better = min(quick, prices, key=lambda each: menu.chances(each, blur)[1])
            prices = self.descend(menu, better, blur)
        return prices

    def descend(self, menu: Menu, prices: Floats, blur: float) -> Floats:
        """Damped Newton steps, on the prices that are not pressed against either end."""
        if not len(menu.stake):
            return prices
        damping, (chances, height) = 1.0, menu.chances(prices, blur)
        for _ in range(MOST_STEPS):
            spare = menu.limits - menu.expected(chances)
            free = np.flatnonzero(np.where(spare > 0, prices > 0, prices < self.highest))
            if (np.abs(spare[free]) <= blur * self.sizes[free]).all():
                break
            curvature = menu.curvature(chances, blur)[np.ix_(free, free)]
            stiffness = np.diag(self.sizes[free] / (self.usual + prices[free]))
            while True:
                tried = prices.copy()
                tried[free] -= np.linalg.lstsq(curvature + damping * stiffness, spare[free])[0]
                tried = tried.clip(0, self.highest)
                new_chances, new_height = menu.chances(tried, blur)
                if new_height < height:
                    break
                if (damping := damping * 8) > 1e12:
                    return prices
            foreseen = spare @ (prices - tried)
            damping = max(damping * (0.2 if height - new_height > 0.25 * foreseen else 2), 1e-4)
            prices, chances, height = tried, new_chances, new_height
        return prices
