"""All that a phone needs in order to work with no signal. An alert and its order are one card."""

import math
from dataclasses import asdict, dataclass, field
from datetime import datetime, time
from typing import Any

import numpy as np
from django.conf import settings
from django.db.models import Q, QuerySet, prefetch_related_objects
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as spelled

from accounts.models import User
from accounts.roles import Ability
from assets.models import Mode, Segment
from core.formatting import money, quantity, shown, shown_unit
from core.geometry import points_along
from crews import selectors as alerts
from crews.field.nearness import Position, nearest
from crews.models import Alert
from crews.models.orders import WorkOrder
from crews.orders import selectors as orders
from crews.orders import treatments
from detection.classes import RAIL_DEFECTS, ROAD_DEFECTS, DefectClass, Severity
from detection.models import Defect

MOST_OF_EACH = 100  # of alerts and of orders: the user's own, the soonest due, and the nearest
NEWEST_ALERTS = 20  # so that a backlog of overdue ones hides no fresh one
DEFECTS_NAMED = 20


@dataclass
class Card:
    key: str
    title: str
    due_at: datetime
    due: str  # in the agency's time zone
    alert: int | None = None
    order: int | None = None
    holder: str = ""
    waiting: bool = False  # for someone to acknowledge it
    may: list[str] = field(default_factory=list)
    tags: list[tuple[str, str]] = field(default_factory=list)  # text and tone
    lines: list[str] = field(default_factory=list)
    links: list[tuple[str, str]] = field(default_factory=list)
    position: list[float] | None = None
    photo: dict[str, Any] | None = None
    mode: str = ""
    district: int | None = None
    treatment: str = ""


def board(user: User, near: Position | None = None, wanted: int | None = None) -> dict[str, Any]:
    """It holds the `wanted` alert, which a link led to, however many come before it."""
    some_alerts, more_alerts = _some_alerts(user, near, wanted)
    some_jobs, more_jobs = _some_jobs(user, near, some_alerts)
    defects = [each.defect for each in some_alerts if each.defect]
    defects += [defect for job in some_jobs for defect in job.defects.all()]
    prefetch_related_objects(defects, "frame__detections", "field_reports__by")
    cards = _cards(user, some_alerts, some_jobs)
    may_assign = any("assign" in card.may for card in cards)
    return {
        "user": user.pk,
        "name": user.username,
        "cards": [asdict(card) for card in sorted(cards, key=lambda card: card.due_at)],
        "partial": more_alerts or more_jobs,
        "crews": orders.crews_in({card.district for card in cards}) if may_assign else {},
        "treatments": [asdict(each) for each in treatments.choices()],
        "classes": _classes(user) if user.may(reporting_takes(user)) else [],
        "currency": settings.CURRENCY,
        "units": {unit: [shown_unit(unit), shown(1.0, unit)] for unit in ("m", "km")},
    }


def reporting_takes(user: object) -> Ability:
    """Crews report defects, and so do those who review them."""
    reviews = isinstance(user, User) and user.may(Ability.SURVEY)
    return Ability.SURVEY if reviews else Ability.ANSWER_ALERTS


def _some_alerts(user: User, near: Position | None, wanted: int | None) -> tuple[list[Alert], bool]:
    standing = alerts.alerts_for(user)
    ids, more = _chosen(standing, alerts.held_by(user), "due_at")
    if more and near:
        ids.update(nearest(standing, user, near, MOST_OF_EACH, "defect__segment", "alarm_segment"))
    if more:
        ids.update(standing.order_by("-pk").values_list("pk", flat=True)[:NEWEST_ALERTS])
    return list(standing.filter(pk__in=[*ids, wanted or 0]).order_by("pk")), more


def _some_jobs(user: User, near: Position | None, of: list[Alert]) -> tuple[list[WorkOrder], bool]:
    """With those that were ordered for the alerts that are carried."""
    every, is_open = orders.orders_for(user), WorkOrder.State.OPEN
    ids, more = _chosen(waiting := every.filter(state=is_open), Q(assigned_to=user), "due")
    if more and near:
        ids.update(nearest(waiting, user, near, MOST_OF_EACH, "segment"))
    repairs = WorkOrder.defects.through.objects.filter(defect__in=[each.defect_id for each in of])
    ids.update(repairs.values_list("workorder", flat=True))
    ids.update(WorkOrder.objects.filter(alert__in=of).values_list("pk", flat=True))
    return [job for job in every.filter(pk__in=ids).order_by("pk") if job.state == is_open], more


