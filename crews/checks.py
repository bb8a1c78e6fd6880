"""Calls a reviewer to a suspected rail break or fishplate failure, however doubtful it is."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q

from core import live
from core.bulk import among
from crews.models import Alert
from crews.raising import open_alert
from detection.classes import RAIL_DEFECTS
from detection.models import Defect

ESCALATE_AFTER = timedelta(minutes=15)
KINDS = [kind for kind, rules in RAIL_DEFECTS.items() if rules.urgent]
SUSPECTED = {
    "kind__in": KINDS,
    "state__in": (*Defect.STANDING, Defect.State.SUPPRESSED),
    "confirmed": False,
}
AWAITING_CHECK = Q(to_check=True, **{f"defect__{name}": SUSPECTED[name] for name in SUSPECTED})


@transaction.atomic
def ask_for_checks(defect_ids: list[int]) -> None:
    """A sighting on another day is new evidence, so it asks again."""
    suspects = Defect.objects.filter(pk__in=among(defect_ids), **SUSPECTED)
    for defect in suspects.select_related("segment", "frame__survey").order_by("pk"):
        live.hold()
        alert = Alert.objects.filter(defect=defect, to_check=True).first() or Alert(to_check=True)
        if alert.key != (key := f"check:{defect.pk}:{defect.last_seen}"):
            alert.defect, alert.key = defect, key
            open_alert(alert, ESCALATE_AFTER)
