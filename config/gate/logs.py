"""A log line for each request. Queries, headers and bodies are left out: they can hold secrets."""

import logging
import time
import uuid

from config.gate.messages import App, Message, Receive, Send, address
from core.logs import request_id

log = logging.getLogger("config.requests")


def logged(app: App) -> App:
    async def noted(scope: Message, receive: Receive, send: Send) -> None:
        started, status = time.monotonic(), None
        request_id.set(own_id := uuid.uuid4().hex[:16])

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", own_id.encode())]
            await send(message)

        try:
            await app(scope, receive, sending)
        finally:
            facts = {"method": scope.get("method", "SOCKET"), "path": scope["path"][:200]}
            facts |= {"status": status, "ms": round(1000 * (time.monotonic() - started))}
            facts |= {"user": scope.get("caller"), "client": address(scope)}
            log.info("Request", extra=facts)

    return noted
