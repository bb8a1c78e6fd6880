from django.db.models import QuerySet

from accounts.models import User
from crews.models import Alert
from crews.services import RESPONSE_TIMES
from detection.classes import Severity
from detection.models import Defect


def alerts_for(user: User) -> QuerySet[Alert]:
    """An alert goes when review finds that its defect is not there, or is nothing urgent."""
    standing = {"defect__state__in": Defect.STANDING, "defect__kind__in": RESPONSE_TIMES}
    alerts = Alert.objects.filter(user.reach("defect__segment__district"), **standing)
    alerts = alerts.exclude(defect__confirmed=True, defect__severity__lt=Severity.HIGH)
    return alerts.select_related("defect__segment", "defect__frame__survey", "acknowledged_by")
