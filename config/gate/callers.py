"""Tells users from strangers, to size their allowances. It grants no access: Django does that."""

import hashlib
import time
from base64 import b64decode
from contextlib import suppress

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, connection
from django.http.cookie import parse_cookie

from accounts.selectors import holder_of
from config.gate.messages import Message, header

REMEMBERED_S = 600
MOST_REMEMBERED = 20_000


class Callers:
    def __init__(self) -> None:
        self._known: dict[bytes, tuple[int, float]] = {}

    def remembered(self, scope: Message) -> int | None:
        user, until = self._known.get(_digest(scope), (None, 0))
        return user if time.monotonic() < until else None

    async def look_up(self, scope: Message) -> int | None:
        credentials = _credentials(scope)
        if not any(credentials):
            return None
        user = await sync_to_async(_user_with, thread_sensitive=False)(*credentials)
        if user is not None:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            self._known[_digest(scope)] = user, time.monotonic() + REMEMBERED_S
        return user


def _credentials(scope: Message) -> tuple[str, str]:
    cookies = parse_cookie(header(scope, b"cookie"))
    return header(scope, b"authorization"), cookies.get(settings.SESSION_COOKIE_NAME, "")


def _digest(scope: Message) -> bytes:
    return hashlib.sha256(repr(_credentials(scope)).encode()).digest()


def _user_with(authorization: str, session: str) -> int | None:
    scheme, _, token = authorization.partition(" ")
    try:
        with suppress(ValueError, DatabaseError):
            if scheme.lower() == "basic":
                token = b64decode(token).decode().partition(":")[2]
            if token and (user := holder_of(token)):
                return user.pk
        with suppress(KeyError, ValueError, DatabaseError):
            return int(SessionStore(session)[SESSION_KEY])
        return None
    finally:
        connection.close()
