from typing import Any

from accounts.models import User
from accounts.roles import Ability
from assets.models import Segment
from assets.registry import Export, Section, registry
from crews.models.orders import WorkOrder
from crews.orders import selectors

ORDERS_SHOWN = 10


def orders(user: User, segment: Segment) -> dict[str, Any]:
    """Open ones first, by deadline."""
    own = segment.work_orders.filter(user.reach("segment__district"))
    own = own.exclude(state=WorkOrder.State.CANCELLED).select_related("assigned_to")
    return {
        "orders": own.order_by("-state", "-done_on", "due")[:ORDERS_SHOWN],
        "segment_id": segment.pk,
        "may_order": user.may(Ability.PLAN),
    }


registry.sections.append(Section(45, "crews/_orders.html", orders))
registry.exports["work_orders"] = Export(
    "Work orders", selectors.orders_on, selectors.order_table, selectors.SEGMENT_BOUNDS
)
