from django.urls import path, re_path

from accounts.api import endpoints
from detection.api.defects import DefectViewSet, FindingViewSet
from detection.api.edge import EdgeView
from detection.api.surveys import SurveyViewSet
from detection.views import defects, detectors, fusion, surveys

WEIGHTS = r"models/(?P<model>road|rail|rail_context)/(?P<name>[\w-]+)/"

pages = [
    path("surveys/", surveys.surveys, name="surveys"),
    path("surveys/<int:pk>/", surveys.survey, name="survey"),
    path("surveys/<int:pk>/run/", surveys.run, name="run-survey"),
    path("surveys/<int:pk>/camera/", surveys.camera, name="camera"),
    path("photos/<int:pk>.jpg", surveys.photo, name="photo"),
    path("defects/<int:pk>/", defects.defect, name="defect"),
    path("defects/reports/<int:pk>.jpg", defects.report_photo, name="report-photo"),
    path("defects/reports/<int:pk>/dismiss/", defects.dismiss_report, name="dismiss-report"),
    path("review/", defects.review, name="review"),
    path("review/labels.zip", defects.label_set, name="labels"),
    re_path(rf"^{WEIGHTS}$", detectors.report, name="detector"),
    re_path(rf"^{WEIGHTS}activate/$", detectors.activate, name="activate-detector"),
    path("models/fusion/", fusion.fusion, name="fusion"),
    path("models/upload/", detectors.upload, name="upload-detector"),
]
api = [
    path("edge/", EdgeView.as_view(), name="api-edge"),
    *endpoints({"surveys": SurveyViewSet, "defects": DefectViewSet, "findings": FindingViewSet}),
]
