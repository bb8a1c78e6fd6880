"""Whether each service answers. A probe raises if it does not."""

import errno
import shutil
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.core.files.storage import default_storage
from django.db import connection

LEAST_FREE_BYTES = 64 * 2**20


def _database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def _queue() -> None:
    if settings.REDIS_URL:
        cache.get("health")  # the same Redis


def _files() -> None:
    if settings.S3_BUCKET:
        default_storage.listdir("health")


def _disk() -> None:
    if shutil.disk_usage(settings.HOME).free < LEAST_FREE_BYTES:
        raise OSError(errno.ENOSPC, f"under {LEAST_FREE_BYTES // 2**20} MB is free")


PROBES: dict[str, Callable[[], None]] = {
    "database": _database,
    "queue": _queue,
    "files": _files,
    "disk": _disk,
}


def failures() -> dict[str, Exception]:
    found = {}
    for name, probe in PROBES.items():
        try:
            probe()
        except Exception as error:  # each client library has its own
            found[name] = error
    return found
