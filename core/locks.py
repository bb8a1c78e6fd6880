"""Locks that outlast a transaction, and end with their process however it ends."""

import fcntl
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

from django.conf import settings
from django.db import connection

HOLDERS = """
    SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND granted AND datname = current_database() AND objid = %s
"""


@contextmanager
def exclusive(name: str) -> Iterator[None]:
    """Waits until no other process, on any machine, holds this lock."""
    if connection.vendor == "sqlite":
        with _file(name) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    # A connection of its own, since Django's may be closed or rolled back meanwhile.
    with closing(connection.copy()) as own, own.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_number(name)])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock_all()")


def is_held(name: str) -> bool:
    """By anyone, this process included. It never waits."""
    if connection.vendor == "sqlite":
        with _file(name) as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False
    with connection.cursor() as cursor:
        cursor.execute(HOLDERS, [_number(name)])
        return cursor.fetchone() is not None


def _file(name: str) -> IO[str]:
    return (settings.HOME / f"{name}.lock").open("w")


def _number(name: str) -> int:
    return zlib.crc32(name.encode())
