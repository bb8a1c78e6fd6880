import base64
import re
import time
from datetime import timedelta

import pytest
import requests
from allauth.mfa.models import Authenticator
from axes.models import AccessAttempt
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.core.cache import cache
from django.db.models import F
from django.test import Client

from accounts.models import AuditEntry, User
from core import files
from tests.accounts.provider import CLIENT, SECRET, Provider

IDENTITY = {"sub": "1", "email": "First@example.org", "email_verified": True}


@pytest.fixture
def password(chainage):
    return chainage("add_user", "first", "--role", "planner")["password"]


@pytest.fixture
def provider(chainage, settings):
    chainage("add_user", "first", "--role", "crew", "--email", "first@example.org", "--sso")
    mock = Provider()
    settings.OIDC_URL, settings.OIDC_CLIENT_ID, settings.OIDC_SECRET = mock.url, CLIENT, SECRET
    yield mock
    mock.stop()


def sign_in(password, name="first", **facts):
    client = Client(**facts)
    client.answer = client.post("/sign-in/?next=/plans/", {"username": name, "password": password})
    return client


def who(client):
    page = client.get("/account/")
    return page.context["user"].username if page.status_code == 200 else None


def code(secret, ahead_s=0):
    return TOTP(base64.b32decode(secret), 6, SHA1(), 30).generate(time.time() + ahead_s).decode()


def set_up_codes(client, password):
    confirm = client.get("/account/codes/start/").url
    page = client.post(confirm, {"password": password}, follow=True)
    secret = re.search(r'class="secret">(\w+)', page.text)[1]
    page = client.post("/account/codes/start/", {"code": code(secret)}, follow=True)
    return secret, re.findall(r"<li>(\d{8})</li>", page.text)


def through(provider, client=None, query="", **claims):
    client, provider.claims = client or Client(), IDENTITY | claims
    away = client.get(f"/sign-in/oidc/?next=/account/{query}").url
    client.back = requests.get(away, allow_redirects=False).headers["Location"]
    client.answer = client.get(client.back, follow=True)
    return client


def test_a_password_signs_in_and_returns_only_to_our_own_pages(password):
    assert who(sign_in("wrong")) is None
    client = sign_in(password)
    assert (who(client), client.answer.url) == ("first", "/plans/")
    given = {"username": "first", "password": password, "next": "https://example.org/"}
    assert Client().post("/sign-in/", given).url == "/"


@pytest.mark.parametrize("name", ["first", "nobody"])
def test_five_failures_lock_a_name_whatever_their_address(password, name):
    tries = [sign_in("wrong", name, REMOTE_ADDR=f"192.0.2.{each}") for each in range(5)]
    assert [each.answer.status_code for each in tries] == [200, 200, 200, 200, 429]
    locked = sign_in(password, name)
    assert (locked.answer.status_code, who(locked)) == (429, None)
    assert "15 min" in locked.answer.text


@pytest.mark.parametrize("by", ["time", "admin", "command"])
def test_a_lockout_spares_others_behind_the_same_proxy_and_lifts(chainage, password, signed_in, by):
    for _ in range(5):
        sign_in("wrong")
    admin = sign_in(chainage("add_user", "second", "--role", "admin")["password"], "second")
    assert "Locked" in admin.get("/users/").text
    if by == "time":
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=15))
    elif by == "admin":
        admin.post(f"/users/{User.objects.get(username='first').pk}/lock/")
    else:
        chainage("change_user", "first", "--reset", "lock")
    assert who(sign_in(password)) == "first"
    assert "Locked" not in admin.get("/users/").text


def test_a_password_typed_as_a_name_is_not_kept(password):
    sign_in("", password)
    sign_in("first", password)
    assert AccessAttempt.objects.count() == 1
    assert password not in f"{[*AccessAttempt.objects.values(), *AuditEntry.objects.values()]}"


def test_with_codes_a_password_is_not_enough_and_each_code_works_once(password):
    secret, recovery = set_up_codes(sign_in(password), password)
    assert secret not in f"{list(Authenticator.objects.values())}"
    for given in (code(secret, 30), recovery[0]):
        client = sign_in(password)
        assert (client.answer.url, who(client)) == ("/sign-in/code/", None)
        assert client.get("/api/v1/segments/").status_code == 401
        assert client.post("/sign-in/code/").status_code == 200
        assert client.post("/sign-in/code/", {"code": given}).url == "/plans/"
        assert who(client) == "first"
        cache.clear()  # as another process would find it
        again = sign_in(password)
        assert "has been used" in again.post("/sign-in/code/", {"code": f"{given}-"}).text
        assert who(again) is None


