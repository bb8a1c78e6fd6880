from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts.models import User
from assets.models import Segment
from core.paging import count_up_to
from crews.selectors import alerts_for
from twin.models.states import State
from twin.plans.selectors import current_plan


def page_facts(request: HttpRequest) -> dict[str, Any]:
    """What the frame round every page shows."""
    if not isinstance(user := request.user, User):
        return {}
    segments = Segment.objects.visible_to(user)
    return {
        "open_alerts": lambda: count_up_to(alerts_for(user).filter(acknowledged_at=None), 100),
        "simulated": lambda: Segment.objects.filter(simulated=True).any_for(user),
        "basemap": settings.BASEMAP,
        "has": {
            "network": segments.exists,
            "condition": lambda: State.objects.filter(
                segment__in=Segment.objects.listed_for(user)
            ).exists(),
            "plan": lambda: current_plan(user),
        },
    }
