from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.atlas import load_atlas
from assets.views.map import painted
from core.pages import explained, page_of
from twin.models.plans import Plan
from twin.plans import comparing, features, forms, selectors, services, wording
from twin.plans.tabs import TABS


@requires(Ability.LOOK)
def plans(request: SignedInRequest) -> HttpResponse:
    context = {
        "page": page_of(selectors.plans_for(request.user).order_by("-pk"), request),
        "current": selectors.current_plan(request.user),
        **forms.shown(request.POST, request.user),
    }
    return render(request, "twin/plans.html", context)


@requires(Ability.PLAN)
def new_plan(request: SignedInRequest) -> HttpResponse:
    form: QueryDict = request.POST
    earlier = _numbered(request, (form or request.GET).getlist("from"))[:1]
    if request.method == "POST":
        with explained(request), transaction.atomic():
            follows = earlier[0] if earlier else None
            asked = forms.request_from(form)
            asked["economics"] = follows.rules.get("economics", {}) if follows else {}
            plan = services.start_plan(**asked, by=request.user, follows=follows)
            if "scenarios" in form:
                return _to_comparison(services.add_scenarios(plan, by=request.user))
            return redirect("plan", plan.pk)
    elif earlier:
        form = forms.form_of(earlier[0], request.user, request.GET)
    return render(
        request, "twin/plans/new.html", {"earlier": earlier, **forms.shown(form, request.user)}
    )


@require_POST
@requires(Ability.PLAN)
def act(request: SignedInRequest, pk: int) -> HttpResponse:
    plan = _visible(request, pk)
    with explained(request):
        match request.POST.get("do"):
            case "again":
                return redirect("plan", services.plan_again(plan, {}, by=request.user).pk)
            case "scenarios":
                return _to_comparison(services.add_scenarios(plan, by=request.user))
            case "discard":
                services.discard(plan)
                return redirect("plans")
            case "approve":
                services.approve(plan, by=request.user)
            case "curve":
                services.add_curve(plan, by=request.user)
    return redirect("plan", pk)


@requires(Ability.LOOK)
def plan(request: SignedInRequest, pk: int, tab: str) -> HttpResponse:
    found = _visible(request, pk)
    context: dict[str, Any] = {"plan": found, "tab": tab}
    if found.outcome:
        context |= {
            "outdated": selectors.is_outdated(found),
            "warnings": wording.warnings_of(found),
        }
        context |= TABS[tab](request, found)
    return render(request, f"twin/plans/{tab}.html", context)


@requires(Ability.LOOK)
def compare(request: SignedInRequest) -> HttpResponse:
    chosen = _numbered(request, request.GET.getlist("plan"))
    if len(chosen) > len(comparing.COLOURS):
        messages.error(request, f"Only the first {len(comparing.COLOURS)} plans are shown.")
    chosen = chosen[: len(comparing.COLOURS)]
    unmade = [each for each in chosen if not each.tables]
    context: dict[str, Any] = {"unmade": unmade}
    waiting = any(each.job and not each.job.finished for each in unmade)
    if (made := [each for each in chosen if each.tables]) and not waiting:
        context |= {"plans": made, "rows": comparing.comparison_rows(made)}
        context |= {"key": comparing.key_of(made), "charts": comparing.charts_of(made)}
        context["years"] = max(each.years for each in made)
    return render(request, "twin/plans/compare.html", context)


@requires(Ability.LOOK)
@gzip_page
def layer_values(request: SignedInRequest, pk: int, name: str, stop: int) -> HttpResponse:
    if name not in features.PAINTERS or (found := _visible(request, pk)).outcome is None:
        raise Http404
    network = load_atlas(request.user.district_ids)
    return painted(network, features.PAINTERS[name](found, network, stop))


def _visible(request: SignedInRequest, pk: int) -> Plan:
    return get_object_or_404(selectors.plans_for(request.user), pk=pk)


def _numbered(request: SignedInRequest, texts: list[str]) -> list[Plan]:
    numbers = [text for text in texts if text.isdecimal() and len(text) < 18]
    return list(selectors.plans_for(request.user).filter(pk__in=numbers).order_by("pk"))


def _to_comparison(plans: list[Plan]) -> HttpResponse:
    query = urlencode({"plan": [each.pk for each in plans]}, doseq=True)
    return redirect(f"{reverse('compare-plans')}?{query}")
