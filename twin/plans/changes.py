"""How a plan differs from an earlier one: in what went in, and in the work that came out."""

import numpy as np
import pandas as pd

from accounts.models import User
from core.bulk import read_rows
from twin.models.plans import Plan
from twin.plans.assumptions import Assumptions
from twin.plans.rules import rule_rows
from twin.plans.selectors import lines_for

KINDS = ("added", "dropped", "moved", "other treatment", "repriced")
WORK = ["year", "treatment", "cost"]


def changed_inputs(before: Plan, after: Plan) -> list[list[str]]:
    """What it is, what it was, and what it is now."""

    def stated(plan: Plan) -> dict[str, str]:
        rows = rule_rows(plan)
        if before.assumptions and after.assumptions:
            assumed = Assumptions.stored(plan.assumptions)
            rows += assumed.economic_rows()
            rows += [[name, ", ".join(rest)] for name, *rest in assumed.treatment_rows()]
        return {row[0]: row[1] for row in rows}

    old, new = stated(before), stated(after)
    rows = [
        [k, old.get(k, "None"), new.get(k, "None")] for k in new | old if old.get(k) != new.get(k)
    ]
    if before.revision != after.revision:
        rows.append(["Conditions", f"As on {before.starts:%-d %B %Y}", "With newer records"])
    return rows


def changed_work(user: User | None, before: Plan, after: Plan) -> pd.DataFrame:
    """A row for each work that differs. A segment's works are matched as closely as they can be."""
    names = {"segment": "segment__code", "name": "segment__name"}
    old, new = (
        read_rows(lines_for(user, p), "segment_id", *WORK, **names) for p in (before, after)
    )
    place, parts = ["segment_id", *names], []
    for kind, alike in (
        ("repriced", ["year", "treatment"]),
        ("moved", ["treatment"]),
        ("other treatment", []),
    ):
        key = [*place, *alike]
        sides = (
            side.join(side[WORK].add_suffix(suffix))
            .assign(nth=side.groupby(["segment_id", *alike]).cumcount())
            .reset_index(names=f"row{suffix}")
            for side, suffix in ((old, "_before"), (new, "_after"))
        )
        pairs = pd.merge(*sides, on=[*key, "nth"]).assign(change=kind)
        old, new = old.drop(pairs["row_before"]), new.drop(pairs["row_after"])
        parts.append(pairs[(pairs["cost_before"] != pairs["cost_after"]) | (kind != "repriced")])
    for kind, side, suffix in (("added", new, "_after"), ("dropped", old, "_before")):
        parts.append(
            side.rename(columns={name: name + suffix for name in WORK}).assign(change=kind)
        )
    columns = [name + suffix for suffix in ("_before", "_after") for name in WORK]
    table = pd.concat(parts, ignore_index=True)[[*place, "change", *columns]]
    soonest = np.fmin(table["year_before"].astype(float), table["year_after"].astype(float))
    return table.loc[soonest.sort_values(kind="stable").index]
