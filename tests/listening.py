"""Sockets on the real application, with no server round it."""

import asyncio
import json

from asgiref.testing import ApplicationCommunicator

from config.asgi import application
from core import live


async def connect(headers, query=""):
    scope = {"type": "websocket", "path": "/ws/events/", "query_string": query.encode()}
    scope |= {"scheme": "ws", "client": ("127.0.0.1", 1), "server": ("127.0.0.1", 80)}
    scope["headers"] = [
        (k.encode(), v.encode()) for k, v in ({"host": "localhost"} | headers).items()
    ]
    socket = ApplicationCommunicator(application, scope)
    await socket.send_input({"type": "websocket.connect"})
    return socket, (await socket.receive_output(30))["type"] == "websocket.accept"


async def hear(socket):
    message = await socket.receive_output(30)
    return json.loads(message["text"]) if "text" in message else message["type"]


def bearer(client):
    return {"authorization": f"Bearer {client.token}"}


def told(client, type="alert"):
    """Every event of this type that a socket gives this user, from the start."""
    live.publish("end", {}, owner_id=client.user.pk)
    end = live.latest_id()

    async def listen():
        socket, events = (await connect(bearer(client), "after=0"))[0], []
        while (event := await hear(socket))["id"] < end:
            events.append(event)
        return events

    return [event for event in asyncio.run(listen()) if event["type"] == type]
