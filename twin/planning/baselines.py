"""What the usual year-by-year rules would save, under the same limits as our own plan."""

from typing import Literal

import numpy as np

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import Stock
from twin.planning.strategies import steps
from twin.planning.treatments import LEAST_INTERVAL_YEARS, TREATMENTS

Rule = Literal["worst_first", "benefit_cost"]


def saving_by(rule: Rule, stock: Stock, budgets: Floats) -> float:
    """Worst first gives the worst segments their heaviest treatment. Benefit/cost buys the best
    saving for the money, then upgrades to heavier treatments that save more.
    """
    everything = np.arange(len(stock.size))
    belief, total = stock.belief[everything], 0.0
    free_from, works = np.zeros((2, len(everything)), int)
    for year, left in enumerate(budgets.tolist()):
        rows = everything[(free_from <= year) & (works < 2)]
        offers: list[tuple[float, int, int, float, float]] = []
        for kind, some, saving, _ in steps(stock, year, belief[rows], rows, left):
            price = stock.price(TREATMENTS[kind], rows[some])
            rank = belief.level[rows[some]] if rule == "worst_first" else saving / price
            columns = (rank, np.full(len(some), kind), rows[some], saving, price)
            offers += zip(*(column.tolist() for column in columns), strict=True)
        taken: dict[int, tuple[int, float, float]] = {}
        for _, kind, row, gain, cost in sorted(offers, reverse=True):
            _, had, paid = taken.get(row, (0, 0.0, 0.0))
            wanted = row not in taken if rule == "worst_first" else gain > had
            if wanted and cost - paid <= left:
                taken[row], left, total = (kind, gain, cost), left - cost + paid, total + gain - had
        done = np.array(list(taken), int)
        keeps = np.array([TREATMENTS[kind].keeps for kind, _, _ in taken.values()])
        belief[done] = belief[done].treat(keeps)
        free_from[done], works[done] = year + LEAST_INTERVAL_YEARS, works[done] + 1
        belief = belief.advance(1)
    return total
