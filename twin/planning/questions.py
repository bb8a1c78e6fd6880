"""The two questions: the best network for this money, and the least money for this target."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import get_args

import numpy as np
from scipy.optimize import brentq

from twin.planning.baselines import Rule, schedule_by
from twin.planning.bundling import bundled
from twin.planning.catalogue import YEARS_A_REHEARSAL, Catalogue, Progress
from twin.planning.lifecycle import Gauge, Ints, Schedule, Stock
from twin.planning.limits import UNLIMITED, Limits
from twin.planning.outlook import divisor, network_reading
from twin.planning.solver import Problem
from twin.planning.strategies import Strategies

LimitsAt = Callable[[float], Limits]

BUDGET_TOLERANCE = 5e-4
TIE_BREAK = 1e-3  # the weight of lifecycle cost, among plans that serve a target alike
NO_NEIGHBOURS = np.zeros((0, 2), int)


def _quietly(done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Answer:
    """Savings are in lifecycle cost, against doing only the pinned work."""

    schedule: Schedule  # after bundling, with the pins
    unbundled: Schedule
    saving: float  # before bundling
    most: float
    bundling_cost: float
    baselines: dict[str, float]


class UnreachableError(Exception):
    def __init__(self, best: float) -> None:
        self.best = best


def best_for(
    stock: Stock,
    limits: Limits,
    neighbours: Ints = NO_NEIGHBOURS,
    progress: Progress = _quietly,
    thorough: bool = True,
) -> Answer:
    usual = {r: Strategies.following(stock, schedule_by(r, stock, limits)) for r in get_args(Rule)}
    catalogue = Catalogue(stock, limits, known=list(usual.values()), progress=progress)
    problem = Problem(stock, limits, catalogue, lambda some: some.saving)
    solution, rival = problem.solve(thorough=thorough), 0.0
    for plan in usual.values():
        left = limits.rows - plan.usage(stock, limits).sum(axis=0)
        if -left.clip(max=0).sum() <= solution.short:
            rival = max(rival, plan.saving.sum())
            if rival > solution.achieved:
                solution = replace(solution, chosen=plan, achieved=rival)
    saving = float(solution.achieved)
    may_lose = min(stock.economics.bundling_limit * saving, saving - rival)
    final = bundled(problem, solution, neighbours, may_lose)
    saving = max(saving, kept := float(final.saving.sum()))
    return Answer(
        np.maximum(final.schedule(stock), stock.pinned),
        np.maximum(solution.chosen.schedule(stock), stock.pinned),
        saving,
        max(solution.most, saving),
        saving - kept,
        {rule: float(plan.saving.sum()) for rule, plan in usual.items()},
    )


def least_for(
    stock: Stock,
    limits_at: LimitsAt,
    lowest: float,
    gauge: Gauge,
    target: float,
    progress: Progress = _quietly,
) -> tuple[Answer, float, float]:
    """A plan that meets the target by its end, its yearly budget, and a floor under any budget
    that could.
    """
    *_, idle = stock.course(stock.pinned)
    sign, start = 1 if gauge == "condition" else -1, network_reading(stock, gauge, idle)
    need, unlimited = sign * (target - start) * divisor(stock, gauge), limits_at(UNLIMITED)
    ample = lowest + 2 * np.ceil(stock.rebuild_cost.sum() * stock.economics.inflate(stock.years))

    def lower_bound(catalogue: Catalogue) -> float:
        def spare(budget: float) -> float:
            return (
                Problem(stock, limits_at(budget), catalogue, lambda s: s.gain).price().most - need
            )

        if (slack := spare(UNLIMITED)) < 0:
            raise UnreachableError(target + sign * slack / divisor(stock, gauge))
        return _bracket(spare, lowest, lowest + ample / 200, ample)[0]

    catalogue = Catalogue(stock, unlimited, gauge, progress=progress)
    bound = lower_bound(catalogue)
    if stock.years >= 2 * YEARS_A_REHEARSAL:
        catalogue = Catalogue(stock, unlimited, gauge, progress=progress, likely=limits_at(bound))
        bound = lower_bound(catalogue)
    sample = next(iter(catalogue))
    weight = TIE_BREAK * np.abs(sample.gain).sum() / (np.abs(sample.saving).sum() + 1)

    @cache
    def plan_at(budget: float) -> Strategies:
        problem = Problem(stock, limits_at(budget), catalogue, lambda s: s.gain + weight * s.saving)
        return problem.solve(thorough=False).chosen

    def gained(budget: float) -> float:
        return plan_at(budget).gain.sum(dtype=float) - need * (1 + 1e-6)

    budget = _bracket(gained, bound, bound * 1.003 + 1, ample)[1]
    if np.isinf(budget):
        raise UnreachableError(target + sign * gained(ample) / divisor(stock, gauge))
    thriftiest = best_for(stock, limits_at(budget), progress=progress)
    *_, end = stock.course(thriftiest.schedule)
    if sign * (network_reading(stock, gauge, end) - target) >= 0:
        return thriftiest, budget, bound
    chosen = plan_at(budget)
    schedule, saving = np.maximum(chosen.schedule(stock), stock.pinned), float(chosen.saving.sum())
    answer = Answer(
        schedule, schedule, saving, max(saving, thriftiest.most), 0, thriftiest.baselines
    )
    return answer, budget, bound


def budget_to_match(
    rule: Rule, stock: Stock, limits_at: LimitsAt, budget: float, saving: float, share: float = 1
) -> float | None:
    """With which the rule would save as much on this share of the network, if any is enough."""

    def lead(amount: float) -> float:
        schedule = schedule_by(rule, stock, limits_at(amount))
        return float(Strategies.following(stock, schedule).saving.sum()) - saving * (1 - 1e-9)

    found = _bracket(
        lead, budget, budget * 1.3 + 1, 2 * budget + 2 * stock.rebuild_cost.sum() / share
    )[1]
    return None if np.isinf(found) else found


def _bracket(
    spare: Callable[[float], float], low: float, guess: float, most: float
) -> tuple[float, float]:
    """The highest whole budget found to fall short (or `low`), and the lowest found not to."""
    tried: dict[float, float] = {}

    def at(budget: float) -> float:
        if (whole := float(np.ceil(budget))) not in tried:
            tried[whole] = spare(whole)
        return tried[whole] or 1e-9

    start = low = float(np.ceil(low))
    if at(low) > 0:
        return low, low
    while at(guess) < 0:
        if guess >= most:
            return most, np.inf
        low, guess = guess, min(start + 4 * (guess - start), most)
    brentq(at, low, guess, xtol=1, rtol=BUDGET_TOLERANCE, maxiter=30, disp=False)
    enough = min(budget for budget, left in tried.items() if left >= 0)
    return max(budget for budget in tried if budget < enough), enough
