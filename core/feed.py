"""Reads the event table for all of a process's sockets, in a fixed number of queries a round."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import connection

from core import live
from core.models import Event

POLL_S = 0.025
HEARTBEAT_S = 15  # with no news, access is still checked this often
RETRY_S = 1
EVENTS_PER_READ = 500

Hears = Callable[[Event], bool]
Admit = Callable[[set[Any]], Mapping[Any, Hears]]  # leaves out the credentials that have lapsed
Messages = list[str] | None  # none once access has ended

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Listener:
    credential: Hashable
    after: int


class Feed:
    """A listener is served only while it asks, so a slow one holds up nobody and queues nothing."""

    def __init__(self, admit: Admit) -> None:
        self._admit = admit
        self._listeners = 0
        self._asking: dict[Listener, asyncio.Future[Messages]] = {}
        self._rounds: asyncio.Task[None] | None = None
        # A thread of its own keeps one connection open, and waits behind no page.
        self._thread = ThreadPoolExecutor(1, "feed")

    @contextmanager
    def listening(self, credential: Hashable, after: int) -> Iterator[Listener]:
        listener = Listener(credential, after)
        self._listeners += 1
        if self._rounds is None or self._rounds.done():
            self._rounds = asyncio.create_task(self._keep_serving())
        try:
            yield listener
        finally:
            self._listeners -= 1
            self._asking.pop(listener, None)

    async def next(self, listener: Listener) -> Messages:
        """What it may hear since it last asked, as JSON. An empty list is a heartbeat."""
        self._asking[listener] = answer = asyncio.get_running_loop().create_future()
        return await answer

    async def _keep_serving(self) -> None:
        beat_at, more = time.monotonic() + HEARTBEAT_S, True
        try:
            while self._listeners:
                if beats := time.monotonic() > beat_at:
                    beat_at = time.monotonic() + HEARTBEAT_S
                try:
                    more = await self._serve(0 if more else POLL_S, beats)
                except Exception:
                    log.exception("Cannot read live events")
                    self._thread.submit(_disconnect)
                    await asyncio.sleep(RETRY_S)
        finally:
            self._thread.submit(_disconnect)

    async def _serve(self, wait_s: float, beats: bool) -> bool:
        """One round. Says whether someone is still behind."""
        in_thread = asyncio.get_running_loop().run_in_executor
        latest = await in_thread(self._thread, _latest_within, wait_s)
        if not (groups := self._groups(latest, beats)):
            return False
        for listener, until, messages in await in_thread(self._thread, self._read, groups):
            listener.after = until
            if messages != [] or beats:
                answer = self._asking.pop(listener, None)
                if answer and not answer.done():
                    answer.set_result(messages)
        return any(listener.after < latest for listener in self._asking)

    def _groups(self, latest: int, beats: bool) -> dict[int, list[Listener]]:
        """By the id to read up to: all who are nearly current, and one page of the far behind."""
        groups: dict[int, list[Listener]] = {}
        page_end = None
        for listener in self._asking:  # the one that has waited longest is first
            if listener.after >= latest - EVENTS_PER_READ:
                if listener.after < latest or beats:
                    groups.setdefault(max(latest, listener.after), []).append(listener)
                continue
            page_end = page_end or listener.after + EVENTS_PER_READ
            if page_end - EVENTS_PER_READ <= listener.after < page_end:
                groups.setdefault(page_end, []).append(listener)
        return groups

    def _read(self, groups: dict[int, list[Listener]]) -> list[tuple[Listener, int, Messages]]:
        pages = {until: _page(min(each.after for each in groups[until]), until) for until in groups}
        # After the events are read, so that none from after a loss of access gets through.
        admitted = self._admit({each.credential for group in groups.values() for each in group})
        answers: list[tuple[Listener, int, Messages]] = []
        for until, page in pages.items():
            for listener in groups[until]:
                after, messages = listener.after, None
                if hears := admitted.get(listener.credential):
                    messages = [text for pk, event, text in page if pk > after and hears(event)]
                answers.append((listener, until, messages))
        return answers


def _page(after: int, until: int) -> list[tuple[int, Event, str]]:
    return [
        (event.pk, event, json.dumps({**event.payload, "id": event.pk, "type": event.type}))
        for event in Event.objects.filter(pk__gt=after, pk__lte=until).order_by("pk")
    ]


def _latest_within(seconds: float) -> int:
    live.wait_for_news(seconds)
    return live.latest_id()


def _disconnect() -> None:
    connection.close()  # looked up here, since each thread has its own
