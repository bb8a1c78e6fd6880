from django.urls import path

from accounts.api import endpoints
from crews.field import views as app
from crews.field.api import FieldViewSet
from crews.orders import views
from crews.orders.api import WorkOrderViewSet

pages = [
    path("field/", app.field, name="field"),
    path("field/offline/", app.shell, name="field-shell"),
    path("field/worker.js", app.worker, name="field-worker"),
    path("field/orders/", views.work_orders, name="work-orders"),
    path("field/orders/new/", views.new_order, name="new-work-order"),
    path("field/orders/<int:pk>/", views.work_order, name="work-order"),
    path("field/orders/<int:pk>/act/", views.act_on_order, name="act-on-order"),
]
api = [*endpoints({"work-orders": WorkOrderViewSet, "field": FieldViewSet})]
