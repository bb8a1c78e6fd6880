from collections.abc import Collection

import numpy as np
import pandas as pd
import shapely
from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from accounts.models import User
from accounts.roles import Ability, Role
from assets.exports import marked
from assets.models import Segment
from core.bulk import read_rows
from core.geometry import points_along
from crews.models import Alert
from crews.models.orders import WorkOrder
from detection.models import Defect

SEGMENT_BOUNDS = ("segment__west", "segment__south", "segment__east", "segment__north")


def orders_for(user: User) -> QuerySet[WorkOrder]:
    """On retired segments too, since work there may still be open."""
    own = Segment.objects.filter(user.reach("district"))
    orders = WorkOrder.objects.filter(user.reach("segment__district"))
    if user.district_ids and user.may(Ability.LOOK):
        orders = WorkOrder.objects.filter(
            segment__in=Segment.objects.listed_for(user, retired_too=True)
        )
    # Asked of each row, or else the database starts from all of a district's segments.
    segments = Segment.objects.filter(Exists(own.filter(pk=OuterRef("pk"))))
    defects = Defect.objects.filter(Exists(own.filter(pk=OuterRef("segment"))))
    return orders.select_related("segment", "assigned_to", "closed_by").prefetch_related(
        Prefetch("segments", segments.only("code", "length_m").order_by("pk")),
        Prefetch("defects", defects.select_related("segment", "frame__survey").order_by("pk")),
    )


def orders_on(segments: QuerySet[Segment]) -> QuerySet[WorkOrder]:
    return WorkOrder.objects.filter(segment__in=segments)


def open_order_for(alert: Alert | None, defect: Defect | None) -> WorkOrder | None:
    """A plan's order does not count: it may be years off, and cover much else."""
    if not (subject := defect or (alert and alert.defect) or alert):
        return None
    return subject.work_orders.filter(state=WorkOrder.State.OPEN, plan=None).first()


def working_takes(user: object) -> Ability:
    """Planners and crews both work on orders; this is whichever the user might be."""
    plans = isinstance(user, User) and user.may(Ability.PLAN)
    return Ability.PLAN if plans else Ability.ANSWER_ALERTS


def crews_in(district_ids: Collection[int | None]) -> dict[int | None, list[str]]:
    """The names of those who can be given a job in each district."""
    crews = User.objects.filter(role=Role.CREW, is_active=True).order_by("username")
    reach = list(crews.values_list("username", "districts"))
    return {pk: [name for name, own in reach if own in (None, pk)] for pk in district_ids}


def may_change(user: User, order: WorkOrder) -> bool:
    own = order.assigned_to_id in (None, user.pk)
    return user.may(Ability.PLAN) or (own and user.may(Ability.ANSWER_ALERTS))


def order_table(orders: QuerySet[WorkOrder]) -> pd.DataFrame:
    """Each is a point: its spot, or else the middle of its first segment."""
    names = {"order": "id", "title": "title", "state": "state", "segment": "segment__code"}
    names |= {"district": "segment__district__name", "assigned_to": "assigned_to__username"}
    names |= {name: name for name in ("treatment", "safety", "due", "cost", "note")}
    names |= {"plan": "plan_id", "alert": "alert_id", "closed_by": "closed_by__username"}
    ending = ("done_on", "done_treatment", "done_length_m", "real_cost", "closing_note")
    names |= {name: name for name in (*ending, "offset_m")}
    table = read_rows(
        orders.order_by("pk"), **names, wkb="segment__wkb", simulated="segment__simulated"
    )
    covered = WorkOrder.segments.through.objects.filter(workorder__in=orders).order_by("segment")
    codes = read_rows(covered, "workorder_id", code="segment__code").groupby("workorder_id")["code"]
    table.insert(4, "segments", table["order"].map(codes.agg(", ".join)).astype("str"))
    lines = shapely.from_wkb(table.pop("wkb").to_numpy())
    points = shapely.line_interpolate_point(lines, 0.5, normalized=True)
    offsets_m = table.pop("offset_m").to_numpy(float)
    for at in np.flatnonzero(~np.isnan(offsets_m) & ~shapely.is_missing(lines)):
        points[at] = shapely.Point(points_along(lines[at], offsets_m[at : at + 1])[0])
    return marked(table.assign(geometry=points))
