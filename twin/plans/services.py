from decimal import Decimal

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from assets.network import in_districts
from core import jobs
from core.errors import InputError
from twin.models.plans import Plan
from twin.models.states import State
from twin.plans import tasks

MOST_YEARS = 30
LARGEST_BUDGET = 10**12


@transaction.atomic
def start_plan(years: int, budget: Decimal, name: str = "", *, by: User | None = None) -> Plan:
    """Queue a plan of all that the user can see."""
    if not 1 <= years <= MOST_YEARS:
        raise InputError(f"A plan runs for 1 to {MOST_YEARS} years.")
    if not budget.is_finite() or not 0 <= budget <= LARGEST_BUDGET:
        raise InputError(f"The budget must be from 0 to {LARGEST_BUDGET:,} a year.")
    districts = by.district_ids if by else ()
    if not State.objects.filter(segment__in=in_districts(districts)).exists():
        raise InputError("No segment has a condition yet. Import ratings, or run a survey.")
    plan = Plan.objects.create(
        name=name or f"{budget:,.0f} a year for {years} year{'s' * (years > 1)}",
        starts=timezone.localdate(),
        years=years,
        budget=budget.quantize(Decimal("0.01"), "ROUND_DOWN"),
        created_by=by,
    )
    plan.districts.set(districts)
    plan.job = jobs.enqueue(tasks.make_plan, owner_id=plan.created_by_id, plan_id=plan.pk)
    plan.save()
    return plan
