import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from accounts.sockets import EventSocket  # noqa: E402  (models need the set-up above)
from config.gate import bodies, logs, rates, statics, transport  # noqa: E402

routes = ProtocolTypeRouter(
    {
        "http": statics.remembered(pages),
        "websocket": URLRouter([path("ws/events/", EventSocket.as_asgi())]),
    }
)
application = transport.over_tls(logs.logged(rates.within_rate(bodies.within_size(routes))))