def _chosen(rows: QuerySet[Any], own: Q, deadline: str) -> tuple[set[int], bool]:
    """The ids of the rows to carry, and whether any may be left out."""
    ids = rows.order_by(deadline, "pk").values_list("pk", flat=True)
    chosen = set(ids[: MOST_OF_EACH + 1])
    if more := len(chosen) > MOST_OF_EACH:
        # As a subquery, so that it starts from the user's few and not from the deadlines.
        chosen.update(ids.filter(pk__in=rows.model.objects.filter(own))[:MOST_OF_EACH])
    return chosen, more


def _cards(user: User, some_alerts: list[Alert], jobs: list[WorkOrder]) -> list[Card]:
    calls = [alert for alert in some_alerts if not alert.to_check]
    by_id, by_defect = {a.pk: a for a in calls}, {a.defect_id: a for a in calls}
    cards = []
    for job in jobs:
        own = [] if job.plan_id else [by_defect.get(each.pk) for each in job.defects.all()]
        cards.append(
            _card(user, next(filter(None, [by_id.get(job.alert_id or 0), *own]), None), job)
        )
    merged = {card.alert for card in cards}
    return cards + [_card(user, alert, None) for alert in some_alerts if alert.pk not in merged]


def _card(user: User, alert: Alert | None, job: WorkOrder | None) -> Card:
    deadlines = [(alert.due_at, "j M, H:i T")] if alert else []
    if job:
        deadlines.append((timezone.make_aware(datetime.combine(job.due, time.max)), "j M Y"))
    due_at, style = min(deadlines)
    subject = job or alert
    assert subject
    key = f"alert-{alert.pk}" if alert else f"order-{subject.pk}"
    card = Card(key, subject.title, due_at, spelled(timezone.localtime(due_at), style))
    defects = list(job.defects.all()) if job else [alert.defect] if alert and alert.defect else []
    if segment := subject.segment:
        _place(card, segment, subject.offset_m)
    if alert:
        _add_alert(card, user, alert, has_order=bool(job))
    if job:
        _add_order(card, user, job)
    card.lines += [
        _describe(defect, subject.offset_m is None) for defect in defects[:DEFECTS_NAMED]
    ]
    if len(defects) > DEFECTS_NAMED:
        card.lines.append(f"And {len(defects) - DEFECTS_NAMED} more defects.")
    card.photo = next(filter(None, map(_photo, defects)), None)
    if (segment and segment.simulated) or any(
        d.frame and d.frame.survey.simulated for d in defects
    ):
        card.tags.append(("Simulated", "warn"))
    return card


def _place(card: Card, segment: Segment, offset_m: float | None) -> None:
    card.mode, card.district = segment.mode, segment.district_id
    where = segment.extent if offset_m is None else f"at {segment.chainage_at(offset_m)}"
    track = segment.track and f"track {segment.track}"
    card.lines.append(", ".join(filter(None, [segment.title, track, where])) + ".")
    card.links.append(("Map", f"{reverse('map')}?segment={segment.pk}"))
    if (line := segment.geometry) is not None:
        along_m = segment.length_m / 2 if offset_m is None else offset_m
        card.position = points_along(line, np.array([along_m]))[0].round(6).tolist()


def _add_alert(card: Card, user: User, alert: Alert, *, has_order: bool) -> None:
    card.alert, card.waiting = alert.pk, alert.acknowledged_at is None
    card.holder = str(alert.assigned_to or alert.acknowledged_by or "")
    card.treatment = treatments.usual_for(alert.defect.kind if alert.defect else "")
    needs_order = bool(alert.segment) and not alert.to_check and not has_order
    may_resolve = alerts.may_resolve(user, alert)
    is_free = alert.assigned_to_id in (None, user.pk) or bool(alert.escalated_at)
    allowed = {
        "acknowledge": card.waiting and is_free and alerts.may_acknowledge(user, alert),
        "assign": not has_order and not alert.to_check and alerts.may_assign(user),
        "resolve": may_resolve and not has_order and not (alert.to_check and alert.defect_id),
        "close": may_resolve and needs_order and user.may(Ability.ANSWER_ALERTS),
    }
    card.may += [name for name, may in allowed.items() if may]
    if alert.escalated_at:
        card.tags.append(("Escalated", "bad"))
    if not alert.defect:
        card.lines.append(
            f"Raised {spelled(timezone.localtime(alert.created_at), 'j M Y, H:i T')}."
        )
    if alert.is_digest:
        card.links.append(("Findings", reverse("digest", args=[alert.pk])))
    elif alert.to_check and alert.defect:
        card.links.append(("Review", f"{reverse('review')}?defect={alert.defect_id}"))
    if needs_order and user.may(Ability.PLAN):
        card.links.append(("Order work", f"{reverse('new-work-order')}?alert={alert.pk}"))


