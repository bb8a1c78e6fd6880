from django.db.models import QuerySet

from accounts.models import User
from crews.models import Alert


def alerts_for(user: User) -> QuerySet[Alert]:
    alerts = Alert.objects.filter(user.reach("defect__segment__district"))
    return alerts.select_related("defect__segment", "defect__frame__survey", "acknowledged_by")
