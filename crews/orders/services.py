"""Makes and changes work orders. `closing` records that they are done."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any

import pandas as pd
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.roles import Ability
from assets.models import Segment
from core import counters, live
from core.bulk import read_rows, write_rows
from core.errors import InputError
from crews.models import Alert
from crews.models.orders import WorkOrder
from crews.orders import selectors, treatments
from detection.classes import DEFECT_CLASSES, Severity
from detection.models import Defect
from twin.models.plans import Plan
from twin.planning.treatments import label_of
from twin.plans.assumptions import DEFECT_REPAIR
from twin.plans.frozen import segments_of

USUAL_NOTICE = timedelta(weeks=4)
URGENT_KINDS = [kind for kind, rules in DEFECT_CLASSES.items() if rules.urgent]
State = WorkOrder.State


def lock() -> None:
    """Orders change along with defects, so one lock serves both, and none can cross another."""
    counters.bump("defects")


@transaction.atomic
def order_projects(plan_id: int) -> None:
    """Order an approved plan's projects, in place of the open orders of earlier plans there."""
    plan = Plan.objects.select_for_update().get(pk=plan_id)
    own = WorkOrder.objects.filter(plan=plan)
    if plan.state != Plan.State.APPROVED or own.exists():
        return
    projects = read_rows(
        plan.projects.order_by("number"),
        *("plan_id", "name", "treatment", "safety", "due", "cost", "segment_id"),
        project="number",
    )
    titles = projects["treatment"].map(label_of).astype("str") + ": " + projects.pop("name")
    made = {"state": State.OPEN.value, "created_at": pd.Timestamp(timezone.now())}
    write_rows(WorkOrder, projects.assign(title=titles, **made))
    places = read_rows(plan.lines.all(), "project", "segment_id").drop_duplicates()
    places = places.merge(read_rows(own, "project", workorder_id="id"))
    write_rows(WorkOrder.segments.through, places.drop(columns="project"))
    _name_defects(own.filter(treatment=DEFECT_REPAIR))

    earlier = WorkOrder.objects.filter(state=State.OPEN, plan__approved_at__lt=plan.approved_at)
    segments = segments_of(plan, retired_too=True)
    earlier.filter(segment__in=segments).update(
        state=State.CANCELLED, closing_note=f"Plan {plan.pk} took the place of its plan."
    )
    for district_id in segments.values_list("district", flat=True).distinct():
        live.publish("order", {"order": None}, district_id=district_id)


@transaction.atomic
def create_order(*, by: User, **details: Any) -> WorkOrder:
    """Takes what `draft` does."""
    lock()
    order = save_draft(draft(**details), details.get("defect"), by=by)
    publish(order)
    return order


def draft(
    *,
    alert: Alert | None = None,
    defect: Defect | None = None,
    segment: Segment | None = None,
    treatment: str = "",
    due: date | None = None,
    assigned_to: User | None = None,
    cost: Decimal | None = None,
    note: str = "",
) -> WorkOrder:
    """An unsaved order for an alert, a defect or a segment, with what is left out filled in."""
    order = WorkOrder(alert=alert, assigned_to=assigned_to, cost=cost, note=note)
    if alert:
        if alert.to_check:
            raise InputError("This alert awaits review. Order work once it is confirmed.")
        defect, segment, subject = alert.defect, alert.segment, alert.title
        order.offset_m = alert.offset_m
    elif defect:
        if defect.state not in Defect.STANDING:
            raise InputError(f"This defect is {defect.state}, so it needs no work.")
        segment, subject = defect.segment, f"{defect.label} on {defect.segment.title}"
        order.offset_m = defect.offset_m
        order.alert = defect.alert_set.filter(to_check=False, resolved_at=None).first()
    if segment is None:
        raise InputError("This alert is on no segment, so no work can be recorded for it.")
    if other := selectors.open_order_for(alert, defect):
        raise InputError(f"Order {other.pk} is open for this already.")
    name = treatment or treatments.usual_for(defect.kind if defect else "")
    choice = treatments.choice_of(name, segment.mode)
    order.segment, order.treatment = segment, choice.name
    order.title = f"{choice.label}: {subject if alert or defect else segment.title}"
    order.safety = bool(defect and defect.kind in URGENT_KINDS and defect.severity == Severity.HIGH)
    deadline = order.alert.due_at if order.alert else timezone.now() + USUAL_NOTICE
    order.due = due or timezone.localdate(deadline)
    _check_crew(assigned_to, segment)
    if order.alert and not assigned_to:
        order.assigned_to = order.alert.acknowledged_by or order.alert.assigned_to
    return order


def save_draft(order: WorkOrder, defect: Defect | None, *, by: User) -> WorkOrder:
    order.created_by = by
    order.save()
    order.segments.add(order.segment)
    if defect := defect or (order.alert.defect if order.alert else None):
        order.defects.add(defect)
    return order


@transaction.atomic
def change_order(order: WorkOrder, *, by: User, **changes: Any) -> WorkOrder:
    """Any of `assigned_to`, `due`, `cost` and `note`. A crew can change only the first."""
    order = open_for_change(order, by)
    if changes.keys() - {"assigned_to"} and not by.may(Ability.PLAN):
        raise PermissionDenied("Only a planner can change a job's date, estimate or note.")
    if changes.get("assigned_to") != order.assigned_to:
        _check_crew(changes.get("assigned_to"), order.segment)
    for name, value in changes.items():
        setattr(order, name, value)
    order.save()
    publish(order)
    return order


@transaction.atomic
def cancel_order(order: WorkOrder, *, by: User, note: str = "") -> WorkOrder:
    order = open_for_change(order, by)
    order.state, order.closed_by, order.closing_note = State.CANCELLED, by, note
    order.save()
    publish(order)
    return order


def open_for_change(order: WorkOrder, by: User) -> WorkOrder:
    """The order as it is now, locked. It must be open, and this user's to change."""
    lock()
    order = WorkOrder.objects.select_for_update().get(pk=order.pk)
    if order.state != State.OPEN:
        ended = "closed" if order.state == State.DONE else "cancelled"
        who = f" by {order.closed_by}" if order.closed_by else ""
        raise InputError(f"Order {order.pk} has been {ended}{who}. {order.closing_note}".strip())
    if not selectors.may_change(by, order):
        whose = order.assigned_to or "a crew"
        raise PermissionDenied(f"Order {order.pk} is for {whose}, or a planner, to change.")
    return order


def publish(order: WorkOrder) -> None:
    live.publish("order", {"order": order.pk}, district_id=order.segment.district_id)


def _check_crew(crew: User | None, segment: Segment) -> None:
    if crew and not (
        crew.may(Ability.ANSWER_ALERTS)
        and (not crew.district_ids or segment.district_id in crew.district_ids)
    ):
        raise InputError(f"No crew called '{crew}' works there.")


def _name_defects(repairs: QuerySet[WorkOrder]) -> None:
    """So that the crew sees which defects closing the job will close."""
    sure = {"state": Defect.State.OPEN, "confirmed": True, "severity": Severity.HIGH}
    covered = WorkOrder.segments.through.objects.filter(workorder__in=repairs)
    urgent = Defect.objects.filter(
        segment__in=covered.values("segment"), kind__in=URGENT_KINDS, **sure
    )
    pairs = read_rows(covered, "workorder_id", "segment_id")
    pairs = pairs.merge(read_rows(urgent, "segment_id", defect_id="id"))
    if len(pairs):
        write_rows(WorkOrder.defects.through, pairs.drop(columns="segment_id"))
