from django.contrib.auth import views as auth
from django.urls import include, path, reverse_lazy
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.routers import SimpleRouter

from accounts import api as accounts_api
from accounts import views as accounts
from assets import api as assets_api
from assets.views import data
from assets.views import map as maps
from config.views import health
from crews import api as crews_api
from crews import views as crews
from detection.api import defects as defects_api
from detection.api import surveys as surveys_api
from detection.views import defects, detectors, surveys
from twin import api as twin_api
from twin import views as twin

endpoints: dict[str, type[accounts_api.VisibleRows]] = {
    "segments": assets_api.SegmentViewSet,
    "inspections": assets_api.record_endpoint("condition"),
    "works": assets_api.record_endpoint("work"),
    "traffic": assets_api.record_endpoint("traffic"),
    "weather": assets_api.record_endpoint("weather"),
    "readings": assets_api.record_endpoint("sensor"),
    "imports": assets_api.ImportViewSet,
    "surveys": surveys_api.SurveyViewSet,
    "defects": defects_api.DefectViewSet,
    "findings": defects_api.FindingViewSet,
    "plans": twin_api.PlanViewSet,
    "alerts": crews_api.AlertViewSet,
    "jobs": accounts_api.JobViewSet,
}
router = SimpleRouter()
for prefix, viewset in endpoints.items():
    router.register(prefix, viewset, basename=f"api-{prefix}")

api = [
    *router.urls,
    path("segments/<int:pk>/forecast/", twin_api.ForecastView.as_view(), name="api-forecast"),
    path(
        "exports/<slug:name>.<slug:extension>", assets_api.ExportView.as_view(), name="api-export"
    ),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(), name="api-docs"),
]

change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("map")
)

urlpatterns = [
    path("", maps.map_page, name="map"),
    path("map/layers/<slug:name>/<int:stop>", maps.layer_values, name="layer"),
    path("map/tiles/<slug:version>/<int:zoom>/<int:x>/<int:y>", maps.tile, name="tile"),
    path("segments/<int:pk>/", maps.segment_page, name="segment"),
    path("data/", data.data_page, name="data"),
    path("data/upload/", data.upload, name="upload"),
    path("data/imports/<int:pk>/", data.wizard, name="import"),
    path("data/scales/", data.scales, name="scales"),
    path("surveys/", surveys.surveys, name="surveys"),
    path("surveys/<int:pk>/", surveys.survey, name="survey"),
    path("surveys/<int:pk>/run/", surveys.run, name="run-survey"),
    path("surveys/<int:pk>/camera/", surveys.camera, name="camera"),
    path("photos/<int:pk>.jpg", surveys.photo, name="photo"),
    path("defects/<int:pk>/", defects.defect, name="defect"),
    path("review/", defects.review, name="review"),
    path("review/labels.zip", defects.label_set, name="labels"),
    path("plans/", twin.plans, name="plans"),
    path("plans/new/", twin.new_plan, name="new-plan"),
    path("plans/<int:pk>/", twin.plan, name="plan"),
    path("models/", twin.models, name="models"),
    path("models/road/<slug:name>/", detectors.report, name="detector"),
    path("models/road/<slug:name>/activate/", detectors.activate, name="activate-detector"),
    path("models/upload/", detectors.upload, name="upload-detector"),
    path("field/", crews.field, name="field"),
    path("field/<int:pk>/acknowledge/", crews.acknowledge, name="acknowledge"),
    path("users/", accounts.users, name="users"),
    path("users/<int:pk>/", accounts.grant, name="grant"),
    path("sign-in/", auth.LoginView.as_view(template_name="accounts/sign_in.html"), name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("password/", change_password, name="password"),
    path("healthz", health, name="health"),
    path("api/v1/", include(api)),
    path("ogc/", include("assets.ogc")),
]
