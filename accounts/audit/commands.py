"""Records commands, under the name of the operating system's user."""

import os
import pwd
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.core.management import BaseCommand
from django.db import DatabaseError

from accounts.audit import trail
from accounts.models import AuditEntry

Kind, Outcome = AuditEntry.Kind, AuditEntry.Outcome

DJANGO_OPTIONS = {
    *("verbosity", "settings", "pythonpath", "traceback", "no_color", "force_color"),
    *("skip_checks", "stdout", "stderr", "json", "database"),
}


@contextmanager
def witnessed(command: BaseCommand, options: dict[str, Any]) -> Iterator[None]:
    """The start has an entry of its own, since a command that is killed records no end."""
    record(command, options, Outcome.STARTED)
    try:
        with trail.tables_written() as tables:
            yield
    except BaseException as error:
        with suppress(DatabaseError):  # the first error is the one to tell of
            record(command, options, Outcome.FAILED, summary=str(error))
        raise
    record(command, options, tables=" ".join(sorted(tables)))


def record(
    command: BaseCommand, options: dict[str, Any], outcome: str = Outcome.DONE, **facts: str
) -> None:
    given = {
        name: value
        for name, value in options.items()
        if name not in DJANGO_OPTIONS and value is not False and value not in (None, [], "")
    }
    trail.record(
        who=_operator(),
        address=socket.gethostname(),
        via=AuditEntry.Via.COMMAND,
        kind=Kind.EXPORT if given.get("out") else Kind.CHANGE,
        action=command.__module__.rpartition(".")[2],
        target=str(given.get("out", "")),
        outcome=outcome,
        given=given,
        **facts,
    )


def _operator() -> str:
    try:
        name = pwd.getpwuid(os.getuid()).pw_name
    except KeyError:  # as in a container
        name = str(os.getuid())
    return f"{name} (system)"
