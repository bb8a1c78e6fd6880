from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.measures import BUILT_IN
from assets.models import Segment
from core.errors import InputError
from core.pages import page_of
from core.paging import FEW, count_up_to
from mining.geometry import limits, selectors, services
from mining.geometry.api import FaultFilter
from mining.geometry.models import GRADE_NAMES, Fault

COLUMNS = ("speed", *GRADE_NAMES.values())


@requires(Ability.LOOK)
def faults(request: SignedInRequest) -> HttpResponse:
    visible = selectors.faults_on(Segment.objects.listed_for(request.user))
    chosen = FaultFilter(request.GET, visible).qs
    in_order = chosen.select_related("segment").defer("segment__wkb")
    in_order = in_order.order_by("route", "track", "along_m", "pk")
    context = {
        "page": page_of(in_order, request),
        "counts": [
            (each.label, count_up_to(chosen.filter(grade=each), FEW + 1))
            for each in reversed(Fault.Grade)
        ],
        "grades": [(GRADE_NAMES[each], each.label) for each in Fault.Grade],
        "measures": [(name, BUILT_IN[name].label) for name in limits.MEASURES],
        "assumed": limits.STARTING.keys() - limits.own_limits().keys(),
    }
    return render(request, "mining/geometry/faults.html", context)


@requires(Ability.LOOK)
def show_limits(request: SignedInRequest) -> HttpResponse:
    return _limits_page(request, {})


@require_POST
@requires(Ability.MANAGE_MODELS)
def save_limits(request: SignedInRequest, name: str) -> HttpResponse:
    if name not in limits.STARTING:
        raise Http404
    typed = _typed_rows(request.POST)
    try:
        services.set_limits(name, None if "reset" in request.POST else _numbers(typed))
    except InputError as error:
        messages.error(request, f"{limits.LABELS[name]}: {error}")
        return _limits_page(request, {name: typed})
    messages.success(request, f"Saved {limits.LABELS[name].lower()}. Faults are being regraded.")
    return redirect("track-limits")


def _limits_page(request: SignedInRequest, typed: dict[str, list[list[str]]]) -> HttpResponse:
    own, tables = limits.own_limits(), []
    spare = [[""] * len(COLUMNS)] * request.user.may(Ability.MANAGE_MODELS)
    for name, bands in (limits.STARTING | own).items():
        rows = typed.get(name) or [[f"{each:g}" for each in band] for band in bands]
        cells = [list(zip(COLUMNS, row, strict=True)) for row in rows + spare]
        label = limits.LABELS[name]
        tables.append({"name": name, "label": label, "rows": cells, "assumed": name not in own})
    return render(request, "mining/geometry/limits.html", {"tables": tables})


def _typed_rows(form: QueryDict) -> list[list[str]]:
    rows = zip(*(form.getlist(column) for column in COLUMNS), strict=False)
    return [list(row) for row in rows if "".join(row).strip()]


def _numbers(rows: list[list[str]]) -> list[list[float]]:
    try:
        return [[float(cell) for cell in row] for row in rows]
    except ValueError:
        raise InputError("Each band needs a speed and three limits, as numbers.") from None
