from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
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
        alert, is_new = Alert.objects.get_or_create(defect=defect, defaults={"due_at": due_at})
        if is_new:
            publish(alert)


def publish(alert: Alert) -> None:
    segment = alert.segment
    message = {
        "alert": alert.pk,
        "title": alert.title,
        "segment_id": segment.pk if segment else None,
        "due_at": alert.due_at.isoformat(),
        "simulated": alert.simulated,
    }
    live.publish("alert", message, district_id=segment.district_id if segment else None)


def acknowledge(alert: Alert, *, by: User) -> Alert:
    waiting = Alert.objects.filter(pk=alert.pk, acknowledged_at=None)
    waiting.update(acknowledged_by=by, acknowledged_at=timezone.now())
    alert.refresh_from_db()
    if alert.acknowledged_by != by:
        raise InputError(f"{alert.acknowledged_by} has taken this alert already.")
    return alert
