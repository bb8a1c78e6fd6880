"""Repeats Django's answers for static files from memory. A first map asks for twenty at once."""

from collections.abc import Hashable
from typing import Any

from django.conf import settings

from config.gate.messages import App, Message, Receive, Send, header

MOST_KEPT = 1000
CONDITIONS = (b"if-none-match", b"if-modified-since", b"range")


def remembered(app: Any) -> App:
    kept: dict[Hashable, list[Message]] = {}

    async def answer(scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not scope["path"].startswith(settings.STATIC_URL):
            await app(scope, receive, send)
            return
        conditions = [header(scope, name) for name in CONDITIONS]
        if not (messages := kept.get(key := (scope["scheme"], scope["path"], *conditions), [])):

            async def keep(message: Message) -> None:
                messages.append(message)

            await app(scope, receive, keep)
            is_whole = len(messages) > 1 and not messages[-1].get("more_body")
            # A file is kept once: under a condition, only "not modified" is.
            wanted = 304 if any(conditions) else 200
            if is_whole and messages[0]["status"] == wanted and len(kept) < MOST_KEPT:
                kept[key] = messages
        for message in messages:
            await send(dict(message))

    return answer
