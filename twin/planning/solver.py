"""Picks a strategy for each segment, within every limit, and says how good any choice could be."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, OptimizeResult, milp
from scipy.sparse import csr_array

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import Flags, Ints, Stock
from twin.planning.limits import Limits
from twin.planning.prices import BLURS, Market, Menu
from twin.planning.rounding import whole_choices
from twin.planning.strategies import Strategies

Value = Callable[[Strategies], Floats]

SHORTLIST_EACH_YEAR, LEAST_SHORTLIST = 0.6, 40_000  # options a segment, and in all
MOST_ROUNDS, CLOSE_ENOUGH = 6, 2e-5
TRIES, QUICK_TRIES = 12, 2
SMALL_OPTIONS, SMALL_GAP, HIGHS_NODES, HIGHS_SECONDS = 300, 1e-3, 200, 3


@dataclass(frozen=True)
class Priced:
    prices: Floats
    most: float  # no choice among all the strategies achieves more
    shortlist: Strategies
    menu: Menu  # of the shortlist
    market: Market
    complete: bool  # whether the shortlist holds every strategy


@dataclass(frozen=True)
class Solution:
    chosen: Strategies
    achieved: float
    most: float
    short: float  # of the floors, in all
    priced: Priced


@dataclass(frozen=True)
class Problem:
    """`blocks` holds each segment's strategies together, doing nothing first. The first block is
    a fair sample of them all.
    """

    stock: Stock
    limits: Limits
    blocks: Iterable[Strategies]
    value: Value

    @property
    def floors(self) -> Flags:
        return np.arange(len(self.limits.rows)) >= self.limits.money.size

    def menu(self, strategies: Strategies, share: float = 1) -> Menu:
        usage = strategies.usage(self.stock, self.limits)
        value = self.value(strategies).astype(float)
        too_dear = np.flatnonzero(usage.data > self.limits.rows.clip(0)[usage.indices])
        value[np.searchsorted(usage.indptr, too_dear, side="right") - 1] = 0  # tightens the bound
        return Menu.of(strategies.segment, value, usage, self.limits.rows * share)

    def price(self, start: Floats | None = None) -> Priced:
        """Prices come from the sample, then from a shortlist that grows until nothing beats it."""
        sample = next(iter(self.blocks))
        count = len(sampled := np.unique(sample.segment))
        share = self.stock.rebuild_cost[sampled].sum() / self.stock.rebuild_cost.sum()
        first = self.menu(sample, 1 if (whole := count == len(self.stock)) else share)
        market, blurs = Market.of(first, self.floors), BLURS if whole else BLURS[:3]
        if start is None:
            prices = market.clear(first, np.zeros(len(first.limits)), blurs)
        else:
            prices = market.clear(first, start, BLURS[1:]) if whole else start
        trails = first.regrets(prices)[0] / first.stake[first.group]
        room = max(SHORTLIST_EACH_YEAR * self.stock.years, LEAST_SHORTLIST / len(self.stock))
        reach = np.quantile(trails, min(1, room * count / len(sample)))

        kept: dict[int, Flags] = {}
        hoped, most = -np.inf, np.inf
        for _ in range(MOST_ROUNDS):
            parts, ceiling = [], float(prices @ self.limits.rows)
            for nth, block in enumerate(self.blocks):
                menu = first if nth == 0 else self.menu(block)
                regret, best = menu.regrets(prices)
                kept[nth] = kept.get(nth, False) | (regret <= reach * menu.stake[menu.group])
                kept[nth][menu.starts] = True
                parts.append(block[np.flatnonzero(kept[nth])])
                ceiling += best
            shortlist, most = Strategies.joined(parts, in_order=False), min(most, ceiling)
            menu = self.menu(shortlist)
            market = Market.of(menu, self.floors)
            if whole or ceiling - hoped <= CLOSE_ENOUGH * abs(ceiling):
                break
            prices = market.clear(menu, prices, BLURS[1:])
            hoped = menu.ceiling(prices)
        return Priced(
            prices, most, shortlist, menu, market, whole and len(shortlist) == len(sample)
        )

    def solve(self, start: Floats | None = None, thorough: bool = True) -> Solution:
        """A floor that cannot be reached is lowered to what was spent, for the bound as well."""
        priced = self.price(start)
        menu, most = priced.menu, priced.most
        picks = whole_choices(
            menu, priced.market, priced.prices, self.floors, TRIES if thorough else QUICK_TRIES
        )
        if (short := -menu.left(picks)[self.floors].clip(max=0)).any():
            floors = self.limits.floors - short.reshape(self.limits.floors.shape)
            lowered = replace(self, limits=replace(self.limits, floors=floors))
            most = lowered.price().most if thorough else np.inf
        elif thorough and priced.complete:
            picks, most = _settled_by_highs(menu, priced.prices, picks, most)
        achieved = float(menu.value[picks].sum())
        return Solution(priced.shortlist[picks], achieved, max(most, achieved), short.sum(), priced)


def highs(menu: Menu, **options: float) -> OptimizeResult:
    count = len(menu.value)
    one_each = csr_array((np.ones(count), (menu.group, np.arange(count))))
    limits = [LinearConstraint(menu.usage.T, ub=menu.limits), LinearConstraint(one_each, 1, 1)]
    return milp(
        -menu.value, constraints=limits, integrality=1, bounds=Bounds(0, 1), options=options
    )


def _settled_by_highs(menu: Menu, prices: Floats, picks: Ints, most: float) -> tuple[Ints, float]:
    """No better plan has an option that trails by more than the gap, which may leave few."""
    achieved = menu.value[picks].sum()
    rest, rows, settled = menu.narrowed(menu.regrets(prices)[0] <= (most - achieved) * 1.001)
    if most - achieved <= SMALL_GAP * most or not 0 < len(rows) <= SMALL_OPTIONS:
        return picks, most
    found = highs(rest, mip_rel_gap=1e-6, node_limit=HIGHS_NODES, time_limit=HIGHS_SECONDS)
    if found.x is None:
        return picks, most
    better = np.sort(np.concatenate([settled, rows[found.x > 0.5]]))
    if menu.value[better].sum() > achieved and (menu.left(better) >= 0).all():
        picks = better
    return picks, min(most, menu.value[settled].sum() - found.mip_dual_bound)
