import itertools

import numpy as np
import pytest
from django.core.management import CommandError

from tests.samples import NOW, read_csv
from twin.dynamics.belief import Belief
from twin.planning.baselines import saving_by
from twin.planning.lifecycle import Stock
from twin.planning.solver import solve
from twin.planning.strategies import NONE, enumerate_strategies
from twin.planning.treatments import LEAST_INTERVAL_YEARS, TREATMENTS


def random_stock(seed, count, years):
    chance = np.random.default_rng(seed)
    same = (np.full(count, value) for value in (0.05**2, 0.0, 0.008**2, 0.04, 1.0))
    belief = Belief(chance.uniform(0, 1, count), chance.uniform(0.01, 0.03, count), *same)
    mode = chance.choice(["road", "road", "rail"], count)
    return Stock.of(
        belief, mode, chance.uniform(200, 3000, count), chance.uniform(5, 900, count), years, 0.6
    )


@pytest.mark.parametrize("seed", range(8))
def test_plans_keep_to_the_budget_and_the_rules_and_beat_the_usual_methods(seed):
    years, budget = 3 + seed, 10.0 ** (5 + seed % 3)
    stock, budgets = random_stock(seed, 150, years), np.full(years, budget)
    solution = solve(enumerate_strategies(stock, budget), budgets)
    chosen = solution.chosen
    assert (chosen.spend(years) <= budget).all()
    assert len(set(chosen.segment)) == len(chosen) > 0
    for row, kinds, (first, second) in zip(
        chosen.segment, chosen.treatment, chosen.year, strict=True
    ):
        state = stock.belief[[row]].advance(first)
        assert stock.suits(TREATMENTS[kinds[0]], state, [row])
        if kinds[1] != NONE:
            assert second - first >= LEAST_INTERVAL_YEARS
            state = state.treat(TREATMENTS[kinds[0]].keeps).advance(second - first)
            assert stock.suits(TREATMENTS[kinds[1]], state, [row])
    for rule in ("worst_first", "benefit_cost"):
        assert saving_by(rule, stock, budgets) <= chosen.saving.sum() <= solution.most_saving + 1e-6


@pytest.mark.parametrize("seed", range(8))
def test_the_bound_holds_against_brute_force(seed):
    budgets = np.full(2, 40_000.0)
    strategies = enumerate_strategies(random_stock(seed, 6, 2), budgets[0])
    choices = [[None, *np.flatnonzero(strategies.segment == row)] for row in range(6)]
    plans = (
        strategies[[each for each in rows if each is not None]]
        for rows in itertools.product(*choices)
    )
    best = max(plan.saving.sum() for plan in plans if (plan.spend(2) <= budgets).all())
    solution = solve(strategies, budgets)
    assert solution.chosen.saving.sum() - 1e-6 <= best <= solution.most_saving + 1e-6


def test_the_schedule_is_ranked_reasoned_and_leaves_out_the_unknown(chainage, town):
    result = chainage("plan", "--years", 5, "--budget", "170,000", "--out", "plan.csv")
    plan = read_csv("plan.csv")
    assert list(plan)[:6] == ["priority", "segment", "year", "treatment", "cost", "reason"]
    assert plan["priority"].tolist() == list(range(1, len(plan) + 1))
    assert plan["year"].is_monotonic_increasing
    spend = plan.groupby("year")["cost"].sum().reindex(range(NOW.year, NOW.year + 5), fill_value=0)
    assert spend.tolist() == result["spend"]
    assert spend.max() <= 170_000
    assert (set(plan["segment"]), result["unknown"]) == ({"001", "002", "003"}, 1)
    rebuild = plan.query("segment == '003'").iloc[0]
    assert (rebuild["treatment"], rebuild["cost"]) == (
        "reconstruction",
        pytest.approx(400 * 7.5 * 54, abs=9),
    )
    assert result["bound"] <= result["objective"] < result["baselines"]["do_nothing"]


def test_no_money_gives_an_empty_plan(chainage, town):
    result = chainage("plan", "--years", 2, "--budget", 0, "--out", "plan.csv")
    assert (result["spend"], result["gap"], len(read_csv("plan.csv"))) == ([0, 0], 0, 0)


@pytest.mark.parametrize(
    ("years", "budget", "out", "cause"),
    [(0, 5, "p.csv", "1 to 30"), (5, "lots", "p.csv", "not an amount"), (5, 5, "p.pdf", ".csv")]
    + [(5, 5, "no/p.csv", "does not exist"), (5, 5, "p.csv", "No segment has a condition")],
)
def test_a_plan_that_cannot_be_made_says_why(chainage, years, budget, out, cause):
    with pytest.raises(CommandError, match=cause):
        chainage("plan", "--years", years, "--budget", budget, "--out", out)


def test_a_district_planner_plans_only_their_own(town, signed_in, work_off):
    client = signed_in("planner", "East")
    plan = client.post("/api/v1/plans/", {"years": 2, "budget": 10**6}).json()
    work_off()
    lines = client.get(f"/api/v1/plans/{plan['id']}/lines/").json()["results"]
    assert [line["segment"] for line in lines] == ["003"]
    assert signed_in("viewer").get("/map/layers/work/0").json()["note"] == "There is no plan yet."
