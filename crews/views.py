from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.models import Mode, Segment
from core.pages import explained, page_of
from crews import selectors, services


@requires(Ability.LOOK)
def field(request: SignedInRequest) -> HttpResponse:
    alerts = selectors.alerts_for(request.user).prefetch_related("defect__frame__detections")
    waiting_first = alerts.order_by(F("acknowledged_at").desc(nulls_first=True), "due_at", "pk")
    has_track = Segment.objects.visible_to(request.user).filter(mode=Mode.RAIL).exists()
    context = {"page": page_of(waiting_first, request), "has_track": has_track}
    return render(request, "crews/field.html", context)


@require_POST
@requires(Ability.LOOK)
def acknowledge(request: SignedInRequest, pk: int) -> HttpResponse:
    if not request.user.may(selectors.answering_takes(pk)):
        raise PermissionDenied
    with explained(request):
        services.acknowledge(
            get_object_or_404(selectors.alerts_for(request.user), pk=pk), by=request.user
        )
    return redirect("field")
