"""The money that work must stay within, and the least that some segments must get."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, hstack

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import NONE, Flags, Ints, Schedule, Stock

UNLIMITED = 1e15


@dataclass(frozen=True)
class Limits:
    """Each segment is paid for from one pot, and may count towards any number of floors."""

    pot: Ints
    money: Floats  # by pot and year
    members: Flags  # by segment and floor
    floors: Floats  # by floor and year

    @classmethod
    def of_one_pot(cls, count: int, budgets: Floats) -> "Limits":
        no_floors = np.zeros((count, 0), bool), np.zeros((0, len(budgets)))
        return cls(np.zeros(count, int), np.array([budgets], float), *no_floors)

    def __getitem__(self, rows: Ints) -> "Limits":
        return replace(self, pot=self.pot[rows], members=self.members[rows])

    def scaled(self, share: float) -> "Limits":
        return replace(self, money=self.money * share, floors=self.floors * share)

    @property
    def rows(self) -> Floats:
        """The right-hand side of `usage` <= `rows`. A floor is a limit on negative spending."""
        return np.concatenate([self.money.ravel(), -self.floors.ravel()])

    def usage(self, counts: Ints, segments: Ints, years: Ints, costs: Floats) -> csr_array:
        """What groups of works, `counts` in each, take of every limit."""
        span, ends = self.money.shape[1], np.concatenate([[0], counts.cumsum()])
        columns = self.pot[segments] * span + years
        parts = [csr_array((costs, columns, ends), (len(counts), self.money.size))]
        for members in self.members.T:
            own = members[segments]
            own_ends = np.concatenate([[0], own.cumsum()])[ends]
            parts.append(csr_array((-costs[own], years[own], own_ends), (len(counts), span)))
        return hstack(parts, format="csr") if len(parts) > 1 else parts[0]

    def rates(self, prices: Floats) -> Floats:
        """The price of money to each segment in each year, from the price of every limit."""
        by_year = prices.reshape(-1, self.money.shape[1])
        return by_year[self.pot] - self.members @ by_year[len(self.money) :]

    def after(self, segments: Ints, years: Ints, costs: Floats) -> "Limits":
        """What is left once these works are paid for."""
        used = self.usage(np.array([len(costs)]), segments, years, costs).toarray()
        left = (self.rows - used[0]).reshape(-1, self.money.shape[1])
        return replace(
            self, money=left[: len(self.money)], floors=(-left[len(self.money) :]).clip(0)
        )


def works_in(stock: Stock, schedule: Schedule) -> tuple[Ints, Ints, Floats]:
    """The segment, year and cost of each."""
    rows, years = np.nonzero(schedule != NONE)
    return rows, years, stock.price(rows, schedule[rows, years], years)