def test_wrong_codes_lock_the_name_too(password):
    secret, _ = set_up_codes(sign_in(password), password)
    for _ in range(5):
        (client := sign_in(password)).post("/sign-in/code/", {"code": "wrong"})
    assert client.post("/sign-in/code/", {"code": code(secret, 30)}).status_code == 429
    assert who(client) is None


def test_someone_replaces_their_recovery_codes_and_turns_codes_off(password):
    _, first = set_up_codes(client := sign_in(password), password)
    assert first[0] not in client.get("/account/codes/recovery/").text
    assert client.get("/account/codes/renew/").status_code == 200
    second = re.findall(r"<li>(\d{8})", client.post("/account/codes/renew/", follow=True).text)
    assert len({*first, *second}) == 20
    assert client.get("/account/codes/stop/").status_code == 200
    client.post("/account/codes/stop/")
    assert who(sign_in(password)) == "first"


def test_an_admin_resets_codes_and_a_password_which_ends_the_sessions(password, signed_in):
    set_up_codes(client := sign_in(password), password)
    stored = Authenticator.objects.get(type="totp").data["secret"]
    admin, pk = signed_in("admin"), User.objects.get(username="first").pk
    admin.post(f"/users/{pk}/codes/")
    new = admin.post(f"/users/{pk}/password/").context["secret"]
    assert [who(client), who(sign_in(password)), who(sign_in(new))] == [None, None, "first"]
    with pytest.raises(files.UnreadableFileError):
        files.read(stored)


def test_a_role_that_needs_codes_can_do_nothing_until_they_are_set_up(password, settings):
    settings.TOTP_ROLES = ["planner"]
    client = sign_in(password)
    assert client.get("/plans/").url == "/account/"
    assert client.get("/api/v1/segments/").status_code == 403
    assert "secret" not in client.post("/account/", {"name": "a way round"}).context
    set_up_codes(client, password)
    assert client.get("/plans/").status_code == 200


def test_single_sign_on_gives_what_the_admin_granted_and_no_more(provider):
    assert "Continue with single sign-on" in Client().get("/sign-in/").text
    client = through(provider, role="admin", groups=["admin"])
    assert (who(client), client.get("/users/").status_code) == ("first", 403)
    assert who(through(provider, email="renamed@example.org")) == "first"
    assert not User.objects.get().has_usable_password()


@pytest.mark.parametrize(
    "claims",
    [
        {"email": "stranger@example.org", "preferred_username": "first"},
        {"email": "second@example.org"},  # who has a password, and was not given single sign-on
        {"email": None},
        {"email_verified": False},
        {"aud": "another"},
        {"iss": "another"},
        {"exp": 1},
    ],
)
def test_any_other_identity_is_turned_away_and_makes_no_user(chainage, provider, claims):
    chainage("add_user", "second", "--role", "admin", "--email", "second@example.org")
    client = through(provider, **claims)
    assert (who(client), User.objects.count()) == (None, 2)
    assert 'role="alert"' in client.answer.text


def test_an_unverified_address_counts_only_if_the_operator_says_so(provider, settings):
    settings.OIDC_TRUST_EMAIL = True
    assert who(through(provider, email_verified=None)) == "first"


def test_an_address_that_passes_to_someone_else_takes_no_access_along(provider, signed_in):
    assert who(through(provider)) == "first"
    assert who(through(provider, sub="2")) is None
    admin = signed_in("admin")
    through(provider, admin, "&process=connect", sub="3", email="new@example.org")
    assert who(through(provider, sub="3", email="new@example.org")) is None


@pytest.mark.parametrize("change", ["--no-active", "--no-sso", "--email=other@example.org"])
def test_taking_single_sign_on_away_ends_the_session_too(chainage, provider, change):
    client = through(provider)
    chainage("change_user", "first", change)
    assert (who(client), who(through(provider))) == (None, None)


def test_an_answer_from_the_provider_works_only_in_the_browser_that_asked(provider):
    provider.claims, other = IDENTITY, Client()
    away = Client().get("/sign-in/oidc/").url
    other.get(requests.get(away, allow_redirects=False).headers["Location"])
    assert who(other) is None


def test_a_provider_that_is_down_in_the_clear_or_not_set_is_explained(provider, settings):
    provider.stop()
    assert "did not work" in Client().get("/sign-in/oidc/", follow=True).text
    settings.OIDC_URL = provider.url.replace("http", "ftp").replace("127.0.0.1", "127.1")
    assert "must start with https" in Client().get("/sign-in/oidc/", follow=True).text
    settings.OIDC_URL = ""
    assert Client().get("/sign-in/oidc/").status_code == 404
