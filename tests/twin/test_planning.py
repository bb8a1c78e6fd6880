"""The planner's mathematics, on simulated networks."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from twin.dynamics.belief import Belief
from twin.planning import catalogue, outlook
from twin.planning.baselines import schedule_by
from twin.planning.bundling import projects_in
from twin.planning.catalogue import Catalogue
from twin.planning.economics import Economics
from twin.planning.lifecycle import NONE, Stock
from twin.planning.limits import UNLIMITED, Limits, works_in
from twin.planning.questions import UnreachableError, best_for, budget_to_match, least_for
from twin.planning.solver import Problem, highs
from twin.planning.strategies import Strategies
from twin.planning.treatments import TREATMENTS

ROADS = tuple(each for each in TREATMENTS if each.mode == "road")


def random_stock(seed, count, years, treatments=TREATMENTS, **economics):
    chance = np.random.default_rng(seed)
    same = (np.full(count, value) for value in (0.05**2, 0.0, 0.008**2, 0.04, 1.0))
    belief = Belief(chance.uniform(0, 1, count), chance.uniform(0.01, 0.03, count), *same)
    mode = chance.choice([each.mode for each in treatments], count)
    length_m = chance.uniform(30, 400, count)
    size = length_m * np.where(mode == "road", 7.5, 1)
    traffic = chance.lognormal(np.where(mode == "road", 7.5, 4), 1)
    return Stock.of(
        belief, mode, size, length_m, traffic, years, (0.3, 0.6), treatments, Economics(**economics)
    )


def flat(stock, budget):
    return Limits.of_one_pot(len(stock), np.full(stock.years, float(budget)))


def keeps_the_rules(stock, schedule):
    """Checked a segment and a year at a time, with none of the planner's own checks."""
    for row, works in enumerate(schedule):
        belief, free_from, last_was_chosen = stock.belief[[row]], stock.free_from[row], False
        for year, kind in enumerate(works):
            pin = stock.pinned[row, year]
            if pin != NONE and (kind != pin or (last_was_chosen and year < free_from)):
                return False
            if kind != NONE:
                treatment, condition = (
                    stock.treatments[kind],
                    100 * (1 - belief.level.clip(0, 1)[0]),
                )
                applies = treatment.lowest_condition <= condition <= treatment.highest_condition
                if pin == NONE and not (applies and stock.allowed[row, kind] and year >= free_from):
                    return False
                free_from, last_was_chosen = max(free_from, year + treatment.interval), pin == NONE
                belief = belief.treat(treatment.keeps)
            belief = belief.advance(1.0)
    return True


def every_plan(stock):
    """By brute force: each combination's lifecycle cost, spend by year, and end condition."""
    cost, spend, condition = np.zeros(1), np.zeros((1, stock.years)), np.zeros(1)
    for row in range(len(stock)):
        kinds = range(NONE, len(stock.treatments))
        courses = [
            c
            for c in itertools.product(kinds, repeat=stock.years)
            if keeps_the_rules(stock[[row]], [c])
        ]
        copies, courses = stock[[row] * len(courses)], np.array(courses)
        own_spend, (rows, years, costs) = np.zeros(courses.shape), works_in(copies, courses)
        own_spend[rows, years] = costs
        *_, end = copies.course(courses)
        cost = np.add.outer(cost, copies.lifecycle_cost(courses)).ravel()
        spend = (spend[:, None] + own_spend).reshape(-1, stock.years)
        points = 100 * (1 - end.level.clip(0, 1)) * copies.length_m / stock.length_m.sum()
        condition = np.add.outer(condition, points).ravel()
    return cost, spend, condition


