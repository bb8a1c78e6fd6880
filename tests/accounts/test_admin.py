from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import District, Token, User
from accounts.services import add_user


def status(token, path="/api/v1/segments/"):
    return Client(headers={"Authorization": f"Bearer {token}"}).get(path).status_code


def test_an_admin_adds_a_person_who_can_then_sign_in(town, signed_in):
    east = District.objects.get(name="East").pk
    given = {"name": "first", "role": "crew", "email": "first@example.org", "districts": east}
    page = signed_in("admin").post("/users/", given)
    assert "no-store" in page["Cache-Control"]
    signed = Client().post("/sign-in/", {"username": "first", "password": page.context["secret"]})
    first = User.objects.get(username="first")
    assert (signed.url, first.email, first.district_ids) == ("/", "first@example.org", (east,))
    assert not first.token_set.exists()


def test_a_new_device_gets_a_token_and_no_password(signed_in):
    token = signed_in("admin").post("/users/", {"name": "van", "role": "device"}).context["secret"]
    assert status(token) == 403
    assert not User.objects.get(username="van").has_usable_password()


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"name": "first"}, "already exists"),
        ({"name": "a b"}, "valid username"),
        ({"email": "nonsense"}, "valid email"),
        ({"role": "owner"}, "valid choice"),
        ({"sso": "on"}, "with an e-mail address"),
        ({"sso": "on", "email": "FIRST@example.org"}, "Someone else signs in as"),
    ],
)
def test_a_bad_new_user_is_explained(signed_in, given, reason):
    add_user("first", "crew", email="first@example.org", sso=True)
    assert (
        reason
        in signed_in("admin").post("/users/", {"name": "second", "role": "crew"} | given).text
    )
    assert User.objects.count() == 2


def test_add_user_explains_a_taken_name_or_unknown_district(chainage, town):
    chainage("add_user", "one", "--role", "crew", "--district", "west")
    with pytest.raises(CommandError, match="already exists"):
        chainage("add_user", "one", "--role", "admin")
    with pytest.raises(CommandError, match="East, West"):
        chainage("add_user", "two", "--role", "crew", "--district", "North")
    assert User.objects.count() == 1


def test_an_admin_grants_roles_but_changes_only_their_own_address(signed_in):
    admin, viewer = signed_in("admin"), signed_in("viewer")
    for client in (admin, viewer):
        admin.post(f"/users/{client.user.pk}/", {"role": "planner", "active": "on"})
    admin.post(f"/users/{admin.user.pk}/", {"role": "admin", "active": "on", "email": "a@b.org"})
    users = User.objects.order_by("pk").values_list("role", "email")
    assert list(users) == [("admin", "a@b.org"), ("planner", "")]


def test_change_user_changes_only_what_it_is_asked_to(chainage, town):
    first = chainage("add_user", "first", "--role", "crew", "--district", "West")["token"]
    changed = chainage("change_user", "first", "--role", "planner")["changed"]
    assert (changed, status(first)) == ("Changed first: role from crew to planner.", 200)
    result = chainage("change_user", "first", "--all-districts", "--reset", "tokens")
    assert result["changed"] == "Changed first: districts from West to all."
    assert (status(first), status(result["token"])) == (401, 200)
    with pytest.raises(CommandError, match="no user 'second'"):
        chainage("change_user", "second", "--reset", "lock")


@pytest.mark.parametrize("end", ["revoked", "expired", "switched off"])
def test_a_token_is_kept_as_a_hash_and_works_until_it_is(signed_in, end):
    admin, viewer = signed_in("admin"), signed_in("viewer")
    given = {"user": viewer.user.pk, "name": "QGIS", "days": 30}
    secret = admin.post("/users/tokens/", given).context["secret"]
    token = Token.objects.filter(name="QGIS")
    assert secret not in f"{token.values()[0]}{admin.get('/users/tokens/').text}"
    assert (token.get().last_used_at, status(secret)) == (None, 200)
    assert timezone.now() - token.get().last_used_at < timedelta(minutes=1)
    if end == "revoked":
        admin.post(f"/users/tokens/{token.get().pk}/revoke/")
    elif end == "expired":
        token.update(expires_at=token.get().expires_at - timedelta(30))
    else:
        admin.post(f"/users/{viewer.user.pk}/", {"role": "viewer"})
    assert (status(secret), status(secret, "/ogc/")) == (401, 401)
    assert status(viewer.token) == (401 if end == "switched off" else 200)


def test_people_make_and_revoke_their_own_tokens_only(signed_in):
    one, other = signed_in("viewer"), signed_in("admin")
    secret = one.post("/account/", {"name": "script", "user": other.user.pk}).context["secret"]
    assert (status(secret), status(secret, "/api/v1/audit/")) == (200, 403)
    for token in Token.objects.all():
        one.post(f"/account/tokens/{token.pk}/revoke/")
    assert (status(secret), status(other.token)) == (401, 200)


def test_a_renamed_district_keeps_its_segments_and_users(town, signed_in):
    admin, east = signed_in("admin"), signed_in("viewer", "East")
    url = f"/users/districts/{east.user.district_ids[0]}/"
    assert "already a district" in admin.post(url, {"name": "WEST"}, follow=True).text
    admin.post(url, {"name": "Harbour"})
    rows = admin.post("/users/districts/", {"name": "North"}, follow=True).context["rows"]
    assert [(each.name, count) for each, count, _ in rows][:2] == [("Harbour", 2), ("North", 0)]
    assert [each["district"] for each in east.get("/api/v1/segments/").json()["results"]] == [
        "Harbour"
    ] * 2


@pytest.mark.parametrize("page", ["", "roles/", "districts/", "tokens/", "audit/"])
def test_admin_pages_make_a_fixed_number_of_queries(town, signed_in, page):
    admin, counts = signed_in("admin"), []
    admin.get(f"/users/{page}")  # which fills the caches
    for name in ("North", "South"):
        District.objects.create(name=name)
        signed_in("crew", name, "East")
        with CaptureQueriesContext(connection) as queries:
            assert admin.get(f"/users/{page}").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
