"""Divides a yearly budget: into pots, then to safety repairs, then to pinned work."""

from dataclasses import dataclass, replace

import numpy as np

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import NONE, Flags, Ints
from twin.planning.limits import UNLIMITED, Limits


@dataclass(frozen=True)
class Funding:
    """Pot 0 holds what the ring-fenced funds leave of the budget."""

    pot: Ints
    members: Flags
    funds: Floats  # a year, for each later pot
    shares: Floats  # of the budget, for each column of `members`
    fixed: Floats  # the budgets of years that have their own; NaN for the rest
    blocked: Flags
    repair_rows: Ints  # the gravest first
    repair_costs: Floats  # by repair and year
    pins: tuple[Ints, Ints, Floats]  # the segment, year and cost of each

    def budgets(self, budget: float) -> Floats:
        return np.floor(np.nan_to_num(self.fixed, nan=budget))

    def floors(self, budget: float) -> Floats:
        budgets = self.budgets(budget)
        return np.floor(
            np.outer(self.shares, budgets * (budgets < UNLIMITED) * ~self.blocked) + 1e-6
        )

    def repair_years(self, budget: float) -> Ints:
        """The first year in which each repair can be paid for, or NONE."""
        years = np.full(len(self.repair_rows), NONE)
        for (pot, year), money in np.ndenumerate(self.pots(budget)):
            waiting = np.flatnonzero((years == NONE) & (self.pot[self.repair_rows] == pot))
            years[waiting[self.repair_costs[waiting, year].cumsum() <= money]] = year
        return years

    def limits(self, budget: float) -> Limits:
        """What is left for the planner to spend. It is negative where the pins do not fit."""
        years, budgets = self.repair_years(budget), self.budgets(budget)
        limits = Limits(self.pot, self.pots(budget), self.members, self.floors(budget))
        paid = years != NONE
        limits = limits.after(
            self.repair_rows[paid], years[paid], self.repair_costs[paid, years[paid]]
        )
        last_repair = np.zeros(len(limits.money), int)
        np.maximum.at(last_repair, self.pot[self.repair_rows], np.where(paid, years, len(budgets)))
        # While a repair waits, nothing else may have its pot's money.
        closed = self.blocked | (np.arange(len(budgets)) < last_repair[:, None])
        return replace(limits, money=np.minimum(limits.money, np.where(closed, 0, np.inf))).after(
            *self.pins
        )

    @property
    def least_budget(self) -> float:
        """That pays for the funds, the pins, and every repair in the first year."""
        rows, years, costs = self.pins
        owed = np.bincount(years, costs * (self.pot[rows] == 0), len(self.fixed)).astype(float)
        owed[0] += self.repair_costs[self.pot[self.repair_rows] == 0, 0].sum()
        return float(self.funds.sum() + owed[np.isnan(self.fixed)].max(initial=0))

    def pots(self, budget: float) -> Floats:
        budgets = self.budgets(budget)
        return np.vstack([budgets - self.funds.sum(), np.outer(self.funds, np.ones(len(budgets)))])
