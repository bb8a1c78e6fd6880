from django.urls import path

from accounts.api import endpoints
from sensors import views
from sensors.api.readings import ReadingsView, SeriesView
from sensors.api.rows import ChannelViewSet, DayViewSet, DeviceViewSet, JoltViewSet

pages = [
    path("sensors/", views.sensors_page, name="sensors"),
    path("sensors/channels/<int:pk>/", views.set_limit, name="sensor-limit"),
    path("sensors/devices/<int:pk>/", views.set_patience, name="device-patience"),
    path("segments/<int:pk>/sensors/", views.plots_page, name="sensor-plots"),
]
api = [
    path("readings/", ReadingsView.as_view(), name="api-readings"),
    path("readings/series/", SeriesView.as_view(), name="api-series"),
    *endpoints(
        {
            "readings/days": DayViewSet,
            "channels": ChannelViewSet,
            "devices": DeviceViewSet,
            "jolts": JoltViewSet,
        }
    ),
]
