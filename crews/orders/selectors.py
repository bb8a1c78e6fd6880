from django.db.models import Prefetch, QuerySet

from accounts.models import User
from assets.models import Segment
from crews.models.orders import WorkOrder


def orders_for(user: User) -> QuerySet[WorkOrder]:
    segments = Segment.objects.filter(user.reach("district")).only("code").order_by("pk")
    orders = WorkOrder.objects.filter(user.reach("segment__district")).select_related("segment")
    return orders.prefetch_related(Prefetch("segments", segments))
