"""Settings for signing in, lockout and the audit trail; docs/access.md explains them."""

SIGN_IN_APPS = ["allauth", "allauth.account", "allauth.socialaccount", "allauth.mfa", "axes"]
SIGN_IN_MIDDLEWARE = [
    "allauth.account.middleware.AccountMiddleware",
    "axes.middleware.AxesMiddleware",
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
