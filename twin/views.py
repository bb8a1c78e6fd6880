from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.measures import DEGRADED, FAILED
from assets.models import Segment
from core import jobs
from core.errors import InputError
from core.models import Job
from core.pages import page_of
from detection.views.detectors import comparison
from twin import charts, outlooks, selectors, tasks
from twin.api import question_in
from twin.calibrating import MOST_RHAT
from twin.dynamics.priors import PRIORS
from twin.history import date_of
from twin.models.calibrations import Backtest, Calibration

WEIGHT_LABELS = {
    "structural": "λ₁, structure",
    "context": "λ₂, load and weather",
    "visual": "λ₃, distress",
    "recovery": "μ, recovery",
    "alpha": "Log odds of degrading",
    "alpha_structural": "…per log g₁",
    "alpha_context": "…per log g₂",
    "beta": "Log odds of failing",
    "beta_visual": "…per unit of distress",
}
WHAT_IF_FIELDS = {
    "years": "Years",
    "traffic": "More traffic, %",
    "traffic_growth": "Traffic growth, % a year",
    "rain": "More rain, %",
    "warming": "Warmer, °C",
}


@requires(Ability.LOOK)
def models(request: SignedInRequest) -> HttpResponse:
    # Jobs are read first, so that the page shows the result of any that it does not wait for.
    latest = (calibrations := selectors.calibrations()).last()
    testing = Job.objects.filter(task__endswith=tasks.run_backtests.__name__).last()
    in_use = selectors.calibration_in_use()
    fitted = in_use.measures if in_use else []
    context = {
        **comparison(request.user),
        "priors": [(m, p, p.years_to(DEGRADED), p.years_to(FAILED)) for m, p in PRIORS.items()],
        "in_use": in_use,
        "latest": latest,
        "most_rhat": MOST_RHAT,
        "drifted": calibrations.exclude(drift="").filter(reviewed=False),
        "weights": [
            (label, [each["weights"][name] for each in fitted])
            for name, label in WEIGHT_LABELS.items()
        ],
        "backtests": [_with_plots(each) for each in selectors.latest_backtests()],
        "testing": testing,
    }
    return render(request, "twin/models.html", context)


def _with_plots(backtest: Backtest) -> dict[str, Any]:
    result = backtest.result
    return result | {
        "made": backtest.created_at,
        "methods": {"twin": result, **result["baselines"]},
        "reliability": charts.agreement(result["reliability"], "{:.0%}", (0, 1)),
        "changes": charts.agreement(result["changes"], "{:g}"),
    }


@require_POST
@requires(Ability.MANAGE_MODELS)
def calibrate(request: SignedInRequest) -> HttpResponse:
    tasks.start_calibration(request.user.pk)
    return redirect("models")


@require_POST
@requires(Ability.MANAGE_MODELS)
def backtest(request: SignedInRequest) -> HttpResponse:
    jobs.enqueue(tasks.run_backtests, owner_id=request.user.pk)
    return redirect("models")


@require_POST
@requires(Ability.MANAGE_MODELS)
def review_drift(request: SignedInRequest, pk: int) -> HttpResponse:
    Calibration.objects.filter(pk=pk).update(reviewed=True)
    return redirect("models")


@requires(Ability.LOOK)
def what_if(request: SignedInRequest) -> HttpResponse:
    typed = {name: text for name in WHAT_IF_FIELDS if (text := request.GET.get(name, "").strip())}
    typed.setdefault("years", "10")
    context: dict[str, Any] = {
        "fields": [(name, label, typed.get(name, "")) for name, label in WHAT_IF_FIELDS.items()],
        "query": urlencode(typed),
    }
    try:
        asked = question_in(typed)
    except InputError as error:
        return render(request, "twin/what_if.html", context | {"problem": error})
    table = outlooks.network_outlook(Segment.objects.visible_to(request.user), asked)
    if not table.empty:
        years = table["date"].dt.year
        context["end"] = table.iloc[-1]
        for name, style in (("condition", "{:g}"), ("failed", "{:.0%}")):
            both = table[[f"{name}_now", f"{name}_then"]]
            axes = charts.ticks(years, 1), charts.ticks(both, 0.01)
            context[name] = charts.plot([(years, both[c]) for c in both], *axes, ("{:g}", style))
    return render(request, "twin/what_if.html", context)


@requires(Ability.LOOK)
def to_verify(request: SignedInRequest) -> HttpResponse:
    page = page_of(
        selectors.to_verify(Segment.objects.listed_for(request.user)).select_related("segment"),
        request,
    )
    rows = [(state.segment, date_of(state.seen_year), state.conflict) for state in page]
    return render(request, "twin/to_verify.html", {"page": page, "rows": rows})
