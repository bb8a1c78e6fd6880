from django.db.models import Q, QuerySet

from accounts.models import User
from crews.models import Alert
from crews.services import RESPONSE_TIMES
from detection.classes import Severity
from detection.models import Defect


def alerts_for(user: User) -> QuerySet[Alert]:
    """An alert goes when review finds that its defect is not there, or is nothing urgent."""
    standing = Q(defect__state__in=Defect.STANDING, defect__kind__in=RESPONSE_TIMES)
    standing &= ~Q(defect__confirmed=True, defect__severity__lt=Severity.HIGH)
    alarms = Q(defect=None, withdrawn=False) & user.reach("alarm_segment__district")
    alerts = Alert.objects.filter(standing & user.reach("defect__segment__district") | alarms)
    return alerts.select_related(
        "defect__segment", "defect__frame__survey", "alarm_segment", "acknowledged_by"
    )
