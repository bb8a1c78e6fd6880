from typing import Any

import pandas as pd
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import District, User
from assets.exports import marked
from assets.models import Segment
from core import counters
from core.bulk import read_rows
from core.errors import InputError
from twin.models.plans import Plan, PlanLine, Project
from twin.plans import frozen
from twin.plans.assumptions import Assumptions

LINE_COLUMNS = ("project", "basis", "condition", "p_failed", "traffic", "waiting_cost")


def plans_for(user: User) -> QuerySet[Plan]:
    """The plans that a user may see whole. Of a wider one, the map shows their own part."""
    plans = Plan.objects.select_related("job", "created_by", "approved_by")
    plans = plans.prefetch_related("districts")
    if not user.district_ids:
        return plans
    beyond = District.objects.filter(plan=OuterRef("pk")).exclude(pk__in=user.district_ids)
    return plans.filter(~Exists(beyond), Exists(District.objects.filter(plan=OuterRef("pk"))))


def plan_numbered(number: int) -> Plan:
    if not (plan := Plan.objects.filter(pk=number).first()):
        raise InputError(f"There is no plan {number}.")
    return plan


def current_plan(user: User, mode: str = "") -> Plan | None:
    """Of the plans of the whole network, and a limited user's own: the last approved, or else the
    newest that is not a mere scenario.
    """
    plans = Plan.objects.filter(districts=None)
    if user.district_ids:
        plans = Plan.objects.filter(pk__in=plans) | Plan.objects.filter(pk__in=plans_for(user))
    plans = plans.filter(mode__in=("", mode)) if mode else plans
    standing = Q(state=Plan.State.APPROVED) | Q(state=Plan.State.DRAFT, scenario_of=None)
    plans = plans.filter(standing, outcome__isnull=False)
    return plans.order_by(F("approved_at").desc(nulls_last=True), "-pk").first()


def lines_for(user: User | None, plan: Plan) -> QuerySet[PlanLine]:
    """With no user, as on the command line, all of them."""
    return plan.lines.filter(_reach(user)).order_by("priority")


def projects_for(user: User | None, plan: Plan) -> QuerySet[Project]:
    return plan.projects.filter(_reach(user)).order_by("number")


def conditions_have_changed(plan: Plan) -> bool:
    """In its own districts, so that it tells nobody of any other."""
    names = [f"states {district_id}" for district_id in plan.district_ids]
    return counters.current(*names or ["states"]) > plan.revision


def is_outdated(plan: Plan) -> bool:
    """Whether conditions or assumptions have changed since."""
    if conditions_have_changed(plan) or not plan.assumptions:
        return True
    today = Assumptions.current().changed(plan.rules.get("economics", {}))
    return Assumptions.stored(plan.assumptions) != today


def set_of(plan: Plan) -> list[Plan]:
    """The plan, and the finished scenarios that go with it."""
    lead = plan.scenario_of or plan
    return [each for each in (lead, *lead.scenarios.order_by("pk")) if each.outcome]


def year_rows(plan: Plan) -> list[dict[str, Any]]:
    """Each year's money, and the state of the network at its end."""
    assert plan.outcome
    budgets = plan.outcome.get("budgets", [plan.budget] * plan.years)
    return [
        {"year": year, "budget": budgets[nth], "spend": plan.outcome["spend"][nth]}
        | {gauge: path[nth + 1] for gauge, path in plan.outcome.get("outlook", {}).items()}
        for nth, year in enumerate(plan.calendar)
    ]


def plan_table(lines: QuerySet[PlanLine], **more: str) -> pd.DataFrame:
    names = {"segment": "segment__code"} | {n: n for n in ("year", "treatment", "cost", "reason")}
    names |= {"name": "segment__name", "mode": "segment__mode"} | {n: n for n in LINE_COLUMNS}
    return marked(read_rows(lines, "priority", **names, **more, simulated="segment__simulated"))


def project_table(projects: QuerySet[Project]) -> pd.DataFrame:
    names = {n: n for n in ("name", "year", "due", "treatment", "segments", "length_m", "cost")}
    more = {"district": "segment__district__name", "simulated": "segment__simulated"}
    return marked(read_rows(projects, project="number", **names, **more).round({"length_m": 1}))


def survey_table(plan: Plan) -> pd.DataFrame:
    """By segment id."""
    if not plan.tables:
        raise InputError("This plan has no record of its inputs. Plan again.")
    return marked(frozen.table_of(plan, "to_survey"))


def _reach(user: User | None) -> Q:
    if not user or not user.district_ids:
        return Q()
    return Q(segment__in=Segment.objects.listed_for(user, retired_too=True))
