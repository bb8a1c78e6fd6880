"""Calls a reviewer to a suspected rail break or fishplate failure, however doubtful it is."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from core import counters
from core.bulk import among
from crews.models import Alert
from crews.services import publish
from detection.classes import RAIL_DEFECTS
from detection.models import Defect

ESCALATE_AFTER = timedelta(minutes=15)
SUSPECTED = {
    "kind__in": [kind for kind, rules in RAIL_DEFECTS.items() if rules.urgent],
    "state__in": (*Defect.STANDING, Defect.State.SUPPRESSED),
    "confirmed": False,
}
AWAITING_CHECK = Q(to_check=True, **{f"defect__{name}": SUSPECTED[name] for name in SUSPECTED})


@transaction.atomic
def ask_for_checks(defect_ids: list[int]) -> None:
    """A sighting on another day is new evidence, so it asks again."""
    suspects = Defect.objects.filter(pk__in=among(defect_ids), **SUSPECTED)
    for defect in suspects.select_related("segment", "frame__survey").order_by("pk"):
        counters.bump("alarms")
        key, now = f"check:{defect.pk}:{defect.last_seen}", timezone.now()
        if not Alert.objects.filter(key=key).exists():
            fresh = dict.fromkeys(("acknowledged_by", "acknowledged_at", "escalated_at"))
            times = {"created_at": now, "due_at": now + ESCALATE_AFTER}
            alert, _ = Alert.objects.update_or_create(
                defect=defect, to_check=True, defaults={"key": key, **times, **fresh}
            )
            publish(alert)


def escalate_overdue() -> None:
    """Tell the admins, once, of each call to check that nobody has taken in time."""
    now = timezone.now()
    overdue = Alert.objects.filter(
        AWAITING_CHECK | Q(to_check=True, defect=None, withdrawn=False),
        acknowledged_at=None,
        escalated_at=None,
        due_at__lte=now,
    )
    for alert in overdue.select_related("defect__segment", "defect__frame__survey"):
        with transaction.atomic():
            # Every worker looks, and only the first finds it still so.
            if Alert.objects.filter(pk=alert.pk, escalated_at=None).update(escalated_at=now):
                alert.escalated_at = now
                publish(alert)
