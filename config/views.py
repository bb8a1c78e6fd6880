from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, JsonResponse

from accounts.models import User
from assets.models import Segment
from crews.selectors import alerts_for
from twin.models.plans import Plan
from twin.models.states import State


@login_not_required
def health(request: HttpRequest) -> JsonResponse:
    connection.ensure_connection()
    return JsonResponse({"ok": True})


def page_facts(request: HttpRequest) -> dict[str, Any]:
    """What the frame round every page shows."""
    if not isinstance(user := request.user, User):
        return {}
    segments = Segment.objects.visible_to(user)
    return {
        "open_alerts": alerts_for(user).filter(acknowledged_at=None).count,
        "simulated": segments.filter(simulated=True).exists,
        "basemap": settings.BASEMAP,
        "has": {
            "network": segments.exists,
            "condition": State.objects.filter(segment__in=segments).exists,
            "plan": Plan.objects.exists,
        },
    }
