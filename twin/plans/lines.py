"""A plan's works as ranked lines, each with its reason, and as projects."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from assets.models import Mode
from core.formatting import money
from core.tables.values import per_value
from twin.models.plans import Plan, PlanLine
from twin.planning.funding import Funding
from twin.planning.lifecycle import NONE, Ints, Stock
from twin.plans.frozen import Inputs
from twin.plans.posing import pins_of

Basis = PlanLine.Basis
FIGURES = ["condition", "p_failed", "traffic", "waiting_cost"]


def lines_of(
    plan: Plan,
    inputs: Inputs,
    stock: Stock,
    works: pd.DataFrame,
    funding: Funding,
    repair_years: Ints,
) -> pd.DataFrame:
    """Ranked by year; then safety work, pins, and the rest by what they return for the money."""
    rows, segments = works["row"].to_numpy(), inputs.segments
    facts = segments[["traffic", "mode", "counted"]].loc[inputs.states.index[rows]]
    planned = works.assign(
        segment_id=facts.index,
        **{name: facts[name].to_numpy() for name in facts},
        treatment=stock.of_treatments("name")[works["kind"]],
        basis=np.where(stock.pinned[rows, works["year"]] == NONE, Basis.CHOSEN, Basis.PINNED),
        verify=inputs.states["stale"].to_numpy()[rows] & ~works["row"].duplicated(),
        waiting_cost=works["waiting"].round(),
    ).sort_values(["basis", "worth"], ascending=False)
    planned["reason"] = _reasons(planned)

    blind = pins_of(plan, segments).loc[lambda pins: ~pins["segment_id"].isin(inputs.states.index)]
    blind = blind.assign(basis=Basis.PINNED, reason="Pinned. Verify first: condition unknown.")
    paid = repair_years != NONE
    repairs = inputs.repairs[paid].assign(
        year=repair_years[paid],
        cost=funding.repair_costs[paid, repair_years[paid]],
        basis=Basis.SAFETY,
    )
    repairs["reason"] = [f"Safety first: {what}." for what in repairs["what"]]

    lines = pd.concat([repairs, blind, planned]).sort_values(
        "year", kind="stable", ignore_index=True
    )
    # Outside the planner's own bundles, a project is one kind of work on one segment.
    alone = lines.groupby(["segment_id", "year", "treatment"]).ngroup()
    return lines[["segment_id", "treatment", "cost", "basis", "reason"]].assign(
        **lines[FIGURES].round({"condition": 1, "p_failed": 4}),
        plan_id=plan.pk,
        year=plan.starts.year + lines["year"].astype(int),
        priority=lines.index + 1,
        project=lines["project"].fillna(-1 - alone).factorize()[0] + 1,
    )


def projects_of(plan: Plan, inputs: Inputs, lines: pd.DataFrame) -> pd.DataFrame:
    facts = inputs.segments.loc[lines["segment_id"]]
    title = facts["name"].mask(facts["name"] == "", facts["route"])
    lines = lines.assign(
        title=title.mask(title == "", "Segment " + facts["code"]).to_numpy(),
        safety=lines["basis"] == Basis.SAFETY,
        length_m=facts["length_m"].to_numpy() * (lines["basis"] != Basis.SAFETY),
    )
    by_project = lines.groupby("project")
    projects = by_project[["plan_id", "year", "treatment", "safety", "segment_id"]].first()
    projects = projects.join(by_project[["cost", "length_m"]].sum())
    titles = lines.groupby(["project", "title"], as_index=False, sort=False)["cost"].sum()
    titles = titles.sort_values(["project", "cost"], ascending=[True, False])
    named, count = titles.groupby("project")["title"], titles["project"].value_counts().sort_index()
    first, second = (named.nth(nth).set_axis(count.index[count > nth]) for nth in (0, 1))
    rest = (" and " + (count - 1).astype("str") + " more").mask(count == 2, " and " + second)
    year_end = pd.to_datetime(projects["year"].astype("str") + "-12-31")
    return projects.assign(
        name=first + rest.where(count > 1, ""),
        segments=by_project["segment_id"].nunique(),
        due=year_end.mask(
            projects["safety"] & (projects["year"] == plan.starts.year), pd.Timestamp(plan.starts)
        ),
    ).reset_index(names="number")


def _reasons(works: pd.DataFrame) -> pd.Series:
    def spelled(name: str, spell: Callable[[float], str], decimals: int = 0) -> pd.Series:
        return per_value(works[name].round(decimals), lambda each: each.map(spell)).astype("str")

    def either(when: pd.Series, then: str, otherwise: str = "") -> pd.Series:
        return when.map({True: then, False: otherwise}).astype("str")

    pinned = works["basis"] == Basis.PINNED
    free = either(pinned, "nothing", "nothing, but the money is there now")
    return (
        either(pinned, "Pinned. ")
        + spelled("condition", "Condition {:.0f} of 100 by then; ".format)
        + spelled("p_failed", "chance of having failed {:.0%}; ".format, 2)
        + spelled("traffic", "{:,.0f}".format)
        + either(works["mode"] == Mode.RAIL, " trains a day", " vehicles a day")
        + either(
            works["counted"],
            ". Waiting a year would cost ",
            " (assumed). Waiting a year would cost ",
        )
        + spelled("waiting_cost", money).where(works["waiting_cost"] > 0, free)
        + either(works["verify"], ". Verify first: last seen over five years ago.", ".")
    )
