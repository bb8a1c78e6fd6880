from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core.formatting import shown_unit
from core.pages import explained, page_of
from core.units import convert
from crews.models.orders import WorkOrder
from crews.orders import closing, selectors, services, shapes, treatments
from crews.orders.api import WorkOrderFilter
from twin.plans.checking import checked

State = WorkOrder.State


@requires(Ability.LOOK)
def work_orders(request: SignedInRequest) -> HttpResponse:
    asked = {"state": State.OPEN.value} | request.GET.dict()
    orders = WorkOrderFilter(asked, selectors.orders_for(request.user)).qs
    in_order = ("due", "pk") if asked["state"] == State.OPEN else ("-due", "-pk")
    context = {
        "page": page_of(orders.order_by(*in_order), request),
        "asked": asked,
        "states": State.choices,
    }
    return render(request, "crews/orders.html", context)


@requires(Ability.PLAN)
def new_order(request: SignedInRequest) -> HttpResponse:
    with explained(request):
        source = shapes.with_source(checked(shapes.NewOrderSerializer, request.GET), request.user)
        if order := selectors.open_order_for(source.get("alert"), source.get("defect")):
            messages.info(request, "This order is open for it already.")
            return redirect("work-order", order.pk)
        draft = services.draft(**source)
        if request.method == "POST":
            with explained(request):
                details = checked(shapes.NewOrderSerializer, _typed(request) | request.GET.dict())
                details = shapes.with_source(details, request.user)
                return redirect("work-order", services.create_order(by=request.user, **details).pk)
        context = _context(draft, request) | {"subject": draft.title.partition(": ")[2]}
        return render(request, "crews/new_order.html", context)
    return redirect("work-orders")


@requires(Ability.LOOK)
def work_order(request: SignedInRequest, pk: int) -> HttpResponse:
    order = get_object_or_404(selectors.orders_for(request.user), pk=pk)
    return render(request, "crews/order.html", _context(order, request))


@require_POST
@requires(Ability.LOOK)
def act_on_order(request: SignedInRequest, pk: int) -> HttpResponse:
    user, do, typed = request.user, request.POST.get("do"), _typed(request)
    open_to_crews = do not in ("cancel", "reopen")
    if not user.may(selectors.working_takes(user) if open_to_crews else Ability.PLAN):
        raise PermissionDenied
    order = get_object_or_404(selectors.orders_for(user), pk=pk)
    with explained(request):
        if do == "close":
            done = checked(shapes.ClosingSerializer, typed | {"length_m": typed.get("length")})
            if done["length_m"]:
                done["length_m"] = convert(done["length_m"], shown_unit("m"), "m")
            closing.close_order(order, closing.Done(**done), by=user)
        elif do == "cancel":
            services.cancel_order(order, by=user, **checked(shapes.CancellingSerializer, typed))
        elif do == "reopen":
            closing.reopen_order(order)
        else:
            services.change_order(order, by=user, **checked(shapes.ChangeSerializer, typed))
            messages.success(request, "Saved.")
        return redirect("work-order", pk)
    return render(request, "crews/order.html", _context(order, request))


def _typed(request: SignedInRequest) -> dict[str, Any]:
    """A field that was left empty means none."""
    typed = {name: text or None for name, text in request.POST.dict().items() if name != "photo"}
    notes = {"note": request.POST["note"]} if "note" in typed else {}
    return typed | notes | request.FILES.dict()


def _context(order: WorkOrder, request: SignedInRequest) -> dict[str, Any]:
    district_id = order.segment.district_id
    return {
        "order": order,
        "typed": request.POST,
        "treatments": treatments.choices_on(order.segment.mode),
        "crews": selectors.crews_in([district_id])[district_id],
        "may_change": order.state == State.OPEN and selectors.may_change(request.user, order),
    }
