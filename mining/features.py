from typing import Any

from accounts.models import User
from assets.models import Segment
from assets.registry import Section, registry
from mining.geometry import features as geometry


def latest_estimate(user: User, segment: Segment) -> dict[str, Any]:
    return {"estimate": segment.estimates.order_by("date").last()}


registry.sections.append(Section(25, "mining/_estimate.html", latest_estimate))
geometry.register(registry)
