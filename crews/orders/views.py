from django.http import HttpResponse
from django.shortcuts import render

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core.pages import page_of
from crews.models.orders import WorkOrder
from crews.orders.selectors import orders_for


@requires(Ability.LOOK)
def work_orders(request: SignedInRequest) -> HttpResponse:
    orders = orders_for(request.user).filter(state=WorkOrder.State.OPEN).order_by("due", "pk")
    return render(request, "crews/orders.html", {"page": page_of(orders, request)})
