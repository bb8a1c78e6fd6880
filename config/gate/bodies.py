"""Request bodies stay in memory, so that no clear copy reaches the disk. That needs limits."""

from django.conf import settings

from config.gate.messages import App, Message, Receive, Send, header, refuse

SMALL_BYTES = 2**20
MOST_BYTES_AT_ONCE = 2**30


def within_size(app: App) -> App:
    """Django reads a whole body before any view sees it, so the limits have to come first."""
    held = 0

    async def limited(scope: Message, receive: Receive, send: Send) -> None:
        nonlocal held
        size, limit = int(header(scope, b"content-length") or 0), settings.LARGEST_UPLOAD_BYTES
        large = size if size > SMALL_BYTES else 0
        if "\0" in scope["path"] or b"%00" in scope.get(
            "query_string", b""
        ):  # PostgreSQL has no such text
            await refuse(scope, send, 400, "The address holds a null character.")
        elif header(scope, b"transfer-encoding"):
            await refuse(scope, send, 411, "Send a Content-Length.")
        elif size > limit:
            await refuse(scope, send, 413, f"The upload is over the limit of {limit // 2**20} MB.")
        elif large and scope["caller"] is None:
            detail = "Sign in, or give a valid token, to send this much."
            await refuse(scope, send, 401, detail, www_authenticate="Bearer")
        elif held + large > MOST_BYTES_AT_ONCE:
            detail = "The server is taking other large uploads. Send it again in a moment."
            await refuse(scope, send, 503, detail, retry_after=5)
        else:
            held += large
            try:
                await app(scope, receive, send)
            finally:
                held -= large

    return limited
