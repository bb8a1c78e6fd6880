from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from accounts import urls as accounts
from assets import urls as assets
from config.operations import urls as operations
from crews import urls as crews
from detection import urls as detection
from mining import urls as mining
from sensors import urls as sensors
from twin import urls as twin
from twin.plans import urls as plans

APPS = (accounts, assets, detection, sensors, mining, twin, plans, crews, operations)

api = [
    *(each for app in APPS for each in app.api),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(), name="api-docs"),
]

urlpatterns = [
    *(each for app in APPS for each in app.pages),
    path("api/v1/", include(api)),
    path("ogc/", include("assets.ogc")),
]
handler500 = "config.operations.views.server_error"
