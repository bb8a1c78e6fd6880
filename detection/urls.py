from django.urls import path

from accounts.api import endpoints
from detection.api.defects import DefectViewSet, FindingViewSet
from detection.api.surveys import SurveyViewSet
from detection.views import defects, detectors, surveys

pages = [
    path("surveys/", surveys.surveys, name="surveys"),
    path("surveys/<int:pk>/", surveys.survey, name="survey"),
    path("surveys/<int:pk>/run/", surveys.run, name="run-survey"),
    path("surveys/<int:pk>/camera/", surveys.camera, name="camera"),
    path("photos/<int:pk>.jpg", surveys.photo, name="photo"),
    path("defects/<int:pk>/", defects.defect, name="defect"),
    path("review/", defects.review, name="review"),
    path("review/labels.zip", defects.label_set, name="labels"),
    path("models/road/<slug:name>/", detectors.report, name="detector"),
    path("models/road/<slug:name>/activate/", detectors.activate, name="activate-detector"),
    path("models/upload/", detectors.upload, name="upload-detector"),
]
api = [
    *endpoints({"surveys": SurveyViewSet, "defects": DefectViewSet, "findings": FindingViewSet}),
]
