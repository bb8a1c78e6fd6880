"""What a segment costs over the years: to its users, in risk, and less what is left of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from twin.dynamics.belief import Belief, Floats
from twin.planning.economics import Economics
from twin.planning.treatments import TREATMENTS, Treatment

Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
Schedule = Ints  # a row per segment and a column per year: an index into the treatments, or NONE
Gauge = Literal["condition", "failed", "backlog"]

NONE = -1
YEARS_AFTER_PLAN = 10  # so that work in a plan's last year is judged on its benefit too
YEARS_A_STEP_AFTER = 3
_BY_SEGMENT = ("size", "length_m", "user_cost", "rebuild_cost", "allowed", "free_from", "pinned")


@dataclass(frozen=True)
class Stock:
    """The segments being planned, as they are believed to be when the plan starts."""

    belief: Belief
    size: Floats
    length_m: Floats
    user_cost: Floats  # a year, at D = 1
    rebuild_cost: Floats
    allowed: Flags  # by segment and treatment, whatever its condition
    free_from: Ints  # the first year in which work may be chosen
    pinned: Schedule
    treatments: tuple[Treatment, ...]
    economics: Economics
    degraded_at: float
    failed_at: float

    @classmethod
    def of(
        cls,
        belief: Belief,
        mode: np.ndarray,
        size: Floats,
        length_m: Floats,
        traffic: Floats,
        years: int,
        thresholds: tuple[float, float],
        treatments: tuple[Treatment, ...] = TREATMENTS,
        economics: Economics = Economics(),  # noqa: B008
    ) -> "Stock":
        own = np.column_stack([mode == each.mode for each in treatments])
        dearest = (own * [each.unit_cost for each in treatments]).max(axis=1)
        per_km = np.where(mode == "rail", economics.rail_user_cost, economics.road_user_cost)
        return cls(
            belief,
            size,
            length_m,
            365 * traffic * length_m / 1000 * per_km,
            size * dearest,
            own & [each.offered for each in treatments],
            np.zeros(len(size), int),
            np.full((len(size), years), NONE, np.int8),
            treatments,
            economics,
            *thresholds,
        )

    def __len__(self) -> int:
        return len(self.size)

    def __getitem__(self, rows: Ints) -> "Stock":
        some = {name: getattr(self, name)[rows] for name in _BY_SEGMENT}
        return replace(self, belief=self.belief[rows], **some)

    @property
    def years(self) -> int:
        return self.pinned.shape[1]

    def of_treatments(self, name: str) -> np.ndarray:
        return np.array([getattr(each, name) for each in self.treatments])

    def suits(self, belief: Belief, rows: Ints) -> Flags:
        """By row and treatment. Here and below, `belief` is that of `rows`."""
        condition = 100 * (1 - belief.level.clip(0, 1))[:, None]
        return (
            self.allowed[rows]
            & (condition >= self.of_treatments("lowest_condition"))
            & (condition <= self.of_treatments("highest_condition"))
        )

    def price(self, rows: Ints, kinds: Ints, year: Any) -> Floats:
        """In that year's money."""
        return self.whole(self.size[rows] * self._unit_costs[year, kinds])

    @staticmethod
    def whole(amounts: Floats) -> Floats:
        """Prices are in whole units, so that their sums are exact."""
        return np.ceil(amounts * (1 - 1e-12))

    def treated(self, belief: Belief, kinds: Ints) -> Belief:
        if not len(some := np.flatnonzero(kinds != NONE)):
            return belief
        after = belief[np.arange(len(kinds))]
        after[some] = belief[some].treat(self.of_treatments("keeps")[kinds[some]])
        return after

    def course(self, schedule: Schedule) -> Iterator[Belief]:
        """The belief at the start of each year, before its work, and at the plan's end."""
        yield (belief := self.belief)
        for kinds in schedule.T:
            yield (belief := self.treated(belief, kinds).advance(1.0))

    def yearly_cost(self, belief: Belief, rows: Ints) -> Floats:
        risk = self.economics.failure_cost * belief.chance_past(self.failed_at)
        return self.user_cost[rows] * belief.level.clip(0, 1) ** 2 + self.rebuild_cost[rows] * risk

    def cost_from(
        self, year: int, belief: Belief, rows: Ints, later: Schedule | None = None
    ) -> Floats:
        """The discounted cost from just after `year`'s work on, leaving out the price of work.

        Only the pinned work follows, unless a `later` schedule for `rows` is given.
        """
        if later is None:
            later = self.pinned[rows] if self._has_pins else self.pinned[:0]
        busy = set(np.flatnonzero((later != NONE).any(axis=0)).tolist())
        since, total, end = year, np.zeros(len(rows)), self.years + YEARS_AFTER_PLAN
        for start in [
            *range(year, self.years + 1),
            *range(self.years + 1, end, YEARS_A_STEP_AFTER),
        ]:
            if start > year and start in busy:
                belief = self.treated(belief.advance(float(start - since)), later[:, start])
                since = start
            span = 1 if start <= self.years else YEARS_A_STEP_AFTER
            weight = self.economics.discount(range(start, start + span)).sum()
            total += weight * self.yearly_cost(belief.advance(start - since + span / 2), rows)
        left = self.rebuild_cost[rows] * (1 - belief.advance(float(end - since)).level.clip(0, 1))
        return total - self.economics.discount(end) * self.economics.residual_value * left

    def lifecycle_cost(self, schedule: Schedule) -> Floats:
        """Of each segment. The schedule may run a year past the plan."""
        everything, (rows, years) = np.arange(len(self)), np.nonzero(schedule != NONE)
        paid = self.economics.present_value(self.price(rows, schedule[rows, years], years), years)
        running = self.cost_from(0, self.treated(self.belief, schedule[:, 0]), everything, schedule)
        return running + np.bincount(rows, paid, len(self))

    def reading(self, gauge: Gauge, belief: Belief, rows: Ints) -> Floats:
        """Metres times condition, metres expected to have failed, or the cost of work due."""
        if gauge == "condition":
            return self.length_m[rows] * 100 * (1 - belief.level.clip(0, 1))
        if gauge == "failed":
            return self.length_m[rows] * belief.chance_past(self.failed_at)
        due = self.suits(belief, rows) & (belief.level >= self.degraded_at)[:, None]
        cheapest = np.where(due, self._unit_costs[0], np.inf).min(axis=1)
        return self.size[rows] * np.nan_to_num(cheapest, posinf=0)

    def merit(self, gauge: Gauge, year: int, belief: Belief, rows: Ints) -> Floats:
        """The reading at the plan's end if only pins follow, signed so that more is better."""
        if self._has_pins:
            for later in range(year + 1, self.years):
                belief, year = self.treated(belief.advance(1.0), self.pinned[rows, later]), later
        reading = self.reading(gauge, belief.advance(float(self.years - year)), rows)
        return reading if gauge == "condition" else -reading

    @cached_property
    def _has_pins(self) -> bool:
        return bool((self.pinned != NONE).any())

    @cached_property
    def _unit_costs(self) -> Floats:
        return np.outer(
            self.economics.inflate(range(self.years + 1)), self.of_treatments("unit_cost")
        )
