"""Settings come from the environment; docs/running.md lists them."""

import os
import secrets
from pathlib import Path

import environ

from core.secrets import read_or_create

env = environ.Env()
ROOT = Path(__file__).resolve().parent.parent
HOME = Path(env.str("CHAINAGE_HOME", "") or "~/.chainage").expanduser().resolve()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = read_or_create(HOME / "keys" / "secret", lambda: secrets.token_urlsafe(50))
FILE_KEYS = HOME / "keys" / "files.json"
PUBLIC_HOSTS = env.list("CHAINAGE_HOSTS", default=[])
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *PUBLIC_HOSTS]
CSRF_TRUSTED_ORIGINS = [f"https://{host}" for host in PUBLIC_HOSTS]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = bool(PUBLIC_HOSTS)
TIME_ZONE = env.str("CHAINAGE_TIME_ZONE", "UTC")
CURRENCY = os.environ.get("CHAINAGE_CURRENCY", "$")  # django-environ reads "$" as a reference
US_UNITS = env.bool("CHAINAGE_US_UNITS", False)
BASEMAP = {
    "url": env.str("CHAINAGE_BASEMAP", "https://tile.openstreetmap.org/{z}/{x}/{y}.png"),
    "credit": env.str("CHAINAGE_BASEMAP_CREDIT", "© OpenStreetMap contributors"),
}

INSTALLED_APPS = [
    *("django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions"),
    *("django.contrib.messages", "django.contrib.staticfiles", "django.contrib.humanize"),
    *("rest_framework", "django_filters", "drf_spectacular", "drf_spectacular_sidecar"),
    *("leaflet", "django_htmx"),
    # sensors comes before detection, since it extends the `detect` command.
    *("core", "accounts", "assets", "sensors", "detection", "mining", "twin", "crews", "config"),
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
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
if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db()}
else:
    PRAGMAS = "journal_mode=WAL", "cache_size=-65536", "journal_size_limit=67108864"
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
LARGEST_UPLOAD_BYTES = FILE_UPLOAD_MAX_MEMORY_SIZE = 256 * 2**20

# These formats can name other files, commands or URLs for GDAL to open. A proxy that cannot
# exist stops any format that is left from fetching a schema or a coordinate system.
os.environ["GDAL_SKIP"] = (
    "VRT,OGR_VRT,GDALG,GTI,GPSBabel,ADBC,HTTP,WFS,OAPIF,OGCAPI,CSW,NGW,EEDA,PLSCENES,"
    "Elasticsearch,Carto,AmigoCloud"
)
os.environ["GDAL_HTTP_PROXY"] = os.environ["GDAL_HTTPS_PROXY"] = "none://none"
os.environ["PROJ_NETWORK"] = "OFF"

JOB_LEASE_S = env.float("CHAINAGE_JOB_LEASE_S", 30)
REDIS_URL = env.str("REDIS_URL", "")
BROKER_FOLDER = HOME / "queue"
CELERY_BROKER_URL = REDIS_URL or "filesystem://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {}
if not REDIS_URL:
    BROKER_FOLDER.mkdir(exist_ok=True)
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05} | dict.fromkeys(
        ("data_folder_in", "data_folder_out", "control_folder"), str(BROKER_FOLDER)
    )
CELERY_TASK_IGNORE_RESULT = True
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
        "ImportState": "assets.models.Import.State",
        "ImportKind": "assets.models.Import.Kind",
        "FrameState": "detection.models.Frame.State",
        "DefectState": "detection.models.Defect.State",
        "Decision": "detection.models.Detection.Decision",
        "FindingClass": "detection.classes.ALL_CLASSES",
        "DrawnClass": "detection.classes.DRAWN_CLASSES",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}
