import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from accounts.sockets import EventSocket  # noqa: E402  (models need the set-up above)
from core.uploads import with_body_limit  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": with_body_limit(pages),
        "websocket": URLRouter([path("ws/events/", EventSocket.as_asgi())]),
    }
)
