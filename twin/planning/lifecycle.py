"""What a segment costs over the years: to its users, in risk, and less what is left of it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twin.dynamics.belief import Belief, Floats
from twin.planning.treatments import TREATMENTS, Treatment

DISCOUNT_RATE = 0.035
YEARS_AFTER_PLAN = 10  # so that work in a plan's last year is judged on its benefit too
USER_COST_PER_KM = {
    "road": 0.06,
    "rail": 5.0,
}  # per vehicle or train, at D = 1; it grows as D squared
FAILURE_COST_SHARE = 0.06  # of the cost of rebuilding, for each year spent failed


def discount(year: Any) -> Any:
    return (1 + DISCOUNT_RATE) ** -np.asarray(year, dtype=float)


@dataclass(frozen=True)
class Stock:
    """The segments being planned, as they are believed to be in the plan's first year."""

    belief: Belief
    mode: np.ndarray
    size: Floats
    user_cost: Floats  # a year, at D = 1
    rebuild_cost: Floats
    years: int
    failed_at: float

    @classmethod
    def of(
        cls,
        belief: Belief,
        mode: np.ndarray,
        size: Floats,
        daily_km: Floats,
        years: int,
        failed_at: float,
    ) -> "Stock":
        user, rebuild = np.zeros((2, len(size)))
        for renewal in (each for each in TREATMENTS if each.keeps == 0):
            own = mode == renewal.mode
            user[own] = 365 * daily_km[own] * USER_COST_PER_KM[renewal.mode]
            rebuild[own] = size[own] * renewal.unit_cost
        return cls(belief, mode, size, user, rebuild, years, failed_at)

    def suits(self, treatment: Treatment, belief: Belief, rows: NDArray[np.integer]) -> np.ndarray:
        level = belief.level.clip(0, 1)
        return (
            (self.mode[rows] == treatment.mode)
            & (level >= treatment.least)
            & (level <= treatment.most)
        )

    def price(self, treatment: Treatment, rows: NDArray[np.integer]) -> Floats:
        """Whole units of money, so that sums are exact."""
        return np.ceil(self.size[rows] * treatment.unit_cost)

    def cost_from(self, year: int, belief: Belief, rows: NDArray[np.integer]) -> Floats:
        """The discounted cost from `year` on, if no more is done. `belief` is that of `rows`."""
        end, user, rebuild = (
            self.years + YEARS_AFTER_PLAN,
            self.user_cost[rows],
            self.rebuild_cost[rows],
        )
        total = -discount(end) * rebuild * (1 - belief.advance(end - year).level.clip(0, 1))
        for each in range(year, end):
            then = belief.advance(each - year + 0.5)
            risk = FAILURE_COST_SHARE * rebuild * then.chance_past(self.failed_at)
            total += discount(each) * (user * then.level.clip(0, 1) ** 2 + risk)
        return total

    def saving(
        self,
        treatment: Treatment,
        year: int,
        belief: Belief,
        rows: NDArray[np.integer],
        untreated: Floats,
    ) -> Floats:
        """Net of its price, against `untreated`, which is `cost_from` without it."""
        treated = self.cost_from(year, belief.treat(treatment.keeps), rows)
        return untreated - treated - discount(year) * self.price(treatment, rows)
