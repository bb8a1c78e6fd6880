import asyncio
import base64
import json
import socket
import ssl
import time
from urllib.parse import urlsplit

import pytest
import requests

from accounts.services import add_user
from config.gate import bodies, rates, statics, transport
from tests.installation import eventually
from tests.vehicle import Depot

pytestmark = pytest.mark.django_db(transaction=True)


async def echo(scope, receive, send):
    await receive()
    facts = {"scheme": scope["scheme"], "client": scope["client"][0]}
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": json.dumps(facts).encode()})


async def asking(app, peer="127.0.0.1", path="/", method="GET", arrived=None, **headers):
    path, _, query = path.partition("?")
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "method": method}
    scope |= {"path": path, "query_string": query.encode()}
    scope["headers"] = [(k.replace("_", "-").encode(), str(v).encode()) for k, v in headers.items()]
    sent = []

    async def receive():
        if arrived:
            await arrived.wait()

    async def send(message):
        sent.append(message)

    await app(scope, receive, send)
    return {"status": sent[0]["status"], **json.loads(sent[1]["body"])}


def ask(*arguments, **headers):
    return asyncio.run(asking(*arguments, **headers))


def gate():
    return transport.over_tls(rates.within_rate(bodies.within_size(echo)))


def test_plain_http_is_taken_only_from_loopback_and_listed_proxies(settings):
    settings.PUBLIC_HOSTS, settings.PROXIES = ["roads.example"], ["192.0.2.0/28"]
    app, visitor = gate(), "198.51.100.7"
    assert ask(app, "192.0.2.99", x_forwarded_proto="https")["status"] == 403
    assert ask(app, "192.0.2.99", x_forwarded_for="127.0.0.1")["status"] == 403
    for proxy in ("192.0.2.1", "127.0.0.1", "::1"):
        seen = ask(app, proxy, x_forwarded_for=f"203.0.113.1, {visitor}")
        assert seen == {"status": 200, "scheme": "https", "client": visitor}


def test_only_a_whole_static_file_is_repeated_from_memory():
    asked = []

    async def counting(scope, receive, send):
        asked.append(scope["path"])
        await echo(scope, receive, send)

    app = statics.remembered(counting)
    first = ask(app, path="/static/a.js")
    assert ask(app, "127.0.0.2", "/static/a.js") == first and len(asked) == 1
    for other in ({"path": "/plans/"}, {"method": "POST"}, {"if_none_match": "old"}, {"range": 1}):
        asked.clear()
        for _ in range(2):
            ask(app, **{"path": "/static/a.js"} | other)
        assert len(asked) == 2, other


def test_a_flood_from_a_stranger_holds_up_neither_users_nor_other_addresses(monkeypatch):
    token = add_user("ana", "viewer").token
    monkeypatch.setattr(rates, "STRANGER_PER_MINUTE", 5)
    app, mine = gate(), {"authorization": f"Bearer {token}"}
    assert ask(app, **mine)["status"] == 200
    flood = [ask(app, authorization=f"Bearer made-up-{n}")["status"] for n in range(7)]
    assert flood == [200] * 5 + [429] * 2
    assert [ask(app, **mine)["status"] for _ in range(10)] == [200] * 10
    assert ask(app, x_forwarded_for="198.51.100.7")["status"] == 200
    assert ask(app, path="/healthz")["status"] == 200


def test_a_user_has_one_allowance_however_they_sign_in(settings, signed_in):
    settings.REQUESTS_PER_MINUTE = 3
    client, app = signed_in("viewer"), gate()
    ways = [
        {"cookie": f"sessionid={client.cookies['sessionid'].value}"},
        {"authorization": f"Bearer {client.token}"},
        {"authorization": f"Basic {base64.b64encode(f'x:{client.token}'.encode()).decode()}"},
    ]
    assert [ask(app, **way)["status"] for way in ways * 2] == [200] * 3 + [429] * 3


def test_an_allowance_comes_back_evenly(monkeypatch):
    now = 1000.0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    allowance = rates.Allowance(60)
    assert [allowance.spend("a") for _ in range(62)] == [0] * 60 + [1, 1]
    now += 2
    assert [allowance.spend("a") for _ in range(3)] == [0, 0, 1]


def test_signing_in_has_a_limit_of_its_own(monkeypatch):
    monkeypatch.setattr(rates, "SIGN_INS_PER_MINUTE", 2)
    app = gate()
    assert [ask(app, path="/sign-in/", method="POST")["status"] for _ in "abc"] == [200, 200, 429]


def test_large_bodies_come_only_from_users_and_share_a_cap():
    app = gate()
    large = {"content_length": 256 * 2**20}
    assert ask(app, **large, authorization="Bearer made-up")["status"] == 401
    assert ask(app, path="/?q=%00")["status"] == 400
    large["authorization"] = f"Bearer {add_user('ana', 'manager').token}"
    assert ask(app, **large)["status"] == 200

    async def five_at_once():
        arrived = asyncio.Event()
        asyncio.get_running_loop().call_later(0.1, arrived.set)
        return await asyncio.gather(*(asking(app, arrived=arrived, **large) for _ in range(5)))

    assert [each["status"] for each in asyncio.run(five_at_once())] == [200] * 4 + [503]
    assert ask(app, **large)["status"] == 200


def test_behind_a_proxy_it_insists_on_https_and_logs_each_request_as_json(installation):
    installation.env["CHAINAGE_HOSTS"] = "roads.example"
    token = installation.serve()["sign_ins"][0]["token"]

    def get(path, **headers):
        headers["Host"] = "roads.example"
        return requests.get(installation.url + path, headers=headers, allow_redirects=False)

    page = get("/sign-in/")
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    clear = get("/sign-in/", **{"X-Forwarded-Proto": "http"})
    assert clear.headers["Location"] == "https://roads.example/sign-in/"

    sent = {"Authorization": f"Bearer {token}", "X-Forwarded-For": "198.51.100.7"}
    answer = get("/api/v1/segments/?search=private", **sent)
    eventually(lambda: answer.headers["X-Request-ID"] in installation.log.read_text())
    log = installation.log.read_text()
    lines = {line.get("request_id"): line for line in map(json.loads, log.splitlines())}
    line = lines[answer.headers["X-Request-ID"]]
    assert (line["path"], line["status"], line["user"]) == ("/api/v1/segments/", 200, 1)
    assert line["client"] == "198.51.100.7"
    assert token not in log and "private" not in log


def test_with_a_certificate_it_speaks_tls_and_no_plain_http(tmp_path):
    with Depot(tmp_path) as depot:
        depot.serve()
        with pytest.raises(requests.ConnectionError):
            requests.get(depot.url.replace("https", "http"), timeout=30)
        context = ssl.create_default_context(cafile=depot.cert)
        place = urlsplit(depot.url)
        with context.wrap_socket(
            socket.create_connection((place.hostname, place.port)),
            server_hostname=place.hostname,
        ) as connection:
            assert connection.version() == "TLSv1.3"
