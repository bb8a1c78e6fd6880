"""The settings that protect an installation. docs/security.md explains them."""

import os
import re

import environ

_env = environ.Env()

PUBLIC_HOSTS = _env.list("CHAINAGE_HOSTS", default=[])
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *PUBLIC_HOSTS]
CSRF_TRUSTED_ORIGINS = [f"https://{host}" for host in PUBLIC_HOSTS]
PROXIES = _env.list("CHAINAGE_PROXIES", default=[])
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = bool(PUBLIC_HOSTS)
SECURE_HSTS_SECONDS = 365 * 86_400 if PUBLIC_HOSTS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# With no public name the server answers only on loopback, where there is no HTTPS to insist on.
SILENCED_SYSTEM_CHECKS = [] if PUBLIC_HOSTS else [f"security.W{n:03}" for n in (4, 8, 12, 16)]

BASEMAP = {
    "url": _env.str("CHAINAGE_BASEMAP", "https://tile.openstreetmap.org/{z}/{x}/{y}.png"),
    "credit": _env.str("CHAINAGE_BASEMAP_CREDIT", "© OpenStreetMap contributors"),
}
_basemap_origin = [
    re.sub(r"[^/]*\{s\}[^.]*", "*", origin)
    for origin in re.findall(r"^https?://[^/]+|(?<=^//)[^/]+", BASEMAP["url"])
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:", *_basemap_origin],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LARGEST_UPLOAD_BYTES = FILE_UPLOAD_MAX_MEMORY_SIZE = 256 * 2**20
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
REQUESTS_PER_MINUTE = _env.int("CHAINAGE_REQUESTS_PER_MINUTE", 12_000)
UPGRADE_BACKUPS = _env.str("CHAINAGE_UPGRADE_BACKUPS", "")

os.environ["PROJ_NETWORK"] = "OFF"

_level = _env.str("CHAINAGE_LOG_LEVEL", "INFO" if PUBLIC_HOSTS else "ERROR").upper()
_ours = ("core", "accounts", "assets", "detection", "sensors", "mining", "twin", "crews", "config")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "core.logs.JsonLines"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"level": "ERROR"}} | {name: {"level": _level} for name in _ours},
}
