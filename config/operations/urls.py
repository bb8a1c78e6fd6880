from django.urls import URLPattern, path

from config.operations import views

pages = [
    path("jobs/", views.jobs, name="jobs"),
    path("jobs/<int:pk>/retry/", views.retry, name="retry-job"),
    path("healthz", views.health, name="health"),
]
api: list[URLPattern] = []
