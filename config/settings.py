"""Settings come from the environment; docs/running.md lists them."""

import os
import secrets
from pathlib import Path
from typing import Any

import environ

from config.hardening import *  # noqa: F403
from config.signing_in import *  # noqa: F403
from config.signing_in import SIGN_IN_APPS, SIGN_IN_MIDDLEWARE
from core.secrets import read_or_create

env = environ.Env()
ROOT = Path(__file__).resolve().parent.parent
HOME = Path(env.str("CHAINAGE_HOME", "") or "~/.chainage").expanduser().resolve()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)

KEYS = Path(env.str("CHAINAGE_KEYS", "") or HOME / "keys").expanduser().resolve()
SECRET_KEY = read_or_create(KEYS / "secret", lambda: secrets.token_urlsafe(50))
FILE_KEYS = KEYS / "files.json"
TIME_ZONE = env.str("CHAINAGE_TIME_ZONE", "UTC")
CURRENCY = os.environ.get("CHAINAGE_CURRENCY", "$")  # django-environ reads "$" as a reference
US_UNITS = env.bool("CHAINAGE_US_UNITS", False)

OLD_FOOTAGE_DAYS = env.int("CHAINAGE_OLD_FOOTAGE_DAYS", 30)
WEBHOOKS = os.environ.get("CHAINAGE_WEBHOOKS", "").split()
WEBHOOK_SECRET = os.environ.get("CHAINAGE_WEBHOOK_SECRET", "")
EMAIL_HOST, EMAIL_TIMEOUT = "", 10
if os.environ.get("CHAINAGE_EMAIL_URL"):
    globals().update(env.email_url_config(os.environ["CHAINAGE_EMAIL_URL"]))
DEFAULT_FROM_EMAIL = env.str("CHAINAGE_EMAIL_FROM", "chainage@localhost")

INSTALLED_APPS = [
    "accounts",  # first, since it extends the `changepassword` command
    *("django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions"),
    *("django.contrib.messages", "django.contrib.staticfiles", "django.contrib.humanize"),
    *SIGN_IN_APPS,
    *("rest_framework", "django_filters", "drf_spectacular", "drf_spectacular_sidecar"),
    *("leaflet", "django_htmx"),
    # sensors comes before detection, since it extends the `detect` command.
    *("core", "assets", "sensors", "detection", "mining", "twin", "crews", "config"),
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "crews.field.phones.lock_when_signed_out",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *SIGN_IN_MIDDLEWARE,
]
ROOT_URLCONF = "config.urls"
PIPELINE = "config.pipeline.FOLLOWS"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "core.formatting"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.guards.abilities",
                "config.views.page_facts",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [ROOT / "static"]
WHITENOISE_USE_FINDERS = True

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MANY_MACHINES = bool(env.str("DATABASE_URL", ""))
if MANY_MACHINES:
    DATABASES = {"default": env.db()}
    DATABASES["default"]["OPTIONS"] = {"connect_timeout": 10} | DATABASES["default"].get(
        "OPTIONS", {}
    )
else:
    PRAGMAS = (
        "journal_mode=WAL",
        "cache_size=-65536",
        "journal_size_limit=67108864",
        "temp_store=MEMORY",
    )
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": HOME / "chainage.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 300,  # a large import is one transaction
                "init_command": ";".join(f"PRAGMA {each}" for each in PRAGMAS),
            },
        }
    }

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "map"

MEDIA_ROOT = HOME / "files"
S3_BUCKET, _, S3_PREFIX = env.str("CHAINAGE_S3_BUCKET", "").partition("/")
STORAGES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "core.storage.Folder"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
if S3_BUCKET:
    STORAGES["default"] = {
        "BACKEND": "core.bucket.Bucket",
        "OPTIONS": {
            "bucket_name": S3_BUCKET,
            "location": S3_PREFIX.strip("/"),
            "endpoint_url": env.str("CHAINAGE_S3_ENDPOINT", "") or None,
        },
    }
    # Or else boto3, given no credentials, asks a cloud's metadata address for some.
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")

JOB_LEASE_S = env.float("CHAINAGE_JOB_LEASE_S", 30)
REDIS_URL = env.str("REDIS_URL", "")
BROKER_FOLDER = HOME / "queue"
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"  # with the transport below, a folder
if REDIS_URL:
    # A request must not wait for a Redis that is down: its job's row is delivered later.
    TIME_OUTS = {"socket_connect_timeout": 2, "socket_timeout": 10}
    CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, **TIME_OUTS}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": TIME_OUTS,
        }
    }
else:
    BROKER_FOLDER.mkdir(exist_ok=True)
    CELERY_BROKER_TRANSPORT = "core.folder_queue:Transport"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker waits for as long as it takes
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.guards.BearerToken",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.guards.HasAbility"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "core.api.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "core.api.explain",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Chainage",
    "VERSION": "1",
    "SERVE_PERMISSIONS": ["accounts.guards.HasAbility"],
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "/static/icon.svg",
    "ENUM_NAME_OVERRIDES": {
        "JobState": "core.models.Job.State",
        "PlanState": "twin.models.plans.Plan.State",
        "WorkOrderState": "crews.models.orders.WorkOrder.State",
        "AlertState": "crews.models.alerts.Alert.State",
        "DeliveryState": "crews.models.deliveries.Delivery.State",
        "RuleSource": "crews.models.rules.Rule.Source",
        "ImportState": "assets.models.Import.State",
        "ImportKind": "assets.models.Import.Kind",
        "FrameState": "detection.models.Frame.State",
        "DefectState": "detection.models.Defect.State",
        "Decision": "detection.models.Detection.Decision",
        "Severity": "detection.classes.Severity",
        "FindingClass": "detection.classes.ALL_CLASSES",
        "DrawnClass": "detection.classes.DRAWN_CLASSES",
    },
}
