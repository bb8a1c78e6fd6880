"""Puts a plan's question to the planner, and sums up the answer."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd

from core.errors import InputError
from twin.models.plans import Plan
from twin.planning import outlook
from twin.planning.bundling import projects_in
from twin.planning.catalogue import Progress
from twin.planning.funding import Funding
from twin.planning.lifecycle import NONE, Ints, Stock
from twin.planning.limits import UNLIMITED
from twin.planning.questions import Answer, LimitsAt, UnreachableError, best_for, least_for
from twin.plans import posing
from twin.plans.frozen import Inputs
from twin.plans.lines import lines_of, projects_of
from twin.plans.neighbours import neighbours_among
from twin.plans.rules import GAUGES, scope_label, spelled
from twin.selectors import basis


@dataclass(frozen=True)
class Made:
    budget: Decimal | None
    lines: pd.DataFrame
    projects: pd.DataFrame
    conditions: pd.DataFrame  # by segment id; now, and at the end of each year
    outcome: dict[str, Any]


def make(plan: Plan, inputs: Inputs, progress: Progress) -> Made:
    if inputs.states.empty:
        raise InputError("No segment has a condition yet. Import ratings, or run a survey.")
    stock, funding = (
        posing.stock_of(plan, inputs),
        posing.funding_of(plan, inputs.segments, inputs.repairs),
    )
    posing.check_fit(plan, inputs.segments, funding)
    known = inputs.segments.index.get_indexer(inputs.states.index)
    neighbours = neighbours_among(plan, inputs.segments.iloc[known])

    budget, target = UNLIMITED if plan.budget is None else float(plan.budget), None
    if "target" in plan.rules:
        answer, budget, target = _to_target(
            plan,
            stock,
            lambda amount: funding.limits(amount)[known],
            funding.least_budget,
            progress,
        )
    else:
        answer = best_for(stock, funding.limits(budget)[known], neighbours, progress)

    works = outlook.explained(stock, answer.schedule)
    works["project"] = projects_in(answer.schedule, neighbours)
    lines = lines_of(plan, inputs, stock, works, funding, funding.repair_years(budget))
    projects, years = projects_of(plan, inputs, lines), lines["year"].to_numpy() - plan.starts.year
    # Safety work, and pins on segments of unknown condition, cost the same under every plan.
    apart = (lines["condition"].isna()).to_numpy()
    idle = stock.lifecycle_cost(stock.pinned).sum()
    idle += stock.economics.present_value(lines["cost"].to_numpy()[apart], years[apart]).sum()
    merged = np.unique(projects_in(answer.unbundled, neighbours)).size - works["project"].nunique()
    outcome = {
        "objective": round(idle - answer.saving, 2),
        "bound": round(idle - answer.most, 2),
        "gap": round(1 - answer.saving / answer.most, 6)
        if answer.most > 0 and answer.saving >= 0
        else 0,
        "spend": np.bincount(years, lines["cost"], plan.years).astype(float).tolist(),
        "budgets": [
            None if each >= UNLIMITED else each for each in funding.budgets(budget).tolist()
        ],
        "baselines": {
            rule: round(idle - saving, 2)
            for rule, saving in ({"do_nothing": 0} | answer.baselines).items()
        },
        "works": len(lines),
        "projects": len(projects),
        "bundling": {
            "cost": round(answer.bundling_cost, 2),
            "projects_before": len(projects) + int(merged),
        },
        "target": target,
        "safety": _safety(funding, budget),
        **_by_scope(
            plan,
            funding,
            budget,
            inputs.segments.index.get_indexer(lines["segment_id"]),
            years,
            lines["cost"],
        ),
        "outlook": outlook.outlook(stock, answer.schedule),
        "without_work": outlook.outlook(stock, np.full_like(stock.pinned, NONE)),
        "segments": len(inputs.segments),
        "unknown": len(inputs.segments) - len(stock),
        "stale": int(inputs.states["stale"].sum()),
        "forecasts": basis(inputs.states),
        "simulated": bool(inputs.segments["simulated"].any()),
    }
    conditions = pd.DataFrame(outlook.conditions(stock, answer.schedule), inputs.states.index)
    found = Decimal(int(budget)) if target else plan.budget
    return Made(found, lines, projects, conditions.rename(columns=str), outcome)


def _to_target(
    plan: Plan, stock: Stock, limits_at: LimitsAt, lowest: float, progress: Progress
) -> tuple[Answer, float, dict[str, Any]]:
    gauge, value = plan.rules["target"]["gauge"], plan.rules["target"]["value"]
    if plan.rules["target"]["relative"]:
        value += outlook.network_reading(stock, gauge, stock.belief)
    try:
        answer, budget, bound = least_for(stock, limits_at, lowest, gauge, value, progress)
    except UnreachableError as error:
        raise InputError(
            f"No budget brings the {GAUGES[gauge].lower()} to {spelled(gauge, value)} by the end "
            f"of {plan.calendar[-1]}. The best that these treatments and rules allow is "
            f"{spelled(gauge, error.best)}."
        ) from error
    gap = round(1 - bound / budget, 6) if budget else 0
    return (
        answer,
        budget,
        {"gauge": gauge, "value": value, "budget": budget, "bound": bound, "gap": gap},
    )


def _safety(funding: Funding, budget: float) -> dict[str, Any]:
    """The shortfall is what the first year's money lacks, to do it all at once."""
    years, costs = funding.repair_years(budget), funding.repair_costs[:, 0]
    owed = np.bincount(funding.pot[funding.repair_rows], costs, len(funding.funds) + 1)
    return {
        "repairs": len(years),
        "cost": float(costs.sum()),
        "shortfall": float((owed - funding.pots(budget)[:, 0]).clip(0).sum()),
        "late": int((years > 0).sum()),
        "unfunded": int((years == NONE).sum()),
    }


def _by_scope(
    plan: Plan, funding: Funding, budget: float, rows: Ints, years: Ints, costs: pd.Series
) -> dict[str, Any]:
    def spend(own: np.ndarray) -> np.ndarray:
        return np.bincount(years, costs * own[rows], plan.years).astype(float)

    funds = [
        {"for": scope_label(fund), "spend": spend(funding.pot == pot).tolist()}
        for pot, fund in enumerate(plan.rules.get("funds", ()), 1)
    ]
    shares = [
        {
            "for": scope_label(share),
            "spend": spend(own).tolist(),
            "short": (floor - spend(own)).clip(0).tolist(),
        }
        for share, own, floor in zip(
            plan.rules.get("shares", ()), funding.members.T, funding.floors(budget), strict=True
        )
    ]
    return {"funds": funds, "shares": shares}
