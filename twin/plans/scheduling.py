"""Takes a plan's segments to the planner, and brings back ranked lines with their reasons."""

from typing import Any, get_args

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets.measures import FAILED
from assets.models import Segment
from assets.selectors import attributes
from twin import selectors
from twin.forecasting import worst_states
from twin.models.plans import Plan
from twin.planning.baselines import Rule, saving_by
from twin.planning.lifecycle import Stock, discount
from twin.planning.solver import solve
from twin.planning.strategies import NONE, Strategies, enumerate_strategies
from twin.planning.treatments import TREATMENTS
from twin.states import belief_of


def stock_of(plan: Plan, segments: QuerySet[Segment]) -> tuple[Stock, pd.DataFrame]:
    known = worst_states(selectors.states(segments), plan.starts)
    known = known.join(attributes(segments))
    daily_km = (known["traffic"] * known["length_m"] / 1000).to_numpy()
    modes, sizes = known["mode"].to_numpy("U4"), known["size"].to_numpy()
    return Stock.of(belief_of(known), modes, sizes, daily_km, plan.years, FAILED), known


def schedule(plan: Plan, segments: QuerySet[Segment]) -> tuple[pd.DataFrame, dict[str, Any]]:
    """The plan's lines, and its outcome in lifecycle costs."""
    stock, known = stock_of(plan, segments)
    budgets = np.full(plan.years, float(int(plan.budget)))
    solution = solve(enumerate_strategies(stock, budgets[0]), budgets)
    do_nothing = float(stock.cost_from(0, stock.belief, np.arange(len(known))).sum())
    saving = float(solution.chosen.saving.sum())
    most = max(solution.most_saving, saving)
    baselines = {rule: do_nothing - saving_by(rule, stock, budgets) for rule in get_args(Rule)}
    outcome = {
        "objective": round(do_nothing - saving, 2),
        "bound": round(do_nothing - most, 2),
        "gap": round(1 - saving / most, 6) if most else 0,
        "spend": solution.chosen.spend(plan.years).tolist(),
        "baselines": {k: round(v, 2) for k, v in ({"do_nothing": do_nothing} | baselines).items()},
        "unknown": segments.count() - len(known),
        "stale": int(known["stale"].sum()),
    }
    return _lines(plan, stock, known, solution.chosen), outcome


def _lines(plan: Plan, stock: Stock, known: pd.DataFrame, chosen: Strategies) -> pd.DataFrame:
    """Ranked by year, and within a year by the saving for the money."""
    first = stock.belief[chosen.segment].advance(chosen.year[:, 0].astype(float))
    keeps = np.array([treatment.keeps for treatment in TREATMENTS])[chosen.treatment[:, 0]]
    second = first.treat(keeps).advance(np.diff(chosen.year)[:, 0].clip(0).astype(float))
    works = pd.concat(
        pd.DataFrame(
            {
                "segment_id": known.index[chosen.segment],
                "year": plan.starts.year + chosen.year[:, nth].astype(int),
                "kind": chosen.treatment[:, nth],
                "cost": chosen.cost[:, nth],
                "worth": chosen.saving / (chosen.cost * discount(chosen.year)).sum(axis=1),
                "condition": 100 * (1 - belief.level.clip(0, 1)),
                "failed": belief.chance_past(FAILED),
                "verify": known["stale"].to_numpy()[chosen.segment] & (nth == 0),
            }
        )
        for nth, belief in enumerate((first, second))
    )
    works = works[works["kind"] != NONE].sort_values(["year", "worth"], ascending=[True, False])
    reasons = [
        f"Condition {work.condition:.0f} of 100 by then; chance of having failed "
        f"{work.failed:.0%}. Saves {work.worth + 1:.1f} times its cost."
        + " Verify first: last seen over five years ago."
        * work.verify
        for work in works.itertuples()
    ]
    return works[["segment_id", "year", "cost"]].assign(
        plan_id=plan.pk,
        priority=np.arange(len(works)) + 1,
        treatment=[TREATMENTS[kind].name for kind in works["kind"]],
        reason=reasons,
    )
