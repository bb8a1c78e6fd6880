"""Live events: rows committed with the change that they describe, then read by sockets."""

import asyncio
import threading
from typing import Any

from channels.db import database_sync_to_async
from django.db import transaction

from core import counters
from core.models import Event

POLL_S = 0.1

_news = threading.Event()  # from this process, whose sockets then need not wait for the next poll


@transaction.atomic
def publish(
    type: str,
    payload: dict[str, Any],
    *,
    district_id: int | None = None,
    owner_id: int | None = None,
) -> None:
    # A database sequence can commit out of order, and a reader of "id > last" would skip rows.
    Event.objects.create(
        id=counters.bump("events"),
        type=type,
        payload=payload,
        district_id=district_id,
        owner_id=owner_id,
    )
    transaction.on_commit(_news.set)


def latest_id() -> int:
    return counters.current("events")


class Feed:
    """Lets any number of sockets wait for news, at one query per interval for them all."""

    def __init__(self) -> None:
        self._poll: asyncio.Task[int] | None = None

    async def wait_past(self, event_id: int) -> int:
        while True:
            if self._poll is None or self._poll.done():
                self._poll = asyncio.create_task(self._latest_soon())
            if (latest := await asyncio.shield(self._poll)) > event_id:
                return latest

    async def _latest_soon(self) -> int:
        await asyncio.to_thread(_news.wait, POLL_S)
        _news.clear()
        return await database_sync_to_async(latest_id)()
