import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator
from channels.db import database_sync_to_async

from accounts import sockets
from accounts.models import District, User
from config.asgi import application
from core import live

publish = database_sync_to_async(live.publish)


@pytest.fixture(autouse=True)
def fresh_feed(town, monkeypatch):
    monkeypatch.setattr(sockets, "feed", live.Feed())  # each test has its own event loop


async def connect(headers, query=""):
    scope = {"type": "websocket", "path": "/ws/events/", "query_string": query.encode()}
    scope["headers"] = [(k.encode(), v.encode()) for k, v in ({"host": "here"} | headers).items()]
    socket = ApplicationCommunicator(application, scope)
    await socket.send_input({"type": "websocket.connect"})
    return socket, (await socket.receive_output(30))["type"] == "websocket.accept"


async def hear(socket):
    message = await socket.receive_output(30)
    return json.loads(message["text"]) if "text" in message else message["type"]


def cookie(client, origin="http://here"):
    return {"cookie": f"sessionid={client.cookies['sessionid'].value}", "origin": origin}


def test_only_people_who_are_signed_in_may_listen(signed_in):
    viewer, device = signed_in("viewer"), signed_in("device")
    tries = [cookie(viewer), {"authorization": f"Bearer {viewer.token}"}, {}]
    tries += [cookie(viewer, "http://elsewhere"), {"authorization": f"Bearer {device.token}"}]

    async def attempt():
        return [(await connect(headers))[1] for headers in tries]

    assert asyncio.run(attempt()) == [True, True, False, False, False]


def test_a_socket_catches_up_in_order_on_its_own_districts(signed_in):
    headers, after = cookie(signed_in("crew", "East")), live.latest_id()
    east, west = District.objects.values_list("pk", flat=True)
    for number, district in enumerate([east, west, None, east]):
        live.publish("alert", {"number": number}, district_id=district)

    async def listen():
        socket, _ = await connect(headers, f"after={after}")
        await publish("alert", {"number": 4}, district_id=east)
        return [await hear(socket) for _ in range(3)]

    assert asyncio.run(listen()) == [
        {"id": after + 1 + n, "type": "alert", "number": n} for n in (0, 3, 4)
    ]


@pytest.mark.parametrize("ending", ["role", "sign out"])
def test_the_stream_stops_when_access_does(signed_in, ending):
    client = signed_in("crew")
    headers = cookie(client)
    end = client.logout if ending == "sign out" else lambda: User.objects.update(role="device")

    async def listen():
        socket, _ = await connect(headers)
        await database_sync_to_async(end)()
        await publish("alert", {})
        return await hear(socket)

    assert asyncio.run(listen()) == "websocket.close"