def _add_order(card: Card, user: User, job: WorkOrder) -> None:
    card.order, card.treatment = job.pk, job.treatment
    card.holder = str(job.assigned_to or card.holder)
    if orders.may_change(user, job):
        may_take = not card.holder and user.may(Ability.ANSWER_ALERTS)
        card.may = sorted({*card.may, "assign", "close", *["acknowledge"] * may_take})
    if job.safety:
        card.tags.append(("Safety", "bad"))
    facts = [f"Estimate {money(job.cost)}."] if job.cost else []
    if job.offset_m is None:
        covered = job.segments.all()
        length_m = sum(segment.length_m for segment in covered)
        length = quantity(length_m, "m") if length_m < 1000 else quantity(length_m / 1000, "km")
        facts.insert(0, f"{length} in {len(covered)} segment{'s' * (len(covered) != 1)}.")
    card.lines += filter(None, [" ".join(facts), job.note])
    card.links.append((f"Order {job.pk}", reverse("work-order", args=[job.pk])))


def _describe(defect: Defect, with_place: bool) -> str:
    size = f", about {quantity(defect.size, defect.unit)}" if defect.unit and defect.size else ""
    place = f" at {defect.chainage}" if with_place else ""
    what = f"{defect.label}{place}{size}."
    if reports := [each for each in defect.field_reports.all() if not each.dismissed_by_id]:
        last = max(reports, key=lambda each: each.pk)
        source = f"Reported by {last.by} on {spelled(last.date, 'j M Y')}. {last.note}".strip()
    else:
        sure = "and confirmed in review" if defect.confirmed else "by the detector, unconfirmed"
        source = f"Seen on {spelled(defect.last_seen, 'j M Y')} {sure}."
    since = {
        Defect.State.GONE: " A later survey did not see it.",
        Defect.State.DISMISSED: " It has been dismissed in review.",
        Defect.State.REPAIRED: " It has been repaired.",
    }
    return f"{what} {source}{since.get(Defect.State(defect.state), '')}"


def _photo(defect: Defect) -> dict[str, Any] | None:
    """The defect's own box is drawn even when a rule has voided it, as for a suspected break."""
    if frame := defect.frame:
        own = [box for box in frame.detections.all() if box.defect_id == defect.pk]
        boxes = [{"box": box.box, "label": defect.label} for box in own]
        return {"url": reverse("photo", args=[frame.pk]), "size": frame.view_size, "boxes": boxes}
    shown_in = [r.pk for r in defect.field_reports.all() if r.photo and not r.dismissed_by_id]
    return {"url": reverse("report-photo", args=[max(shown_in)]), "boxes": []} if shown_in else None


def _classes(user: User) -> list[dict[str, Any]]:
    return [
        {"kind": kind, "mode": mode, "severities": _severities(rules)}
        for mode, classes in ((Mode.ROAD, ROAD_DEFECTS), (Mode.RAIL, RAIL_DEFECTS))
        if Segment.objects.filter(mode=mode).any_for(user)
        for kind, rules in classes.items()
    ]


def _severities(rules: DefectClass) -> list[tuple[int, str]]:
    """Each with the sizes that a survey would give it, so that crews and cameras agree."""
    if rules.measured_by == "count":
        return [(each, each.label) for each in Severity if each >= rules.severity(1)]
    medium = quantity(rules.medium_from, rules.unit)
    high = f", from {quantity(rules.high_from, rules.unit)}" * math.isfinite(rules.high_from)
    return [(1, f"Low, under {medium}"), (2, f"Medium, from {medium}"), (3, f"High{high}")]
