"""Choosing among the same strategies: our solver, and HiGHS asked for the gap that ours reached.

python -m benchmarks.planner
"""

import time

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import csr_array

from twin.dynamics.belief import Belief
from twin.planning.lifecycle import Stock
from twin.planning.solver import solve
from twin.planning.strategies import Strategies, enumerate_strategies

YEARS = 10
HIGHS_UP_TO = 2_000


def simulated_roads(count: int) -> Stock:
    chance = np.random.default_rng(count)
    shared = (np.full(count, value) for value in (0.05**2, 0.0, 0.008**2, 0.04, 1.0))
    belief = Belief(chance.beta(2, 3, count), chance.lognormal(-4, 0.3, count), *shared)
    size, daily_km = chance.lognormal(7, 0.6, count), chance.lognormal(5.5, 1, count)
    return Stock.of(belief, np.full(count, "road"), size, daily_km, YEARS, 0.6)


def highs(strategies: Strategies, budgets: np.ndarray, gap: float) -> float:
    columns = np.arange(len(strategies))
    spend = csr_array((strategies.cost.ravel(), (strategies.year.ravel(), columns.repeat(2))))
    one_each = csr_array((np.ones(len(columns)), (strategies.segment, columns)))
    limits = [LinearConstraint(spend, ub=budgets), LinearConstraint(one_each, ub=1)]
    options = {"mip_rel_gap": gap, "time_limit": 60}
    return milp(
        -strategies.saving, constraints=limits, integrality=1, bounds=Bounds(0, 1), options=options
    ).mip_gap


def main() -> None:
    print("| segments | strategies | listing them, s | ours, s | gap | HiGHS, s | gap |")
    print("|--:|--:|--:|--:|--:|--:|--:|")
    for count in (200, 2_000, 20_000):
        stock, times = simulated_roads(count), [time.perf_counter()]
        budgets = np.full(YEARS, round(1.5 * stock.size.sum()), float)
        strategies = enumerate_strategies(stock, budgets[0])
        times.append(time.perf_counter())
        solution = solve(strategies, budgets)
        times.append(time.perf_counter())
        gap, peer = 1 - solution.chosen.saving.sum() / solution.most_saving, "not run |"
        if count <= HIGHS_UP_TO:
            reached = highs(strategies, budgets, gap)
            peer = f"{time.perf_counter() - times[-1]:.1f} | {reached:.2%}"
        listing, ours = np.diff(times)
        print(
            f"| {count:,} | {len(strategies):,} | {listing:.2f} | {ours:.2f} | {gap:.2%} |",
            peer,
            "|",
            flush=True,
        )


if __name__ == "__main__":
    main()
