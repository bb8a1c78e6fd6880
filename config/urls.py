from django.contrib.auth import views as auth
from django.urls import include, path, reverse_lazy
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView

from accounts import views as accounts
from accounts.api import JobViewSet, endpoints
from assets import urls as assets
from config.views import health
from crews import urls as crews
from detection import urls as detection
from mining import urls as mining
from sensors import urls as sensors
from twin import urls as twin
from twin.plans import urls as plans

APPS = (assets, detection, sensors, mining, twin, plans, crews)

api = [
    *endpoints({"jobs": JobViewSet}),
    *(each for app in APPS for each in app.api),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(), name="api-docs"),
]

change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("map")
)

urlpatterns = [
    *(each for app in APPS for each in app.pages),
    path("users/", accounts.users, name="users"),
    path("users/<int:pk>/", accounts.grant, name="grant"),
    path("sign-in/", auth.LoginView.as_view(template_name="accounts/sign_in.html"), name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("password/", change_password, name="password"),
    path("healthz", health, name="health"),
    path("api/v1/", include(api)),
    path("ogc/", include("assets.ogc")),
]
