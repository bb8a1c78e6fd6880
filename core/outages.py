"""Failures that lie with a disk or a service, and not with the input or the code."""

import sqlite3

from core.database import DISK_FULL, is_disk_full, may_pass

DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def outage(error: BaseException) -> str:
    """A sentence that says which, and gives away no address. Empty for any other error."""
    if is_disk_full(error):
        return DISK_FULL
    if getattr(error.__cause__, "sqlite_errorcode", None) in DAMAGED:
        return "The database file is damaged. Restore a backup."
    if may_pass(error):
        return "The database cannot be used just now."
    if type(error).__module__.startswith("botocore"):  # which need not be installed
        return "The file store cannot be used just now."
    return ""
