from django.urls import path

from accounts.api import endpoints
from crews import views
from crews.api import AlertViewSet
from crews.orders import urls as orders

pages = [
    path("field/", views.field, name="field"),
    path("field/<int:pk>/acknowledge/", views.acknowledge, name="acknowledge"),
    *orders.pages,
]
api = [
    *endpoints({"alerts": AlertViewSet}),
    *orders.api,
]
