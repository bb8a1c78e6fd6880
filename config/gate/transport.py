"""Plain HTTP is taken only from this machine, and from the proxies that end TLS for us."""

import ipaddress
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.gate.messages import App, Message, Receive, Send, address, header, refuse

LOOPBACK = ("127.0.0.0/8", "::1")
SECURED = {"http": "https", "ws": "wss"}


def over_tls(app: Any) -> App:
    trusted = [ipaddress.ip_network(each, False) for each in (*LOOPBACK, *settings.PROXIES)]
    forwarded: Any = ProxyHeadersMiddleware(app, [str(each) for each in trusted])

    async def guarded(scope: Message, receive: Receive, send: Send) -> None:
        if scope.setdefault("scheme", "http" if scope["type"] == "http" else "ws") in SECURED:
            peer = ipaddress.ip_address(address(scope) or "::1")  # a Unix socket has none
            if not any(peer in each for each in trusted):
                await refuse(scope, send, 403, "Use HTTPS. This address is not a listed proxy.")
                return
            if settings.PUBLIC_HOSTS:
                if scope["type"] == "websocket" and header(scope, b"x-forwarded-proto") in SECURED:
                    await refuse(scope, send, 403, "Use HTTPS.")
                    return
                # Unless the proxy says that it was reached in the clear, which Django redirects.
                scope["scheme"] = SECURED[scope["scheme"]]
        await forwarded(scope, receive, send)

    return guarded
