from django.urls import path

from accounts.api import endpoints
from mining.geometry import views
from mining.geometry.api import FaultViewSet

pages = [
    path("field/track/", views.faults, name="track-faults"),
    path("field/track/limits/", views.show_limits, name="track-limits"),
    path("field/track/limits/<slug:name>/", views.save_limits, name="save-track-limits"),
]
api = endpoints({"faults": FaultViewSet})
