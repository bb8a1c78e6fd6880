from django.urls import path

from accounts.api import endpoints
from crews.orders import views
from crews.orders.api import WorkOrderViewSet

pages = [path("field/orders/", views.work_orders, name="work-orders")]
api = [*endpoints({"work-orders": WorkOrderViewSet})]
