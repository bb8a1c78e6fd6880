"""The settings that protect an installation. docs/security.md explains them."""

import os
import re

import environ

_env = environ.Env()

PUBLIC_HOSTS = _env.list("CHAINAGE_HOSTS", default=[])
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *PUBLIC_HOSTS]
CSRF_TRUSTED_ORIGINS = [f"https://{host}" for host in PUBLIC_HOSTS]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = bool(PUBLIC_HOSTS)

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
        "frame-ancestors": ["'none'"],
    }
}

LARGEST_UPLOAD_BYTES = FILE_UPLOAD_MAX_MEMORY_SIZE = 256 * 2**20

# These formats can name other files, commands or URLs for GDAL to open. A proxy that cannot
# exist stops any format that is left from fetching a schema or a coordinate system.
os.environ["GDAL_SKIP"] = (
    "VRT,OGR_VRT,GDALG,GTI,GPSBabel,ADBC,HTTP,WFS,OAPIF,OGCAPI,CSW,NGW,EEDA,PLSCENES,"
    "Elasticsearch,Carto,AmigoCloud"
)
os.environ["GDAL_HTTP_PROXY"] = os.environ["GDAL_HTTPS_PROXY"] = "none://none"
os.environ["PROJ_NETWORK"] = "OFF"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}
