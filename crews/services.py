from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.roles import Role
from core import live
from core.errors import InputError
from crews.models import Alert
from detection.classes import Severity
from detection.models import Defect

# How soon a crew should see a defect of high severity. Other classes wait for the plan.
RESPONSE_TIMES = {
    "debris": timedelta(hours=2),
    "pothole": timedelta(hours=24),
    "alligator_crack": timedelta(weeks=4),
    "rail_break": timedelta(hours=1),
    "fishplate_failure": timedelta(hours=4),
}
LEAST_SCORE = 0.35  # a call-out needs more confidence than a box on a photo
URGENT = Q(kind__in=RESPONSE_TIMES, severity=Severity.HIGH, state=Defect.State.OPEN)


@transaction.atomic
def raise_alerts(defect_ids: list[int]) -> None:
    severe = Defect.objects.filter(
        URGENT, Q(score__gte=LEAST_SCORE) | Q(confirmed=True), pk__in=defect_ids
    )
    for defect in severe.select_related("segment", "frame__survey").order_by("pk"):
        due_at = timezone.now() + RESPONSE_TIMES[defect.kind]
        alert, is_new = Alert.objects.get_or_create(
            defect=defect, to_check=False, defaults={"due_at": due_at}
        )
        if is_new:
            publish(alert)


def publish(alert: Alert) -> None:
    segment = alert.segment
    message: dict[str, Any] = {
        "alert": alert.pk,
        "title": alert.title,
        "segment_id": segment.pk if segment else None,
        "due_at": alert.due_at.isoformat(),
        "simulated": alert.simulated,
        "to_check": alert.to_check,
        "escalated": alert.escalated_at is not None,
    }
    if alert.to_check:  # only these roles hear of it
        message["to"] = [Role.ADMIN] if alert.escalated_at else [Role.MANAGER, Role.ADMIN]
    live.publish("alert", message, district_id=segment.district_id if segment else None)


def acknowledge(alert: Alert, *, by: User) -> Alert:
    waiting = Alert.objects.filter(pk=alert.pk, acknowledged_at=None)
    waiting.update(acknowledged_by=by, acknowledged_at=timezone.now())
    alert.refresh_from_db()
    if alert.acknowledged_by != by:
        raise InputError(f"{alert.acknowledged_by} has taken this alert already.")
    return alert
