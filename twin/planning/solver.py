"""Picks at most one strategy a segment, to save the most within every year's budget.

Each year's money gets a price, at which segments choose for themselves. The same prices give a
limit on what any plan could save (Lagrangian duality), so a plan knows how good it is.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from twin.dynamics.belief import Floats
from twin.planning.strategies import Ints, Strategies

MOST_SWAPS_TRIED = 200_000
SEARCH_EFFORT, MOST_TRIES, NUDGE = 200_000, 60, 0.05


@dataclass(frozen=True)
class Solution:
    chosen: Strategies
    most_saving: float  # no choice among these strategies saves more


def solve(strategies: Strategies, budgets: Floats) -> Solution:
    if not len(strategies):
        return Solution(strategies, 0)
    market = _Market(strategies, budgets)
    found = minimize(
        market.dual,
        np.zeros(len(budgets)),
        jac=True,
        method="L-BFGS-B",
        bounds=[(0, None)] * len(budgets),
        options={"maxfun": 300, "ftol": 1e-10, "gtol": 1e-9},
    )
    # Works cannot be split, which matters when there are few. Nearby prices fit them differently.
    tries = np.clip(SEARCH_EFFORT // len(strategies), 1, MOST_TRIES)
    nudges = np.random.default_rng(0).lognormal(0, NUDGE, (tries - 1, len(budgets)))
    plans = (strategies[market.affordable(prices)] for prices in [found.x, *found.x * nudges])
    best = max(plans, key=lambda plan: plan.saving.sum())
    return Solution(best, market.dual(found.x)[0] * budgets.sum())


class _Market:
    def __init__(self, strategies: Strategies, budgets: Floats) -> None:
        self.all, self.budgets = strategies, budgets
        opens = np.diff(strategies.segment, prepend=-1) != 0
        self.starts, self.group = np.flatnonzero(opens), opens.cumsum() - 1
        self.costs = csr_array(
            (strategies.cost.ravel(), strategies.year.ravel(), np.arange(len(strategies) + 1) * 2),
            shape=(len(strategies), len(budgets)),
        )

    def choices(self, prices: Floats) -> tuple[Floats, Floats, Ints]:
        """Each strategy's profit, each segment's best (0 for doing nothing), and those chosen."""
        profit = self.all.saving - self.costs @ prices
        best = np.maximum.reduceat(profit, self.starts).clip(0)
        picks = np.flatnonzero(profit == best[self.group])
        return profit, best, picks[np.diff(self.group[picks], prepend=-1) != 0]

    def dual(self, prices: Floats) -> tuple[float, Floats]:
        """The limit on savings and its slope, in whole budgets to keep the search well scaled."""
        _, best, picks = self.choices(prices)
        spare, scale = self.budgets - self.all[picks].spend(len(prices)), self.budgets.sum()
        return float(best.sum() + prices @ self.budgets) / scale, spare / scale

    def affordable(self, prices: Floats) -> Ints:
        """Take the choices while they fit, then spend what is left on the nearest misses."""
        profit, best, picks = self.choices(prices)
        outlay = self.all.cost.sum(axis=1)
        picks = picks[np.argsort(-profit[picks] / outlay[picks], kind="stable")]
        regret = (best[self.group] - profit) / outlay
        misses = np.argsort(regret, kind="stable")[: len(picks) + MOST_SWAPS_TRIED]
        left, held = self.budgets.tolist(), dict[int, tuple]()
        for rows in (picks, misses, misses):
            some = self.all[rows]
            columns = (rows, some.segment, some.saving, *some.year.T, *some.cost.T)
            for offer in zip(*(column.tolist() for column in columns), strict=True):
                old = held.get(offer[1])
                if old is None or offer[2] > old[2]:
                    _swap_if_it_fits(left, held, offer, old)
        return np.array(sorted(offer[0] for offer in held.values()), dtype=int)


def _swap_if_it_fits(
    left: list[float], held: dict[int, tuple], offer: tuple, old: tuple | None
) -> None:
    after = left.copy()
    for each, sign in ((old, 1), (offer, -1)):
        if each:
            _, _, _, first_year, second_year, first_cost, second_cost = each
            after[first_year] += sign * first_cost
            after[second_year] += sign * second_cost
    if min(after) >= 0:
        left[:], held[offer[1]] = after, offer
