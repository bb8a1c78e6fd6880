import asyncio

from django.test import Client

from accounts.roles import Role
from assets.network import load_network
from config import asgi
from tests.accounts.routes import (
    LOCAL,
    ROUTES,
    SIGNED_IN,
    SOCKETS,
    filled,
    patterns,
    urls_of,
    writes_of,
)
from tests.accounts.sockets import credentials, heard
from tests.accounts.world import attempt

# These are the user's own business, so they may say no for other reasons than the role.
OWN = ("sign-", "account_", "mfa_", "openid_")


def everyone(signed_in, local):
    return {role: signed_in(role) for role in Role.values} | {LOCAL: local, "stranger": Client()}


def is_refused(answer):
    to_sign_in = answer.get("Location", "").startswith("/sign-in/?next=")
    return answer.status_code in (401, 403, 405) or to_sign_in


def test_every_route_and_socket_is_listed_with_who_may_use_it():
    assert {pattern.name for pattern in patterns()} == ROUTES.keys()
    sockets = asgi.routes.application_mapping["websocket"].routes
    assert {str(each.pattern) for each in sockets} == SOCKETS.keys()


def test_every_route_and_socket_admits_only_the_roles_that_it_should(world, signed_in):
    local, rows = world.fill("East", 0, "iri")
    rows["version"], wrong = load_network().version, []
    clients = everyone(signed_in, local)
    for pattern in patterns():
        route, url = ROUTES[pattern.name], next(urls_of(pattern, rows))
        methods = {"get": route.read} | dict.fromkeys(writes_of(pattern), route.write)
        for method, allowed in methods.items():
            # A page that only shows may take a post for a get. If anyone could write, admins could.
            is_page = not hasattr(pattern.callback, "cls")
            only_shows = method != "get" and not allowed and is_page
            for who in ("admin",) if only_shows else clients:
                answer = attempt(clients[who], method, url, filled(route.sends, rows))
                faults = {
                    "breaks": answer.status_code >= 500,
                    "is let in": not (who in allowed or only_shows or is_refused(answer)),
                    "is refused": who in allowed and is_refused(answer),
                    "finds nothing": (who, method, answer.status_code) == ("admin", "get", 404)
                    and not pattern.name.startswith(OWN),
                    "writes": answer.changed and (method == "get" or who not in allowed),
                    "leaves no trace": method != "get"
                    and who != "stranger"
                    and "accounts_auditentry" not in answer.touched,
                    "gets no 401": who == "stranger"
                    and url.startswith(("/api/", "/ogc/"))
                    and answer.status_code != 401,
                }
                wrong += [f"{who} {f}: {method} {pattern.name}" for f in faults if faults[f]]
    assert not wrong, "\n".join(wrong)

    for path, allowed in SOCKETS.items():
        for who, client in clients.items():
            for headers in credentials(client) if who in SIGNED_IN else [{}]:
                assert (asyncio.run(heard(path, headers)) is not None) == (who in allowed), who


def test_a_wrong_token_is_refused_outright_and_a_good_one_opens_no_page(town, signed_in):
    wrong = Client(headers={"Authorization": "Bearer wrong"})
    assert [wrong.get(url).status_code for url in ("/api/v1/segments/", "/ogc/")] == [401, 401]
    good = Client(headers={"Authorization": f"Bearer {signed_in('admin').token}"})
    assert good.get("/users/").url.startswith("/sign-in/")
