from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.roles import ABILITIES, Ability
from crews.checks import AWAITING_CHECK
from crews.models import Alert
from crews.models.alerts import DIGEST, UNRESOLVED
from crews.outbox import in_district
from detection.models import Defect

STATES: dict[str, Q] = {
    Alert.State.OPEN: Q(acknowledged_at=None, resolved_at=None),
    Alert.State.ACKNOWLEDGED: Q(acknowledged_at__isnull=False, resolved_at=None),
    Alert.State.RESOLVED: Q(resolved_at__isnull=False),
}


def standing(*, resolved_too: bool = False) -> QuerySet[Alert]:
    """An alert goes when review finds that its defect is not there, or its cause is cleared."""
    lines = Alert.findings.through.objects.filter(defect__state__in=Defect.STANDING)
    has_cause = ~Q(key__startswith=DIGEST) | Exists(lines.filter(alert=OuterRef("pk")))
    stands = Q(has_cause, defect=None) | AWAITING_CHECK
    stands |= Q(to_check=False, defect__state__in=Defect.STANDING)
    wanted = UNRESOLVED & stands
    alerts = Alert.objects.filter(wanted | Q(resolved_at__isnull=False) if resolved_too else wanted)
    return alerts.select_related(
        *("defect__segment__district", "defect__frame__survey", "alarm_segment__district"),
        *("rule", "acknowledged_by", "assigned_to", "resolved_by"),
    )


def alerts_for(user: User, *, resolved_too: bool = False) -> QuerySet[Alert]:
    alerts = standing(resolved_too=resolved_too).filter(
        Q(defect__isnull=False) & user.reach("defect__segment__district")
        | Q(defect=None) & user.reach("alarm_segment__district")
    )
    return alerts if user.may(Ability.SURVEY) else alerts.filter(to_check=False)


def held_by(user: User) -> Q:
    return Q(assigned_to=user) | Q(acknowledged_by=user)


def findings_of(digest: Alert, user: User) -> QuerySet[Defect]:
    found = digest.findings.filter(user.reach("segment__district"), state__in=Defect.STANDING)
    called_out = Alert.objects.filter(defect=OuterRef("pk"), to_check=False)
    return found.select_related("segment", "frame__survey").annotate(called_out=Exists(called_out))


def takers(alert: Alert) -> QuerySet[User]:
    """Those to whom it can be assigned."""
    roles = [role for role, own in ABILITIES.items() if ability_for(alert.to_check) in own]
    there = in_district(alert.segment.district_id if alert.segment else None)
    return there.filter(role__in=roles).order_by("username")


def answering_takes(alert_id: int | str) -> Ability:
    return ability_for(Alert.objects.filter(pk=alert_id, to_check=True).exists())


def ability_for(to_check: bool) -> Ability:
    """Reviewers take a call to check or a digest, and crews any other alert."""
    return Ability.SURVEY if to_check else Ability.ANSWER_ALERTS


def may_acknowledge(user: User, alert: Alert) -> bool:
    return user.may(ability_for(alert.to_check))


def may_assign(user: User) -> bool:
    return user.may(Ability.SURVEY)


def may_resolve(user: User, alert: Alert) -> bool:
    """A manager any alert, and a crew one that nobody else holds."""
    holder_id = alert.acknowledged_by_id or alert.assigned_to_id
    return may_assign(user) or (may_acknowledge(user, alert) and holder_id in (None, user.pk))
