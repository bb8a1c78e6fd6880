from django.urls import path

from accounts.api import endpoints
from twin.plans import views
from twin.plans.api import PlanViewSet

pages = [
    path("plans/", views.plans, name="plans"),
    path("plans/new/", views.new_plan, name="new-plan"),
    path("plans/<int:pk>/", views.plan, name="plan"),
]
api = [
    *endpoints({"plans": PlanViewSet}),
]
