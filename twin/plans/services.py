from collections.abc import Sequence
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from core import files, jobs
from core.bulk import among
from core.errors import InputError
from twin.models.plans import Plan
from twin.models.states import State
from twin.plans import frozen, posing, selectors, tasks
from twin.plans.assumptions import Assumptions
from twin.plans.rules import (
    GAUGES,
    LARGEST_BUDGET,
    MOST_YEARS,
    checked_rules,
    district_named,
    spelled,
)
from twin.tasks import tell_open_maps

# With the plan that they are set beside, which is "current funding", these make the usual four.
SCENARIOS: dict[str, dict[str, Any]] = {
    "Unconstrained": {"unlimited": True, "funds": [], "shares": [], "blocked": []},
    "Hold condition": {"target": {"gauge": "condition", "value": 0, "relative": True}},
    "Gain 5 points": {"target": {"gauge": "condition", "value": 5, "relative": True}},
}


@transaction.atomic
def start_plan(
    years: int,
    budget: Decimal | None = None,
    name: str = "",
    *,
    by: User | None = None,
    districts: Sequence[str] = (),
    mode: str = "",
    follows: Plan | None = None,
    scenario_of: Plan | None = None,
    with_curve: bool = True,
    **rules: Any,
) -> Plan:
    """Queue a plan of some districts, or of all that the user can see."""
    if not 1 <= years <= MOST_YEARS:
        raise InputError(f"A plan runs for 1 to {MOST_YEARS} years.")
    if budget is not None and not (budget.is_finite() and 0 <= budget <= LARGEST_BUDGET):
        raise InputError(f"The budget must be from 0 to {LARGEST_BUDGET:,} a year.")
    plan = Plan(starts=timezone.localdate(), years=years, mode=mode, created_by=by)
    plan.budget = None if budget is None else budget.quantize(Decimal("0.01"), "ROUND_DOWN")
    assumed = Assumptions.stored(scenario_of.assumptions) if scenario_of else Assumptions.current()
    own = by.district_ids if by else ()
    plan.rules = checked_rules(rules, plan, assumed, own)
    plan.assumptions = asdict(assumed.changed(plan.rules.get("economics", {})))
    plan.name, plan.scenario_of = name or _default_name(plan), scenario_of
    plan.save()
    plan.districts.set([district_named(each, own).pk for each in districts] or own)
    if not State.objects.filter(segment__in=frozen.segments_of(plan)).exists():
        raise InputError("No segment has a condition yet. Import ratings, or run a survey.")
    _check_fit(plan)
    plan.follows = follows or scenario_of or _one_before(plan)
    plan.job = jobs.enqueue(
        tasks.make_plan, owner_id=plan.created_by_id, plan_id=plan.pk, with_curve=with_curve
    )
    plan.save()
    return plan


def request_of(plan: Plan) -> dict[str, Any]:
    """The arguments that ask its question again today, less any year that has gone by."""
    rules, year = plan.rules, timezone.localdate().year
    return rules | {
        "years": plan.years,
        "budget": None if "target" in rules else plan.budget,
        "districts": [district.name for district in plan.districts.all()],
        "mode": plan.mode,
        "budgets": {y: amount for y, amount in rules.get("budgets", {}).items() if int(y) >= year},
        "blocked": [each for each in rules.get("blocked", ()) if each >= year],
        "pins": [pin for pin in rules.get("pins", ()) if pin["year"] >= year],
    }


def plan_again(plan: Plan, changes: dict[str, Any], *, by: User | None = None) -> Plan:
    """A new plan from today's conditions and assumptions, with some of the question changed."""
    asked = request_of(plan)
    if changes.get("budget") is not None or changes.get("target") or changes.get("unlimited"):
        asked |= {"budget": None, "target": None, "unlimited": False}
    return start_plan(**asked | changes, by=by, follows=plan)


