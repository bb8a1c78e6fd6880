"""Appends to the trail. Whatever is recorded passes through here, and loses its secrets."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import AuditEntry

HIDDEN = "(hidden)"
LONGEST_VALUE = 200
LONGEST_TEXT = 4000
MOST_VALUES = 100
DEEPEST = 4
SECRET_NAME = re.compile(
    r"pass(word|phrase)|secret|token|credential|authorization|(^|_)(key|code)$", re.IGNORECASE
)
# A URL's password, path and query can each be a secret, as a webhook's are.
URL = re.compile(r"\b([a-z][a-z\d+]{0,20}://)(?:\S*@)?([^\s/?#\"']*)\S*", re.IGNORECASE)
WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)')
BOOKKEEPING = {"core_counter", "core_event", "django_session", AuditEntry._meta.db_table}


def record(*, given: Mapping[str, Any] | None = None, **facts: str) -> None:
    if given:
        facts["given"] = json.dumps(_without_secrets(given), ensure_ascii=False)
    facts["summary"] = URL.sub(r"\1\2", facts.get("summary", "")[:LONGEST_TEXT])
    stored = {name: _storable(text) for name, text in facts.items()}
    AuditEntry.objects.create(at=timezone.now(), **stored)


def record_sign_in(request: HttpRequest, who: str, action: str, outcome: str) -> None:
    request.audited = True  # type: ignore[attr-defined]
    record(
        who=who,
        address=address_of(request),
        via=AuditEntry.Via.PAGE,
        kind=AuditEntry.Kind.SIGN_IN,
        action=action,
        target=request.path,
        outcome=outcome,
    )


def address_of(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR") or ""


@contextmanager
def tables_written() -> Iterator[set[str]]:
    """The tables that the block changes. What it rolls back is not counted."""
    tables: set[str] = set()

    def watch(execute: Callable[..., Any], sql: Any, *arguments: Any) -> Any:
        result = execute(sql, *arguments)
        write = WRITE.match(sql) if isinstance(sql, str) else None
        if write and write[1] not in tables and write[1] not in BOOKKEEPING:
            transaction.on_commit(partial(tables.add, write[1]))
        return result

    with connection.execute_wrapper(watch):
        yield tables


def _without_secrets(value: Any, depth: int = 0) -> Any:
    if value is None or isinstance(value, bool | int | float):
        return value
    if depth > DEEPEST:
        return "…"
    if isinstance(value, Mapping):
        return {
            str(name)[:LONGEST_VALUE]: HIDDEN
            if SECRET_NAME.search(str(name))
            else _without_secrets(each, depth + 1)
            for name, each in islice(value.items(), MOST_VALUES)
        }
    if isinstance(value, list | tuple):
        return [_without_secrets(each, depth + 1) for each in value[:MOST_VALUES]]
    return URL.sub(r"\1\2", str(value)[:LONGEST_TEXT])[:LONGEST_VALUE]


def _storable(text: str) -> str:
    """PostgreSQL holds no NUL, and neither database a lone surrogate."""
    return text[:LONGEST_TEXT].replace("\0", "").encode(errors="replace").decode()
