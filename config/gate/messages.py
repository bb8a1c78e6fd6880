"""ASGI's vocabulary, and how the gate answers by itself."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]


def header(scope: Message, name: bytes) -> str:
    return ",".join(value.decode("latin-1") for key, value in scope["headers"] if key == name)


def address(scope: Message) -> str:
    return (scope.get("client") or [""])[0]


async def refuse(scope: Message, send: Send, status: int, detail: str, **headers: object) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    body = json.dumps({"detail": detail}).encode()
    headers |= {"content_type": "application/json", "content_length": len(body)}
    lines = [(key.replace("_", "-").encode(), str(each).encode()) for key, each in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": lines})
    await send({"type": "http.response.body", "body": body})