@transaction.atomic
def add_scenarios(plan: Plan, *, by: User | None = None) -> list[Plan]:
    """The plan and its standard scenarios, which are made once."""
    lead = Plan.objects.select_for_update().get(pk=plan.scenario_of_id or plan.pk)
    if lead.budget is None or "target" in lead.rules:
        raise InputError("The standard scenarios start from a plan with a budget.")
    if not lead.assumptions or (lead.outcome and selectors.conditions_have_changed(lead)):
        raise InputError("Conditions have changed since this plan was made. Plan again first.")
    for name in SCENARIOS:
        if not lead.scenarios.filter(name=name).exists():
            asked = request_of(lead) | SCENARIOS[name]
            asked.update(budget=None, budgets={})
            start_plan(**asked, name=name, by=by, scenario_of=lead, with_curve=False)
    return [lead, *lead.scenarios.order_by("pk")]


@transaction.atomic
def add_curve(plan: Plan, *, by: User | None = None) -> None:
    if not plan.tables:
        raise InputError("This plan has no record of its inputs to try other budgets on.")
    if plan.curve is None and (plan.curve_job is None or plan.curve_job.finished):
        plan.curve_job = jobs.enqueue(
            tasks.draw_curve, owner_id=by.pk if by else None, plan_id=plan.pk
        )
        plan.save(update_fields=["curve_job"])


@transaction.atomic
def approve(plan: Plan, *, by: User | None = None) -> Plan:
    """It takes the place of any approved plan that covers nothing more."""
    plan = Plan.objects.select_for_update().get(pk=plan.pk)
    if plan.outcome is None:
        raise InputError("This plan has not been made yet.")
    if plan.state != Plan.State.DRAFT:
        raise InputError("This plan has been approved already.")
    own = set(plan.district_ids)
    for older in Plan.objects.filter(state=Plan.State.APPROVED).prefetch_related("districts"):
        within = not own or (older.district_ids and own >= set(older.district_ids))
        if within and plan.mode in ("", older.mode):
            older.state = Plan.State.SUPERSEDED
            older.save(update_fields=["state"])
    plan.state, plan.approved_by, plan.approved_at = Plan.State.APPROVED, by, timezone.now()
    plan.save(update_fields=["state", "approved_by", "approved_at"])
    jobs.announce("plan approved", plan_id=plan.pk)
    tell_open_maps(frozen.segments_of(plan), "plan")
    return plan


@transaction.atomic
def discard(plan: Plan) -> None:
    plan = Plan.objects.select_for_update().get(pk=plan.pk)
    if plan.state != Plan.State.DRAFT:
        raise InputError("An approved plan is kept on record.")
    for job_id in filter(None, (plan.job_id, plan.curve_job_id)):
        jobs.cancel(job_id)
    for name in plan.tables.values():
        files.discard(name)
    tell_open_maps(frozen.segments_of(plan), "plan")
    plan.delete()


def _check_fit(plan: Plan) -> None:
    """At once, and not in the job, from just the segments that the rules name."""
    if plan.rules.keys() & {"pins", "excluded", "funds"}:
        segments = frozen.segments_of(plan)
        repairs = frozen.repairs_on(segments)
        codes = {
            each["segment"] for name in ("pins", "excluded") for each in plan.rules.get(name, ())
        }
        named = Q(code__in=codes) | Q(part_of__in=codes) | Q(pk__in=among(repairs["segment_id"]))
        facts = frozen.facts_of(segments.filter(named))
        posing.check_fit(plan, facts, posing.funding_of(plan, facts, repairs))


def _one_before(plan: Plan) -> Plan | None:
    """The approved plan of the same part of the network, or else its newest."""
    made = Plan.objects.filter(mode=plan.mode, outcome__isnull=False).only("state", "scenario_of")
    alike = [
        p
        for p in made.order_by("pk").prefetch_related("districts")
        if p.district_ids == plan.district_ids
    ]
    approved = [each for each in alike if each.state == Plan.State.APPROVED]
    return next(reversed(approved or [each for each in alike if not each.scenario_of_id]), None)


def _default_name(plan: Plan) -> str:
    span = f"{plan.years} year{'s' * (plan.years > 1)}"
    if target := plan.rules.get("target"):
        change = "changed by " * target["relative"]
        value = spelled(target["gauge"], target["value"])
        return f"{GAUGES[target['gauge']]} {change}{value} in {span}"
    return (
        f"Unlimited for {span}" if plan.budget is None else f"{plan.budget:,.0f} a year for {span}"
    )
