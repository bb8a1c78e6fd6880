from django.urls import path

from accounts.api import endpoints
from assets.api import ExportView, ImportViewSet, SegmentViewSet, record_endpoint
from assets.views import data, districts
from assets.views import map as maps

pages = [
    path("", maps.map_page, name="map"),
    path("map/layers/<slug:name>/<int:stop>", maps.layer_values, name="layer"),
    path("map/view/<slug:name>/<int:stop>", maps.in_view, name="in-view"),
    path("map/tiles/<slug:version>/<int:zoom>/<int:x>/<int:y>", maps.tile, name="tile"),
    path("segments/<int:pk>/", maps.segment_page, name="segment"),
    path("data/", data.data_page, name="data"),
    path("data/upload/", data.upload, name="upload"),
    path("data/imports/<int:pk>/", data.wizard, name="import"),
    path("data/scales/", data.scales, name="scales"),
    path("users/districts/", districts.districts, name="districts"),
    path("users/districts/<int:pk>/", districts.rename, name="rename-district"),
]
api = [
    *endpoints(
        {
            "segments": SegmentViewSet,
            "inspections": record_endpoint("condition"),
            "works": record_endpoint("work"),
            "traffic": record_endpoint("traffic"),
            "weather": record_endpoint("weather"),
            "imports": ImportViewSet,
        }
    ),
    path("exports/<slug:name>.<slug:extension>", ExportView.as_view(), name="api-export"),
]
