"""What other budgets would buy, and what the usual rules would need to match a plan."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np

from twin.models.plans import Plan
from twin.planning.baselines import Rule
from twin.planning.catalogue import Progress
from twin.planning.limits import Limits
from twin.planning.outlook import outlook
from twin.planning.questions import best_for, budget_to_match
from twin.plans import posing
from twin.plans.frozen import Inputs

MULTIPLES = (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3)
MOST_SEGMENT_YEARS = 25_000  # a larger plan's curve is estimated from a sample


def curve_of(plan: Plan, progress: Progress) -> dict[str, Any]:
    """From the plan's own inputs and rules, before bundling."""
    assert plan.outcome
    inputs = Inputs.stored_with(plan)
    whole, funding = (
        posing.stock_of(plan, inputs),
        posing.funding_of(plan, inputs.segments, inputs.repairs),
    )
    shuffled = np.random.default_rng(0).permutation(len(whole))
    stock = whole[rows := np.sort(shuffled[: MOST_SEGMENT_YEARS // plan.years])]
    share = stock.rebuild_cost.sum() / whole.rebuild_cost.sum()
    known = inputs.segments.index.get_indexer(inputs.states.index[rows])
    base = float(plan.budget or max(np.mean(plan.outcome["spend"]), whole.rebuild_cost.sum() / 100))

    def limits_at(budget: float) -> Limits:
        return (
            replace(funding, fixed=funding.fixed * budget / base)
            .limits(budget)[known]
            .scaled(share)
        )

    points, to_match = [], {}
    for done, multiple in enumerate(MULTIPLES, 1):
        if ((limits := limits_at(budget := round(base * multiple))).money >= 0).all():
            answer = best_for(stock, limits, thorough=False)
            ends = {gauge: path[-1] for gauge, path in outlook(stock, answer.schedule).items()}
            scaled = {
                "backlog": round(ends["backlog"] / share),
                "saving": round(answer.saving / share),
            }
            points.append({"budget": budget, **ends, **scaled})
            if multiple == 1 and plan.budget and "target" not in plan.rules:
                to_match = {
                    rule: budget_to_match(rule, stock, limits_at, budget, answer.saving, share)
                    for rule in get_args(Rule)
                }
        progress(done, len(MULTIPLES))
    return {"points": points, "to_match": to_match, "sample": len(stock) if share < 1 else None}
