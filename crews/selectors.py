from django.db.models import Q, QuerySet

from accounts.models import User
from accounts.roles import Ability
from crews.checks import AWAITING_CHECK
from crews.models import Alert
from crews.services import RESPONSE_TIMES
from detection.classes import Severity
from detection.models import Defect


def alerts_for(user: User) -> QuerySet[Alert]:
    """An alert goes when review finds that its defect is not there, or is nothing urgent."""
    standing = Q(to_check=False, defect__state__in=Defect.STANDING, defect__kind__in=RESPONSE_TIMES)
    standing &= ~Q(defect__confirmed=True, defect__severity__lt=Severity.HIGH)
    standing |= AWAITING_CHECK
    alarms = Q(defect=None, withdrawn=False) & user.reach("alarm_segment__district")
    alerts = Alert.objects.filter(standing & user.reach("defect__segment__district") | alarms)
    if not user.may(Ability.SURVEY):
        alerts = alerts.filter(to_check=False)
    return alerts.select_related(
        "defect__segment", "defect__frame__survey", "alarm_segment", "acknowledged_by"
    )


def answering_takes(alert_id: int | str) -> Ability:
    """Reviewers take a call to check, and crews any other alert."""
    to_check = Alert.objects.filter(pk=alert_id, to_check=True).exists()
    return Ability.SURVEY if to_check else Ability.ANSWER_ALERTS
