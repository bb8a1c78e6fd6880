from django.urls import path

from twin import views
from twin.api import ForecastView

pages = [path("models/", views.models, name="models")]
api = [path("segments/<int:pk>/forecast/", ForecastView.as_view(), name="api-forecast")]
