import asyncio
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.listeners import Credential, admit
from accounts.models import District, Token, User
from core import feed, live
from tests.listening import bearer, connect, hear

pytestmark = pytest.mark.usefixtures("town")
publish = database_sync_to_async(live.publish)


def cookie(client, origin="http://localhost"):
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


def test_sockets_far_behind_and_up_to_date_each_get_every_event_once(signed_in, monkeypatch):
    monkeypatch.setattr(feed, "EVENTS_PER_READ", 4)
    headers, start = bearer(signed_in("crew")), live.latest_id()
    for _ in range(30):
        live.publish("alert", {})
    missed = [30, 29, 17, 5, 4, 3, 0]

    async def listen():
        sockets = [(await connect(headers, f"after={start + 30 - n}"))[0] for n in missed]
        for _ in range(10):
            await publish("alert", {})
        return [
            [(await hear(socket))["id"] - start for _ in range(count + 10)]
            for socket, count in zip(sockets, missed, strict=True)
        ]

    assert asyncio.run(listen()) == [list(range(31 - count, 41)) for count in missed]


def change(model, **values):
    return lambda client: model.objects.update(**values)


PAST = timezone.now() - timedelta(days=1)


@pytest.mark.parametrize(
    ("way_in", "end"),
    [
        (cookie, change(User, role="device")),
        (cookie, change(User, password="another")),
        (cookie, change(Session, expire_date=PAST)),
        (cookie, lambda client: client.logout()),
        (bearer, change(User, is_active=False)),
        (bearer, change(Token, revoked_at=PAST)),
        (bearer, change(Token, expires_at=PAST)),
    ],
)
def test_the_stream_stops_when_access_does(signed_in, way_in, end):
    client = signed_in("crew")
    headers = way_in(client)

    async def listen():
        socket, _ = await connect(headers)
        await publish("alert", {})
        assert (await hear(socket))["type"] == "alert"
        await database_sync_to_async(end)(client)
        await publish("alert", {})
        return await socket.receive_output(30)

    assert asyncio.run(listen()) == {"type": "websocket.close", "code": 4403}


def test_a_new_role_or_district_applies_from_the_next_message(signed_in):
    client = signed_in("manager", "East")
    east, west = District.objects.values_list("pk", flat=True)

    async def listen():
        socket, _ = await connect(bearer(client))
        await User.objects.aupdate(role="viewer")
        await client.user.districts.aset([west])
        await publish("alert", {"number": 0}, district_id=east)
        await publish("alert", {"number": 1, "to": ["manager"]}, district_id=west)
        await publish("alert", {"number": 2}, district_id=west)
        return await hear(socket)

    assert asyncio.run(listen())["number"] == 2


def test_a_quiet_socket_beats_if_asked_and_still_notices_a_sign_out(signed_in, monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT_S", 0.05)
    client = signed_in("crew")
    headers, latest = cookie(client), live.latest_id()

    async def listen():
        (beating, _), (plain, _) = await connect(headers, "heartbeat=1"), await connect(headers)
        beats = [await hear(beating) for _ in range(3)]
        await database_sync_to_async(client.logout)()
        return beats, await hear(plain)

    assert asyncio.run(listen()) == ([{"id": latest, "type": "heartbeat"}] * 3, "websocket.close")


def test_checking_more_sockets_makes_no_more_queries(signed_in):
    def queries(clients):
        credentials = {Credential(each.user.pk, each.user.token_set.get().pk) for each in clients}
        for each in clients:
            credentials.add(
                Credential(each.user.pk, 0, each.session.session_key, each.user.password)
            )
        with CaptureQueriesContext(connection) as made:
            assert admit(credentials).keys() == credentials
        return len(made)

    clients = [signed_in("crew", "East", "West") for _ in range(5)]
    assert queries(clients) == queries(clients[:1])
