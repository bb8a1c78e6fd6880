from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core import counters
from core.errors import InputError
from core.pages import explained, page_of
from core.tables.values import read_amount
from twin.plans import selectors, services


class PlanForm(forms.Form):
    name = forms.CharField(max_length=200, required=False)
    years = forms.IntegerField()
    budget = forms.CharField(max_length=40)


@requires(Ability.LOOK)
def plans(request: SignedInRequest) -> HttpResponse:
    context = {
        "page": page_of(selectors.plans_for(request.user).order_by("-pk"), request),
        "current": selectors.current_plan(request.user),
        "most_years": services.MOST_YEARS,
    }
    return render(request, "twin/plans.html", context)


@require_POST
@requires(Ability.PLAN)
def new_plan(request: SignedInRequest) -> HttpResponse:
    with explained(request):
        if not (form := PlanForm(request.POST)).is_valid():
            raise InputError("Give a number of years, and a budget for each.")
        budget = read_amount(form.cleaned_data.pop("budget"))
        return redirect(
            "plan", services.start_plan(budget=budget, **form.cleaned_data, by=request.user).pk
        )
    return redirect("plans")


@requires(Ability.LOOK)
def plan(request: SignedInRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(selectors.plans_for(request.user), pk=pk)
    lines = selectors.lines_for(request.user, found).select_related("segment")
    context = {
        "plan": found,
        "page": page_of(lines, request),
        "spend": selectors.yearly_spend(found),
    }
    if outcome := found.outcome:
        costs = outcome["baselines"] | {"plan": outcome["objective"]}
        context["savings"] = {name: costs["do_nothing"] - cost for name, cost in costs.items()}
        context["outdated"] = found.revision != counters.current("states")
        context["total"] = sum(outcome["spend"])
    return render(request, "twin/plan.html", context)
