"""Closing a job records the work, which the twin follows, and ends its defects and alerts."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import accumulate, pairwise

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from assets.models import Segment, Work
from core import files, jobs
from core.errors import InputError
from core.formatting import quantity
from crews import selectors as alert_selectors
from crews import services as alerts
from crews.models import Alert
from crews.models.orders import WorkOrder
from crews.orders import selectors, services, treatments
from detection import field_reports, snapshots
from detection.models import Defect

LONGEST_AGO = timedelta(days=366)
LENGTH_SLACK = 1.05  # a paced or taped length may pass the mapped one by a little
CENT = Decimal("0.01")
State = WorkOrder.State


@dataclass(frozen=True)
class Done:
    """What a crew says that it did. With no `treatment`, it is what was ordered."""

    treatment: str = ""
    length_m: float | None = None
    cost: Decimal | None = None
    note: str = ""
    photo: bytes | None = None
    on: date | None = None
    at: datetime | None = None


@transaction.atomic
def close_order(order: WorkOrder, done: Done, *, by: User) -> WorkOrder:
    order = services.open_for_change(order, by)
    today = timezone.localdate()
    day = done.on or timezone.localdate(done.at)
    if not today - LONGEST_AGO <= day <= today:
        raise InputError("The day of the work must be today, or in the year before.")
    choice = treatments.choice_of(done.treatment or order.treatment, order.segment.mode)
    works = _works(order, choice, done, day)
    order.works.set(Work.objects.bulk_create(works))

    # What was seen after the day of the work was not put right by it.
    standing = Defect.objects.filter(state__in=Defect.STANDING, last_seen__lte=day)
    ids = set(standing.filter(work_orders=order).values_list("pk", flat=True))
    stretch_is_known = order.offset_m is not None or works[0].end_share == 1
    if choice.covers_defects and stretch_is_known:
        ids.update(pk for work in works for pk in _under(work, standing))
    order.repaired.set(ids)
    at = done.at or (timezone.now() if day == today else None)
    field_reports.set_repaired(ids, by=by, on=day, at=at)
    ended = Alert.objects.filter(Q(defect__in=ids) | Q(pk=order.alert_id, defect=None))
    alerts.settle(ended, by=by, note=f"Work order {order.pk} closed")

    order.state, order.closed_by = State.DONE, by
    order.done_on, order.done_treatment, order.done_length_m = day, choice.name, done.length_m
    order.real_cost, order.closing_note = done.cost, done.note
    order.photo = snapshots.store(done.photo)
    order.save()
    _cancel_needless(order, ids)
    _spread_word(order)
    return order


@transaction.atomic
def close_alert(alert: Alert, done: Done, *, by: User) -> WorkOrder:
    """Close its order, which is made there and then if it has none."""
    services.lock()
    alert.refresh_from_db()
    if not (order := selectors.open_order_for(alert, alert.defect)):
        closed = alert.work_orders.filter(state=State.DONE, created_at__gte=alert.created_at)
        if earlier := closed.first():
            raise InputError(f"{earlier.closed_by} has closed this already, as order {earlier.pk}.")
        if alert.defect and alert.defect.state == Defect.State.REPAIRED:
            raise InputError("This defect has been recorded as repaired already.")
        # One that was resolved with no work, while the crew was out of reach, still takes theirs.
        if not alert.resolved_at and not alert_selectors.may_resolve(by, alert):
            raise PermissionDenied(f"This alert is {_holder(alert)}'s to close.")
        order = services.save_draft(services.draft(alert=alert, assigned_to=by), None, by=by)
    return close_order(order, done, by=by)


@transaction.atomic
def reopen_order(order: WorkOrder) -> WorkOrder:
    """Take back a cancellation, or a closing with all that it recorded."""
    services.lock()
    order = WorkOrder.objects.select_for_update().get(pk=order.pk)
    if order.state == State.OPEN:
        raise InputError(f"Order {order.pk} is open already.")
    if not order.plan_id and (
        other := selectors.open_order_for(order.alert, order.defects.first())
    ):
        raise InputError(f"Order {other.pk} is open for this already.")
    field_reports.set_repaired(order.repaired.values_list("pk", flat=True), by=None, on=None)
    order.repaired.clear()
    order.works.all().delete()
    if order.photo:
        files.discard(order.photo)
    order.state, order.closed_by = State.OPEN, None
    order.done_on = order.done_length_m = order.real_cost = None
    order.done_treatment = order.closing_note = order.photo = ""
    order.save()
    _spread_word(order)
    return order


def _works(order: WorkOrder, choice: treatments.Choice, done: Done, day: date) -> list[Work]:
    """A record for each segment, with the cost shared by length."""
    segments = list(order.segments.order_by("pk"))
    whole_m = sum(segment.length_m for segment in segments)
    if choice.at_a_spot:
        share = 1.0 if order.offset_m is None else 0.0
    elif done.length_m is not None:
        if done.length_m > LENGTH_SLACK * whole_m:
            raise InputError(f"The length treated cannot be over {quantity(whole_m, 'm')}.")
        share = min(done.length_m / whole_m, 1)
    elif order.treatment in treatments.ALL_SPOT_WORK:
        raise InputError(f"Give the length that had the {choice.label.lower()}.")
    else:
        share = 1.0
    start = 0.0
    if order.offset_m is not None:
        start = min(max(order.offset_m / whole_m - share / 2, 0), 1 - share)
    stretch = {"start_share": round(start, 5), "end_share": round(start + share, 5)}
    return [
        Work(segment=segment, date=day, treatment=choice.name, cost=cost, **stretch)
        for segment, cost in zip(segments, _shared(done.cost, segments), strict=True)
    ]


def _shared(cost: Decimal | None, segments: list[Segment]) -> list[Decimal | None]:
    """Running totals are rounded, so that the parts add up to the cent."""
    if cost is None:
        return [None] * len(segments)
    reached = [Decimal(0), *accumulate(Decimal(segment.length_m) for segment in segments)]
    totals = [(cost * each / reached[-1]).quantize(CENT) for each in reached]
    return [after - before for before, after in pairwise(totals)]


def _under(work: Work, defects: QuerySet[Defect]) -> list[int]:
    stretch = [share * work.segment.length_m for share in (work.start_share, work.end_share)]
    there = defects.filter(segment=work.segment, offset_m__range=stretch)
    return list(there.values_list("pk", flat=True))


def _cancel_needless(order: WorkOrder, defect_ids: set[int]) -> None:
    """Other spot repairs, once nothing that they were for is left."""
    others = WorkOrder.objects.filter(
        state=State.OPEN, treatment__in=treatments.ALL_SPOT_WORK, defects__in=defect_ids
    )
    WorkOrder.objects.filter(pk__in=others).exclude(defects__state__in=Defect.STANDING).update(
        state=State.CANCELLED, closing_note=f"Order {order.pk} did the work."
    )


def _spread_word(order: WorkOrder) -> None:
    jobs.announce("records changed", segment_ids=sorted(s.pk for s in order.segments.only("pk")))
    services.publish(order)


def _holder(alert: Alert) -> str:
    return str(alert.assigned_to or alert.acknowledged_by or "a crew")