def tiny_stock(seed):
    return random_stock(
        seed, 5, 3, tuple(replace(each, interval=2) for each in ROADS), inflation=0.04
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_tiny_plan_is_the_one_that_brute_force_finds(seed):
    stock, budget = tiny_stock(seed), 40_000 * (1 + seed % 3)
    cost, spend, _ = every_plan(stock)
    best = cost[0] - cost[(spend <= budget).all(axis=1)].min()
    answer = best_for(stock, flat(stock, budget))
    assert 0 < best * 0.999 <= answer.saving <= best + 1e-4 <= answer.most + 2e-4


@pytest.mark.parametrize("seed", range(2))
def test_the_least_budget_for_a_target_is_the_one_that_brute_force_finds(seed):
    stock = tiny_stock(seed)
    _, spend, condition = every_plan(stock)
    target = (condition[0] + condition.max()) / 2
    least = spend.max(axis=1)[condition >= target].min()
    answer, budget, bound = least_for(stock, lambda b: flat(stock, b), 0, "condition", target)
    assert bound <= least <= budget <= least * 1.002
    assert outlook.outlook(stock, answer.schedule)["condition"][-1] >= target - 1e-4
    with pytest.raises(UnreachableError) as refusal:
        least_for(stock, lambda b: flat(stock, b), 0, "condition", condition.max() + 1)
    assert refusal.value.best == pytest.approx(condition.max(), abs=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_the_optimum_from_highs_lies_between_our_plan_and_our_bound(seed):
    stock = random_stock(seed, 40, 3)
    limits = flat(stock, 150_000)
    problem = Problem(stock, limits, Catalogue(stock, limits), lambda some: some.saving)
    solution, exact = (
        problem.solve(thorough=False),
        highs(problem.menu(*problem.blocks), mip_rel_gap=0),
    )
    assert -exact.fun * 0.98 <= solution.achieved <= -exact.fun + 1e-3 <= solution.most + 2e-3


@pytest.mark.parametrize("seed", range(8))
def test_plans_keep_to_budgets_funds_shares_pins_and_rules_and_are_never_worse(seed, monkeypatch):
    monkeypatch.setattr(catalogue, "SEGMENT_YEARS_A_BLOCK", 500 if seed % 2 else 10_000)
    monkeypatch.setattr(catalogue, "KEPT_BYTES", 1)
    chance, years, count = np.random.default_rng(seed), 2 + seed, 160
    stock = random_stock(seed, count, years, inflation=0.01 * seed)
    stock.free_from[:] = chance.choice([0, 0, 0, 2, years], count)
    for row in np.flatnonzero(stock.free_from == 0)[: seed % 4 * 3]:
        stock.pinned[row, chance.integers(years)] = chance.choice(
            np.flatnonzero(stock.allowed[row])
        )
    money = chance.uniform(2e5, 6e5, (1 + seed % 3, years)).round()
    money[:, chance.integers(years)] *= seed % 2
    members = chance.random((count, seed % 3)) < 0.3
    floors = np.outer(np.full(seed % 3, 0.25), money.sum(axis=0)).round()
    limits = Limits(chance.integers(len(money), size=count), money, members, floors)
    answer = best_for(
        stock, limits, np.column_stack([np.arange(count - 1), np.arange(1, count)]), thorough=False
    )

    usual = [
        np.maximum(schedule_by(rule, stock, limits), stock.pinned) for rule in answer.baselines
    ]
    spent = []
    for schedule in (answer.schedule, answer.unbundled, *usual):
        assert keeps_the_rules(stock, schedule)
        spent.append(np.zeros((count, years)))
        rows, in_year, costs = works_in(stock, np.where(stock.pinned == NONE, schedule, NONE))
        spent[-1][rows, in_year] = costs
        assert all(
            (spent[-1][limits.pot == pot].sum(axis=0) <= money[pot]).all()
            for pot in range(len(money))
        )
    short = [(floors - members.T @ each).clip(0).sum() for each in spent]
    assert short[0] <= min(*short[2:], 0.05 * floors.sum())
    saving = stock.lifecycle_cost(stock.pinned).sum() - stock.lifecycle_cost(answer.schedule).sum()
    assert saving == pytest.approx(answer.saving - answer.bundling_cost)
    assert 0 < saving <= answer.most * (1 + 1e-9)
    for theirs, their_short in zip(answer.baselines.values(), short[2:], strict=True):
        assert theirs <= saving + 1e-3 or their_short > short[0]


@pytest.mark.parametrize("seed", [*range(12), 81])
@pytest.mark.filterwarnings("error")
def test_odd_networks_treatments_and_budgets_still_give_a_plan_that_fits(seed):
    chance = np.random.default_rng(seed)
    odd = {"interval": [1, 3, 30], "removes": [0, 0.5, 1], "unit_cost": [0.01, 20, 1e6]}
    treatments = tuple(
        replace(each, offered=chance.random() < 0.7, **{n: odd[n][chance.integers(3)] for n in odd})
        if chance.random() < 0.5
        else each
        for each in TREATMENTS
    )
    count, years = chance.choice([1, 2, 30, 300]), chance.choice([1, 2, 9])
    stock = random_stock(seed, count, years, treatments, residual_value=chance.choice([0, 1]))
    stock = stock[chance.integers(max(count // chance.choice([1, 50]), 1), size=count)]  # ties
    stock.user_cost[:] *= chance.choice([0, 1, 1e4])
    stock.free_from[:] = chance.choice([0, 0, 0, years])
    budget = chance.choice([0, 1, 1e3 * count, 1e4 * count, UNLIMITED])
    street = np.column_stack([np.arange(count - 1), np.arange(1, count)])
    answer = best_for(stock, flat(stock, budget), street, thorough=False)
    assert (flat(stock, budget).after(*works_in(stock, answer.schedule)).money >= 0).all()
    assert 0 <= max(answer.baselines.values()) <= answer.saving <= answer.most < np.inf
    assert count < 300 or answer.saving >= 0.9 * answer.most


def test_a_plan_of_many_blocks_is_as_close_to_its_bound_as_one_priced_whole(monkeypatch):
    stock = random_stock(0, 3000, 5)
    whole = best_for(stock, flat(stock, 4e6))
    monkeypatch.setattr(catalogue, "SEGMENT_YEARS_A_BLOCK", 2000)
    in_blocks = best_for(stock, flat(stock, 4e6))
    assert in_blocks.most == pytest.approx(whole.most, rel=1e-4)
    assert min(whole.saving, in_blocks.saving) > 0.999 * whole.most


def test_a_thirty_year_plan_treats_a_segment_as_often_as_pays():
    stock = random_stock(0, 30, 30, ROADS)
    answer = best_for(stock, flat(stock, 150_000), thorough=False)
    assert keeps_the_rules(stock, answer.schedule)
    assert np.median((answer.schedule != NONE).sum(axis=1)) >= 4
    assert max(answer.baselines.values()) < answer.saving


def test_bundling_makes_fewer_projects_for_no_more_than_it_may_cost():
    stock = random_stock(1, 300, 6, ROADS, project_cost=20_000)
    street = np.column_stack([np.arange(299), np.arange(1, 300)])
    answer = best_for(stock, flat(stock, 1e6), street)
    before, after = (
        projects_in(each, street).max() + 1 for each in (answer.unbundled, answer.schedule)
    )
    assert after < before
    assert 0 <= answer.bundling_cost <= min(0.01 * answer.saving, 20_000 * (before - after))


def test_only_touching_segments_with_the_same_work_that_year_share_a_project():
    schedule = np.array([[1, NONE], [1, NONE], [NONE, 1], [1, NONE], [2, NONE]])
    assert projects_in(schedule, np.array([[0, 1], [1, 2], [2, 3], [3, 4]])).tolist() == [
        0,
        0,
        1,
        2,
        3,
    ]


def test_waiting_costs_the_heavier_treatment_when_the_light_one_would_no_longer_apply():
    stock = random_stock(0, 1, 3, ROADS)
    stock.belief.level[:] = 0.345
    now, later = np.array([[0, NONE, NONE]]), np.array([[NONE, 1, NONE]])
    difference = stock.lifecycle_cost(later) - stock.lifecycle_cost(now)
    assert outlook.explained(stock, now)["waiting"].tolist() == pytest.approx(difference)


def test_the_usual_rules_need_more_money_to_save_as_much():
    stock = random_stock(2, 200, 5)
    saving = best_for(stock, flat(stock, 2e5)).saving
    for rule in ("benefit_cost", "worst_first"):
        needed = budget_to_match(rule, stock, lambda b: flat(stock, b), 2e5, saving)
        theirs = Strategies.following(stock, schedule_by(rule, stock, flat(stock, needed)))
        assert needed > 2e5
        assert theirs.saving.sum() == pytest.approx(saving * 1.02, rel=0.0201)
    unmatched = best_for(stock, flat(stock, UNLIMITED)).saving
    assert budget_to_match("worst_first", stock, lambda b: flat(stock, b), 2e5, unmatched) is None


def test_incremental_benefit_cost_is_all_but_optimal_for_a_single_year():
    """That is the problem that it solves, so a fair implementation loses only to rounding."""
    stock = random_stock(3, 1000, 1)
    answer = best_for(stock, flat(stock, 3e6))
    assert answer.baselines["benefit_cost"] > 0.998 * answer.most
