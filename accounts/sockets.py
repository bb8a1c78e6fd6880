"""/ws/events/: sends each user the live events that they may see, in order."""

import asyncio
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie

from accounts.listeners import Credential, admit
from accounts.models import User
from accounts.selectors import token_of
from accounts.services import note_use
from core import live
from core.feed import Feed

NOT_ALLOWED = 4403

feed = Feed(admit)


class EventSocket(AsyncJsonWebsocketConsumer):
    sender: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        self.beats = "heartbeat" in query
        credential, after = await database_sync_to_async(self._start)()
        # A browser is not told why a handshake was refused, so a page hears the code afterwards.
        if credential or self.beats:
            await self.accept()
        if not credential:
            await self.close(NOT_ALLOWED)
            return
        asked = query.get("after", [""])[0]
        if asked.isdecimal() and len(asked) < 19:
            after = min(after, int(asked))
        self.sender = asyncio.create_task(self._send_from(credential, after))

    async def disconnect(self, code: int) -> None:
        if self.sender:
            self.sender.cancel()

    async def receive(self, *args: Any, **kwargs: Any) -> None:
        """Clients only listen."""

    async def _send_from(self, credential: Credential, after: int) -> None:
        # A send fails only once the client has gone, and it resumes from the last id that it got.
        with feed.listening(credential, after) as listener, suppress(OSError, RuntimeError):
            if self.beats:
                await self.send_json({"id": after, "type": "heartbeat"})
            while (messages := await feed.next(listener)) is not None:
                for message in messages:
                    await self.send(message)
                if self.beats and not messages:
                    await self.send_json({"id": listener.after, "type": "heartbeat"})
            await self.close(NOT_ALLOWED)

    def _start(self) -> tuple[Credential | None, int]:
        credential = self._credential()
        return credential if credential and admit({credential}) else None, live.latest_id()

    def _credential(self) -> Credential | None:
        headers = {key.decode(): value.decode("latin-1") for key, value in self.scope["headers"]}
        if "authorization" in headers:
            scheme, _, secret = headers["authorization"].partition(" ")
            if scheme.lower() != "bearer" or not (token := token_of(secret)):
                return None
            note_use(token)
            return Credential(token.user_id, token.pk)
        # A browser sends its cookie from any site, but always names that site.
        if "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host"):
            return None
        request = HttpRequest()
        key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
        request.session = SessionStore(key)
        user = get_user(request)
        return Credential(user.pk, 0, key, user.password) if isinstance(user, User) else None
