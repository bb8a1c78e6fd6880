from django.urls import path

from accounts.api import endpoints
from mining import views
from mining.api import (
    AnalysisFileView,
    AnalysisView,
    AttributesView,
    CurvesView,
    CurveView,
    EstimateViewSet,
)
from mining.geometry import urls as geometry

pages = [
    path("analysis/", views.analysis, name="analysis"),
    path("analysis/results/<slug:name>", views.results, name="analysis-results"),
    path("analysis/curves/", views.curves, name="curves"),
    path("analysis/curves/<slug:kind>/", views.save_curve, name="save-curve"),
    *geometry.pages,
]
api = [
    *endpoints({"estimates": EstimateViewSet}),
    path("deduct-curves/", CurvesView.as_view(), name="api-curves"),
    path("deduct-curves/<slug:kind>/", CurveView.as_view(), name="api-curve"),
    path("analysis/", AttributesView.as_view(), name="api-attributes"),
    path("analysis/<slug:name>/", AnalysisView.as_view(), name="api-analysis"),
    path(
        "analysis/<slug:name>.<slug:extension>",
        AnalysisFileView.as_view(),
        name="api-analysis-file",
    ),
    *geometry.api,
]
