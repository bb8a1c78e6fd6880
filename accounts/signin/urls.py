"""Only these of allauth's pages are served: none signs up, or changes an address or identity."""

from allauth.account.views import ReauthenticateView
from allauth.mfa.recovery_codes import views as recovery
from allauth.mfa.totp import views as totp
from allauth.socialaccount.providers.openid_connect import views as oidc
from django.contrib.auth.views import LogoutView
from django.urls import path, re_path, reverse_lazy

from accounts.signin.oidc import PROVIDER_ID
from accounts.signin.totp import CodeView
from accounts.signin.views import PasswordView, SignInView

OIDC = rf"^sign-in/(?P<provider_id>{PROVIDER_ID})/"

sign_in = SignInView.as_view()
confirm = ReauthenticateView.as_view(template_name="accounts/confirm.html")
start_codes = totp.ActivateTOTPView.as_view(template_name="accounts/codes_start.html")
stop_codes = totp.DeactivateTOTPView.as_view(
    template_name="accounts/codes_stop.html", success_url=reverse_lazy("account")
)
recovery_codes = recovery.ViewRecoveryCodesView.as_view(template_name="accounts/recovery.html")
renew_recovery_codes = recovery.GenerateRecoveryCodesView.as_view(
    template_name="accounts/recovery_renew.html"
)

# The names with underscores are the ones that allauth looks for.
pages = [
    path("sign-in/", sign_in, name="sign-in"),
    path("sign-in/", sign_in, name="account_login"),
    path("sign-in/code/", CodeView.as_view(), name="mfa_authenticate"),
    re_path(rf"{OIDC}$", oidc.login, name="openid_connect_login"),
    re_path(rf"{OIDC}callback/$", oidc.callback, name="openid_connect_callback"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", PasswordView.as_view(), name="password"),
    path("account/confirm/", confirm, name="account_reauthenticate"),
    path("account/codes/start/", start_codes, name="mfa_activate_totp"),
    path("account/codes/stop/", stop_codes, name="mfa_deactivate_totp"),
    path("account/codes/recovery/", recovery_codes, name="mfa_view_recovery_codes"),
    path("account/codes/renew/", renew_recovery_codes, name="mfa_generate_recovery_codes"),
]
