"""Settings for signing in, lockout and the audit trail; docs/access.md explains them."""

import os
from datetime import timedelta

import environ

_env = environ.Env()

SIGN_IN_APPS = ["allauth", "allauth.account", "allauth.socialaccount", "allauth.mfa", "axes"]
SIGN_IN_MIDDLEWARE = [
    "allauth.account.middleware.AccountMiddleware",
    "accounts.audit.requests.audit_requests",
    "accounts.signin.totp.RequireCodes",
    "axes.middleware.AxesMiddleware",
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
COMMAND_WITNESS = "accounts.audit.commands.witnessed"

AXES_FAILURE_LIMIT = _env.int("CHAINAGE_LOCKOUT_FAILURES", 5)
AXES_COOLOFF_TIME = timedelta(minutes=_env.int("CHAINAGE_LOCKOUT_MINUTES", 15))
AXES_LOCKOUT_PARAMETERS = "accounts.signin.lockout.by_name"
AXES_USERNAME_CALLABLE = "accounts.signin.lockout.name_tried"
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True  # the audit trail has it
AXES_SENSITIVE_PARAMETERS = ["username", "code", "csrfmiddlewaretoken"]

ACCOUNT_ADAPTER = "accounts.signin.adapters.Accounts"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_RATE_LIMITS = False  # they count in each process; the lockout counts in the database

TOTP_ROLES = _env.list("CHAINAGE_TOTP_ROLES", default=[])
MFA_ADAPTER = "accounts.signin.adapters.Codes"
MFA_TOTP_ISSUER = "Chainage"
MFA_TOTP_TOLERANCE = 1
MFA_RECOVERY_CODES_SHOW_ONCE = True

OIDC_NAME = _env.str("CHAINAGE_OIDC_NAME", "single sign-on")
OIDC_URL = _env.str("CHAINAGE_OIDC_URL", "")
OIDC_CLIENT_ID = _env.str("CHAINAGE_OIDC_CLIENT_ID", "")
OIDC_SECRET = os.environ.get("CHAINAGE_OIDC_SECRET", "")  # django-environ reads "$" as a reference
OIDC_TRUST_EMAIL = _env.bool("CHAINAGE_OIDC_TRUST_EMAIL", False)
SOCIALACCOUNT_ADAPTER = "accounts.signin.oidc.GrantedIdentities"
SOCIALACCOUNT_LOGIN_ON_GET = True
