from datetime import date
from typing import Any

import pandas as pd
from django.db.models import Count, Exists, OuterRef, QuerySet, Sum
from django.utils import timezone

from accounts.models import District, User
from assets.exports import marked
from assets.measures import all_measures
from assets.models import Segment
from core.bulk import read_rows
from core.errors import InputError
from twin.forecasting import forecast
from twin.models import Plan, PlanLine, State
from twin.states import COLUMNS, work_out_states


def states(segments: QuerySet[Segment]) -> pd.DataFrame:
    return read_rows(State.objects.filter(segment__in=segments), *COLUMNS)


def forecast_table(
    segments: QuerySet[Segment], days: list[date], measure: str = ""
) -> pd.DataFrame:
    """Every segment on every day. One of unknown condition has no figures; it is not good."""
    measures = all_measures()
    if measure and measure not in measures:
        raise InputError(f"There is no measure '{measure}'. Choose from: {', '.join(measures)}.")
    is_past = days[0] < timezone.localdate()
    known = work_out_states(segments, until=days[0]) if is_past else states(segments)
    figures = forecast(known, days, (measure, measures[measure]) if measure else None)
    names = read_rows(segments.order_by("pk"), "mode", "simulated", segment_id="id", segment="code")
    grid = names.merge(pd.DataFrame({"date": pd.to_datetime(days)}), how="cross")
    table = grid.merge(figures, how="left", on=["segment_id", "date"])
    # Rounded so that the three chances still sum to 1.
    past = (table["p_degraded"] + table["p_failed"]).round(4)
    table = table.assign(p_healthy=1 - past, p_degraded=past - table["p_failed"].round(4))
    table = table.round(dict.fromkeys(table.select_dtypes(float), 4))
    return marked(table[["segment", *figures.columns[1:], "mode", "simulated"]])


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
