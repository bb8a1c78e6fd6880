"""/ws/events/: sends each user the live events that they may see, in order."""

import asyncio
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie

from accounts.models import User
from accounts.roles import Ability
from accounts.selectors import bearer_of, events_for
from core import live

EVENTS_PER_READ = 500
NOT_ALLOWED = 4403

feed = live.Feed()


class EventSocket(AsyncJsonWebsocketConsumer):
    sender: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        if not await database_sync_to_async(self._user)():
            await self.close(NOT_ALLOWED)
            return
        after = await database_sync_to_async(live.latest_id)()
        asked = parse_qs(self.scope["query_string"].decode("latin-1")).get("after", [""])[0]
        if asked.isdecimal() and len(asked) < 19:
            after = min(after, int(asked))
        await self.accept()
        self.sender = asyncio.create_task(self._send_from(after))

    async def disconnect(self, code: int) -> None:
        if self.sender:
            self.sender.cancel()

    async def receive(self, *args: Any, **kwargs: Any) -> None:
        """Clients only listen."""

    async def _send_from(self, after: int) -> None:
        try:
            while True:
                until = min(await feed.wait_past(after), after + EVENTS_PER_READ)
                messages = await database_sync_to_async(self._messages)(after, until)
                if messages is None:
                    await self.close(NOT_ALLOWED)
                    return
                for message in messages:
                    await self.send_json(message)
                after = until
        except Exception:
            await self.close()  # so that the page reconnects, and does not wait in silence
            raise

    def _messages(self, after: int, until: int) -> list[dict[str, Any]] | None:
        # Looked up afresh, so that signing out or losing a role ends the stream.
        if not (user := self._user()):
            return None
        events = events_for(user).filter(pk__gt=after, pk__lte=until)
        return [
            {**event.payload, "id": event.pk, "type": event.type}
            for event in events
            if user.role in event.payload.get("to", [user.role])
        ]

    def _user(self) -> User | None:
        headers = {key.decode(): value.decode("latin-1") for key, value in self.scope["headers"]}
        user: object = None
        if "authorization" in headers:
            user = bearer_of(headers["authorization"])
        elif "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host"):
            # A browser sends its cookie from any site, but always names that site.
            request = HttpRequest()
            cookies = parse_cookie(headers.get("cookie", ""))
            request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
            user = get_user(request)
        return user if isinstance(user, User) and user.may(Ability.LOOK) else None
