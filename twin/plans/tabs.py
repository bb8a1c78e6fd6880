"""What each tab of a plan's page shows."""

from typing import Any

import pandas as pd
from django.utils.http import urlencode

from accounts.guards import SignedInRequest
from core.pages import page_of
from twin.models.plans import Plan
from twin.plans import changes, comparing, selectors, wording
from twin.plans.assumptions import TREATMENT_HEADINGS, Assumptions
from twin.plans.rules import rule_rows


def _overview(request: SignedInRequest, plan: Plan) -> dict[str, Any]:
    context = {
        "years": selectors.year_rows(plan),
        "methods": comparing.method_rows(plan),
        "notes": wording.notes_of(plan),
    }
    if not plan.tables:
        return context
    others = urlencode({"plan": [each.pk for each in selectors.set_of(plan)]}, doseq=True)
    return context | {
        "key": comparing.key_of([plan]),
        "charts": comparing.charts_of([plan])[:3],
        "curves": comparing.curve_charts(plan),
        "scenarios": others if "&" in others else "",
    }


def _projects(request: SignedInRequest, plan: Plan) -> dict[str, Any]:
    return {"page": page_of(selectors.projects_for(request.user, plan), request)}


def _schedule(request: SignedInRequest, plan: Plan) -> dict[str, Any]:
    lines = selectors.lines_for(request.user, plan).select_related("segment")
    return {"page": page_of(lines, request)}


def _survey(request: SignedInRequest, plan: Plan) -> dict[str, Any]:
    return _paged(selectors.survey_table(plan).reset_index(), request) if plan.tables else {}


def _changes(request: SignedInRequest, plan: Plan) -> dict[str, Any]:
    before = (
        selectors.plans_for(request.user)
        .filter(pk=plan.follows_id or 0, outcome__isnull=False)
        .first()
    )
    if before is None:
        return {}
    work = changes.changed_work(request.user, before, plan)
    counts = work["change"].value_counts().reindex(changes.KINDS, fill_value=0).to_dict()
    return {
        "before": before,
        "inputs": changes.changed_inputs(before, plan),
        "counts": counts,
        **_paged(work, request),
    }


def _assumed(request: SignedInRequest, plan: Plan) -> dict[str, Any]:
    context: dict[str, Any] = {"rules": rule_rows(plan), "method": wording.METHOD}
    if plan.assumptions:
        assumed = Assumptions.stored(plan.assumptions)
        context |= {
            "headings": TREATMENT_HEADINGS,
            "treatments": assumed.treatment_rows(),
            "economics": assumed.economic_rows(),
        }
    return context


TABS = {
    "overview": _overview,
    "projects": _projects,
    "schedule": _schedule,
    "survey": _survey,
    "changes": _changes,
    "assumed": _assumed,
}


def _paged(table: pd.DataFrame, request: SignedInRequest) -> dict[str, Any]:
    page = page_of(table, request)
    rows: Any = page.object_list
    return {"page": page, "rows": rows.astype(object).where(rows.notna(), None).to_dict("records")}
