"""Locks that outlast a transaction, and end with their process however it ends."""

import fcntl
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from django.conf import settings
from django.db import connection


def exclusive(name: str) -> AbstractContextManager[None]:
    """Waits until no other process, on any machine, holds this lock."""
    return _held(name, alone=True)


def shared(name: str) -> AbstractContextManager[None]:
    """Any number may hold it at once, but none beside an exclusive holder."""
    return _held(name, alone=False)


@contextmanager
def _held(name: str, *, alone: bool) -> Iterator[None]:
    if connection.vendor == "sqlite":
        with (settings.HOME / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
            yield
        return
    import psycopg  # only the grown set-up installs it

    # A connection of its own, since Django's may be closed or rolled back meanwhile.
    with closing(psycopg.connect(**connection.get_connection_params(), autocommit=True)) as own:
        function = "pg_advisory_lock" if alone else "pg_advisory_lock_shared"
        own.execute(f"SELECT {function}(%s)", [zlib.crc32(name.encode())])
        yield
