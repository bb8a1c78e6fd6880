from typing import Any

import pandas as pd
from django.db.models import Count, Exists, OuterRef, QuerySet, Sum

from accounts.models import District, User
from assets.exports import marked
from core.bulk import read_rows
from twin.models.plans import Plan, PlanLine


def plans_for(user: User) -> QuerySet[Plan]:
    """The plans that a user may see whole. Of a wider one, the map shows their own part."""
    plans = Plan.objects.select_related("job", "created_by").prefetch_related("districts")
    if not user.district_ids:
        return plans
    beyond = District.objects.filter(plan=OuterRef("pk")).exclude(pk__in=user.district_ids)
    return plans.filter(~Exists(beyond), Exists(District.objects.filter(plan=OuterRef("pk"))))


def current_plan(user: User) -> Plan | None:
    """The newest finished plan of the whole network or, for a limited user, of their districts."""
    plans = Plan.objects.filter(districts=None)
    if user.district_ids:
        plans = Plan.objects.filter(pk__in=plans) | Plan.objects.filter(pk__in=plans_for(user))
    return plans.filter(outcome__isnull=False).order_by("pk").last()


def lines_for(user: User, plan: Plan) -> QuerySet[PlanLine]:
    return plan.lines.filter(user.reach("segment__district")).order_by("priority")


def yearly_spend(plan: Plan) -> list[dict[str, Any]]:
    totals = plan.lines.values("year").annotate(cost=Sum("cost"), works=Count("pk"))
    by_year: dict[int, Any] = {each["year"]: each for each in totals}
    return [by_year.get(year, {"year": year, "cost": 0, "works": 0}) for year in plan.calendar]


def plan_table(lines: QuerySet[PlanLine]) -> pd.DataFrame:
    names = {"segment": "segment__code"} | {n: n for n in ("year", "treatment", "cost", "reason")}
    more = {"name": "segment__name", "mode": "segment__mode", "simulated": "segment__simulated"}
    return marked(read_rows(lines.order_by("priority"), "priority", **names, **more))
