from django.urls import path, re_path

from accounts.api import endpoints
from twin import views
from twin.api import (
    BacktestViewSet,
    CalibrationViewSet,
    ForecastFileView,
    ForecastView,
    ToVerifyView,
)

pages = [
    path("models/", views.models, name="models"),
    path("models/calibrate/", views.calibrate, name="calibrate"),
    path("models/backtest/", views.backtest, name="backtest"),
    path("models/drift/<int:pk>/", views.review_drift, name="review-drift"),
    path("models/what-if/", views.what_if, name="what-if"),
    path("models/to-verify/", views.to_verify, name="to-verify"),
]
api = [
    path("segments/<int:pk>/forecast/", ForecastView.as_view(), name="api-forecast"),
    re_path(
        r"^forecast\.(?P<extension>csv|xlsx)$", ForecastFileView.as_view(), name="api-forecasts"
    ),
    re_path(r"^to-verify\.(?P<extension>csv|xlsx)$", ToVerifyView.as_view(), name="api-to-verify"),
    *endpoints({"calibrations": CalibrationViewSet, "backtests": BacktestViewSet}),
]
