"""Groups neighbouring segments' work into projects, and moves work a little to make fewer."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import NONE, Ints, Schedule
from twin.planning.solver import Problem, Solution
from twin.planning.strategies import KINDS, Strategies

MOST_YEARS_MOVED = 3
ROUNDS = 4
CODES = 2**15


def projects_in(schedule: Schedule, neighbours: Ints) -> Ints:
    """A label for each work, in row order. Neighbours with the same work that year share one."""
    busy = schedule != NONE
    number, count = busy.cumsum().reshape(busy.shape) - 1, int(busy.sum())
    one, other = neighbours.T
    pair, year = np.nonzero(busy[one] & (schedule[one] == schedule[other]))
    ends = number[one[pair], year], number[other[pair], year]
    return connected_components(coo_array((np.ones(len(pair)), ends), (count, count)), False)[1]


def bundled(problem: Problem, solution: Solution, neighbours: Ints, may_lose: float) -> Strategies:
    """Solves again, with a reward for each work that joins a larger project next door."""
    stock, worth = problem.stock, problem.stock.economics.project_cost

    def judged(chosen: Strategies) -> tuple[float, pd.DataFrame]:
        schedule = np.maximum(chosen.schedule(stock), stock.pinned)
        rows, years = np.nonzero(schedule != NONE)
        project = projects_in(schedule, neighbours)
        works = pd.DataFrame(
            {"row": rows, "year": years, "kind": schedule[rows, years].astype(int)}
        )
        works["weight"] = np.bincount(project, stock.size[rows])[project] + project * 1e-6
        return chosen.saving.sum() - worth * (project.max(initial=-1) + 1), works

    if not (worth and may_lose > 0 and len(neighbours)):
        return solution.chosen
    best, reward, prices = solution.chosen, worth, solution.priced.prices
    score, works = judged(best)
    for _ in range(ROUNDS):
        if not len(offers := _offers(works, neighbours)):
            break

        def rewarded(some: Strategies, offers: Ints = offers, reward: float = reward) -> Floats:
            keys = some.segment[:, None].astype(np.int64) * CODES + some.works
            taken = pd.Series(keys[some.works > 0]).isin(offers).to_numpy()
            return some.saving + reward * np.bincount(some.each_work()[0], taken, len(some))

        again = replace(problem, blocks=[solution.priced.shortlist], value=rewarded)
        found = again.solve(prices, thorough=False)
        new_score, new_works = judged(found.chosen)
        allowed = solution.chosen.saving.sum() - found.chosen.saving.sum() <= may_lose
        if allowed and found.short <= solution.short and new_score > score:
            best, score, works, prices = found.chosen, new_score, new_works, found.priced.prices
        else:
            reward /= 3
    return best


def _offers(works: pd.DataFrame, neighbours: Ints) -> Ints:
    """Where neighbours have one treatment in nearby years, the larger project's year, for both."""
    pairs = pd.DataFrame(neighbours, columns=["row", "other"]).merge(works)
    pairs = pairs.merge(works.rename(columns={"row": "other"}), on=["other", "kind"])
    pairs = pairs[(pairs["year_x"] - pairs["year_y"]).abs() <= MOST_YEARS_MOVED]
    year = pairs["year_x"].where(pairs["weight_x"] >= pairs["weight_y"], pairs["year_y"])
    code = 1 + KINDS * year + pairs["kind"]
    return np.concatenate([pairs[end] * CODES + code for end in ("row", "other")])
