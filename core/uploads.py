"""Request bodies stay in memory, so that no clear copy reaches the disk. That needs a limit."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]


def with_body_limit(app: Any) -> App:
    """Django reads a whole body before any view sees it, so the limit has to come first."""

    async def limited(scope: Message, receive: Receive, send: Send) -> None:
        headers, limit = dict(scope["headers"]), settings.LARGEST_UPLOAD_BYTES
        if b"transfer-encoding" in headers:
            status, detail = 411, "Send a Content-Length."
        elif int(headers.get(b"content-length", 0)) > limit:
            status, detail = 413, f"The upload is over the limit of {limit // 2**20} MB."
        else:
            await app(scope, receive, send)
            return
        kind = [(b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": status, "headers": kind})
        await send({"type": "http.response.body", "body": f'{{"detail": "{detail}"}}'.encode()})

    return limited
