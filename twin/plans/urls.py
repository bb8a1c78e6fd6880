from django.urls import path

from accounts.api import endpoints
from twin.plans import views
from twin.plans.api import PlanViewSet
from twin.plans.assumption_views import AssumptionsView, assumptions_page
from twin.plans.tabs import TABS

pages = [
    path("plans/", views.plans, name="plans"),
    path("plans/new/", views.new_plan, name="new-plan"),
    path("plans/compare/", views.compare, name="compare-plans"),
    path("plans/assumptions/", assumptions_page, name="assumptions"),
    path("plans/<int:pk>/", views.plan, {"tab": "overview"}, name="plan"),
    *(
        path(f"plans/<int:pk>/{tab}/", views.plan, {"tab": tab}, name=f"plan-{tab}")
        for tab in TABS
        if tab != "overview"
    ),
    path("plans/<int:pk>/act/", views.act, name="act-on-plan"),
    path("plans/<int:pk>/map/<name>/<int:stop>", views.layer_values, name="plan-layer"),
]
api = [
    *endpoints({"plans": PlanViewSet}),
    path("assumptions/", AssumptionsView.as_view(), name="api-assumptions"),
]
