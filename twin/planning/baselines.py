"""The usual year-by-year rules, with the same treatments, benefits and limits as our own plan."""

from typing import Literal

import numpy as np

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import NONE, Ints, Schedule, Stock
from twin.planning.limits import Limits
from twin.planning.strategies import open_to

Rule = Literal["worst_first", "benefit_cost"]


def schedule_by(rule: Rule, stock: Stock, limits: Limits) -> Schedule:
    """Worst first goes down the segments by condition, giving each the treatment that saves most.

    Incremental benefit/cost buys steps up each segment's efficiency frontier, best ratio first.
    Both pass over what does not fit, and leave alone work that costs more than it saves.
    """
    schedule, belief = np.full_like(stock.pinned, NONE), stock.belief
    free_from, intervals = stock.free_from, stock.of_treatments("interval")
    for year in range(stock.years):
        ready = np.flatnonzero(free_from <= year)
        options = open_to(stock, limits, year, belief[ready], ready)
        rows, options = ready[options.any(axis=1)], options[options.any(axis=1)]
        some, kinds = np.nonzero(options)
        after = belief[rows[some]].treat(stock.of_treatments("keeps")[kinds])
        price, saving = np.zeros((2, *options.shape))
        price[some, kinds] = paid = stock.price(rows[some], kinds, year)
        saving[some, kinds] = (
            stock.cost_from(year, belief[rows], rows)[some]
            - stock.cost_from(year, after, rows[some])
            - stock.economics.present_value(paid, year)
        )
        if rule == "worst_first":
            some = np.flatnonzero(saving.max(axis=1) > 0)
            kinds = saving[some].argmax(axis=1)
            costs, ranks = price[some, kinds], belief.level[rows[some]]
        else:
            some, kinds, costs, ranks = _frontier(price, saving)
        order = np.argsort(-ranks, kind="stable")
        bought = np.sort(order[_bought(limits, year, rows[some[order]], costs[order])])
        schedule[rows[some[bought]], year] = kinds[bought]  # a segment's last step stands
        done = np.maximum(schedule[:, year], stock.pinned[:, year])
        free_from = np.maximum(free_from, (done != NONE) * (year + intervals[done]))
        belief = stock.treated(belief, done).advance(1.0)
    return schedule


def _frontier(price: Floats, saving: Floats) -> list[np.ndarray]:
    """Every step to a dearer treatment that saves more: its row, treatment, cost and ratio."""
    rows, steps = np.arange(len(price)), []
    for _ in range(price.shape[1]):
        ratios = np.where(saving > 0, saving / price.clip(1e-9), 0)
        going = np.flatnonzero(ratios.max(axis=1) > 0)
        kinds = ratios[going].argmax(axis=1)
        steps.append((rows[going], kinds, price[going, kinds], ratios[going, kinds]))
        rows = rows[going]
        price, saving = (each[going] - each[going, kinds][:, None] for each in (price, saving))
    return [np.concatenate(column) for column in zip(*steps, strict=True)]


def _bought(limits: Limits, year: int, segments: Ints, costs: Floats) -> Ints:
    """Which of the ranked steps are paid for. Those that a floor needs have first call."""
    needed = np.zeros(len(costs), bool)
    for members, floor in zip(limits.members.T, limits.floors[:, year], strict=True):
        own = costs * members[segments]
        needed |= members[segments] & (own.cumsum() - own < floor)
    order, bought = np.argsort(~needed, kind="stable"), [np.zeros(0, int)]
    for pot, left in enumerate(limits.money[:, year]):
        queue = order[limits.pot[segments[order]] == pot]
        while len(queue):
            fit = np.searchsorted(costs[queue].cumsum(), left, side="right")
            bought.append(queue[:fit])
            left, queue = left - costs[queue[:fit]].sum(), queue[fit:]
            # A step that no longer fits takes its segment's later steps with it.
            too_dear, first_miss = queue[costs[queue] > left], np.full(len(limits.pot), len(costs))
            np.minimum.at(first_miss, segments[too_dear], too_dear)
            queue = queue[queue < first_miss[segments[queue]]]
    return np.concatenate(bought)
