from django.urls import path

from accounts.api import endpoints
from crews import views
from crews.api import AlertViewSet

pages = [
    path("field/", views.field, name="field"),
    path("field/<int:pk>/acknowledge/", views.acknowledge, name="acknowledge"),
]
api = [
    *endpoints({"alerts": AlertViewSet}),
]
