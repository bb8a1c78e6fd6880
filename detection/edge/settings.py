"""For `chainage edge`: no database, no keys and no data folder."""

import os

INSTALLED_APPS = [
    *("django.contrib.auth", "django.contrib.contenttypes"),
    *("core", "accounts.apps.ModelsOnly", "assets", "detection"),
]
AUTH_USER_MODEL = "accounts.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = os.environ.get("CHAINAGE_TIME_ZONE") or "UTC"
