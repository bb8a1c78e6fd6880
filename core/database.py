"""What differs between SQLite and PostgreSQL, outside queries."""

import errno
import sqlite3

from django.db import InterfaceError, OperationalError, connection

DISK_FULL = "The server's disk is full. Free some space, and try again."
CONNECTIONS_PER_WEB_PROCESS = 20


def pool_connections() -> None:
    """Each request has a thread, and would otherwise open a connection of its own, unbounded."""
    if connection.vendor == "postgresql":
        connection.close()
        pool = {"min_size": 2, "max_size": CONNECTIONS_PER_WEB_PROCESS}
        connection.settings_dict["OPTIONS"]["pool"] = pool
        connection.settings_dict["CONN_HEALTH_CHECKS"] = True


def is_disk_full(error: BaseException | None) -> bool:
    """Libraries wrap the cause, and cleaning up after it often fails too."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(error, "sqlstate", None) == "53100"
        or is_disk_full(error.__cause__ or error.__context__)
    )


def may_pass(error: BaseException) -> bool:
    """A deadlock, a lock that timed out, or a database that is restarting."""
    return isinstance(error, OperationalError | InterfaceError) and not is_disk_full(error)
