"""Applies the rules to defects. One defect makes one alert, or one line in a digest."""

from datetime import date, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from assets.models import Segment
from core import live
from core.bulk import among
from core.errors import InputError
from crews import checks, digests, forecasts, rules
from crews.models import Alert, Rule
from crews.raising import hasten, open_alert, withdraw
from detection.models import Defect


@transaction.atomic
def raise_alerts(defect_ids: list[int]) -> None:
    matches = _matches(defect_ids)
    alerts = Alert.objects.filter(defect__in=among(defect_ids), to_check=False)
    if not any(matches.values()) and not alerts.exists():
        return
    live.hold()
    known = {alert.defect_id: alert for alert in alerts}
    old = []
    for defect, rule in matches.items():
        alert = known.get(defect.pk)
        if alert:
            alert.defect = defect
        if not rule:
            # Only a person's word takes an alert back: a poorer photo of the same thing does not.
            withdraw([alert] if alert and defect.confirmed else [])
        elif alert and not alert.withdrawn and not _seen_since_resolved(alert, defect):
            hasten(alert, rule.due_in, rule)
        elif not alert and _is_old(defect):
            old.append(defect)
        else:
            open_alert(alert or Alert(defect=defect), rule.due_in, rule)
    digests.add(old)


@transaction.atomic
def call_out(defect: Defect) -> Alert:
    """A manager sends a crew to a finding in a digest, old though it is."""
    live.hold()
    if alert := Alert.objects.filter(defect=defect, to_check=False).first():
        return alert
    if not (rule := _matches([defect.pk]).get(defect)):
        raise InputError("That finding no longer stands, or no rule gives it a deadline.")
    open_alert(alert := Alert(defect=defect), rule.due_in, rule)
    return alert


def _matches(defect_ids: list[int]) -> dict[Defect, Rule | None]:
    standing = Defect.objects.filter(pk__in=among(defect_ids), state=Defect.State.OPEN)
    defects = standing.select_related("segment", "frame__survey").order_by("pk")
    in_force, chances = rules.in_force(Rule.Source.DEFECT), {}
    if any(rule.least_p_failed for rule in in_force):
        places = Segment.objects.filter(pk__in=standing.values("segment"))
        chances = forecasts.chances_of_failure(places).to_dict()
    return {
        defect: next(
            (rule for rule in in_force if _calls(rule, defect, chances.get(defect.segment_id, 0))),
            None,
        )
        for defect in defects
    }


def _calls(rule: Rule, defect: Defect, p_failed: float) -> bool:
    return (
        rule.kind in ("", defect.kind)
        and defect.severity >= rule.least_severity
        and (defect.confirmed or defect.score >= rule.least_score)
        and p_failed >= (rule.least_p_failed or 0)
        and rule.covers(defect.segment)
    )


def _is_old(defect: Defect) -> bool:
    """A break that a reviewer has confirmed calls a crew, whatever the age of the footage."""
    if defect.confirmed and defect.kind in checks.KINDS:
        return False
    return defect.known_until < _oldest_fresh_day()


def _seen_since_resolved(alert: Alert, defect: Defect) -> bool:
    if not alert.resolved_at:
        return False
    return defect.last_seen > timezone.localdate(alert.resolved_at) and not _is_old(defect)


def _oldest_fresh_day() -> date:
    return timezone.localdate() - timedelta(days=settings.OLD_FOOTAGE_DAYS)
