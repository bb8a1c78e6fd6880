import io
from contextlib import suppress
from datetime import timedelta

import pandas as pd
import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction
from django.test import Client
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.audit import trail
from accounts.models import AuditEntry, District
from tests.samples import days_ago, read_csv
from tests.sensors.feeds import every

SECRET = "hunter2-hunter2"
EDITS = {
    "any": ["UPDATE accounts_auditentry SET who = 'nobody'", "DELETE FROM accounts_auditentry"],
    "sqlite": ["REPLACE INTO accounts_auditentry SELECT * FROM accounts_auditentry"],
    "postgresql": ["TRUNCATE accounts_auditentry"],
}


def latest(*fields):
    return AuditEntry.objects.values_list(*fields).latest("pk")


def by_token(client):
    return Client(headers={"Authorization": f"Bearer {client.token}"})


def test_a_change_on_a_page_says_who_did_what_from_where(signed_in):
    admin, viewer = signed_in("admin"), signed_in("viewer")
    url, asked = f"/users/{viewer.user.pk}/", {"role": "crew", "active": "on"}
    admin.post(url, asked, REMOTE_ADDR="192.0.2.7")
    assert latest("who", "address", "via", "kind", "target", "outcome") == (
        *("admin0", "192.0.2.7", "page", "change", url, "done"),
    )
    assert latest("summary", "given") == (
        "Changed viewer1: role from viewer to crew.",
        '{"role": "crew", "active": "on"}',
    )
    assert "accounts_user" in latest("tables")[0].split()


def test_what_is_refused_or_changes_nothing_is_not_called_done(signed_in):
    admin, viewer = signed_in("admin"), signed_in("viewer")
    viewer.post("/users/districts/", {"name": "North"})
    assert latest("who", "outcome") == ("viewer1", "refused")
    admin.post(f"/users/{admin.user.pk}/", {"role": "crew"})  # written, then rolled back
    assert latest("who", "outcome", "tables") == ("admin0", "refused", "")
    admin.post("/users/", {"role": "crew"})
    assert latest("outcome") == ("unchanged",)


def test_a_change_through_the_api_names_its_token_and_what_it_made(town, signed_in):
    asked = {"years": 2, "budget": 1000}
    plan = by_token(signed_in("planner")).post("/api/v1/plans/", asked, "application/json").json()
    assert latest("who", "token", "via", "summary", "given") == (
        *("planner0", "First token", "api", f"id {plan['id']}", '{"years": 2, "budget": 1000}'),
    )


def test_a_download_is_recorded_and_a_look_is_not(town, signed_in):
    viewer = signed_in("viewer")
    viewer.get("/api/v1/exports/segments.csv?mode=road")
    for url in ("/", "/api/v1/segments/"):
        viewer.get(url)
    assert latest("who", "kind", "summary", "given") == (
        *("viewer0", "export", "segments.csv", '{"mode": "road"}'),
    )


def test_a_stream_of_readings_or_a_programs_reads_make_one_entry_an_hour(
    town, signed_in, monkeypatch
):
    device, gis, now = by_token(signed_in("device")), by_token(signed_in("viewer")), timezone.now()
    for minutes in (0, 1, 62):
        monkeypatch.setattr(timezone, "now", lambda m=minutes: now + timedelta(minutes=m))
        device.post("/api/v1/readings/", every(1, [minutes]), "application/json")
        gis.get("/ogc/collections/segments/items")
    entries = AuditEntry.objects.filter(via="api").order_by("pk").values_list("who", "kind")
    assert list(entries) == [("device0", "change"), ("viewer1", "export")] * 2


def test_commands_are_recorded_as_they_start_and_end(chainage, town, table):
    ratings = table(f"segment,date,pci\n001,{days_ago(9)},50")
    chainage("import_table", "condition", ratings)
    assert "assets_inspection" in latest("tables")[0] and ratings.name in latest("given")[0]
    chainage("export", "segments", "--out", "all.csv")
    with pytest.raises(CommandError):
        chainage("change_user", "nobody")
    assert "no user" in latest("summary")[0] and latest("who")[0].endswith(" (system)")
    chainage("audit", "--out", "trail.csv")
    assert read_csv("trail.csv")[["action", "kind", "outcome"]].to_numpy().tolist()[-5:-1] == [
        ["export", "export", "started"],
        ["export", "export", "done"],
        ["change_user", "change", "started"],
        ["change_user", "change", "failed"],
    ]


def test_sign_ins_are_recorded_and_no_secret_is(chainage, monkeypatch):
    added, admin = chainage("add_user", "first", "--role", "admin"), Client()
    for password in (SECRET, added["password"]):
        admin.post("/sign-in/", {"username": "first", "password": password})
    new = dict.fromkeys(("new_password1", "new_password2"), SECRET)
    assert admin.post("/password/", {"old_password": added["password"], **new}).status_code == 302
    made = [
        admin.post("/account/", {"name": "QGIS"}).context["secret"],
        admin.post("/users/", {"name": "second", "role": "crew"}).context["secret"],
    ]
    admin.post("/sign-out/")
    monkeypatch.setattr("getpass.getpass", lambda prompt: SECRET)
    call_command("changepassword", "first", stdout=io.StringIO())
    assert latest("action", "outcome") == ("changepassword", "done")
    sign_ins = AuditEntry.objects.filter(kind="sign-in", who="first").order_by("pk")
    assert list(sign_ins.values_list("action", "outcome")) == [
        *(("sign in", "refused"), ("sign in", "done"), ("sign out", "done")),
    ]
    everything = str(list(AuditEntry.objects.values()))
    assert not [s for s in (SECRET, added["password"], added["token"], *made) if s in everything]


@pytest.mark.parametrize(
    "values",
    [
        {"broker": f"mqtts://first:{SECRET}@example.org:8883"},
        {"to": f"postgres://first:a/@{SECRET}@example.org/roads"},
        {"hooks": [{"url": f"https://example.org/services/{SECRET}?key={SECRET}"}]},
        {"nested": {"api_key": SECRET}, "passphrase": SECRET, "host": "example.org"},
    ],
)
def test_a_secret_is_kept_out_wherever_it_is_given(chainage, values):
    trail.record(who="first", given=values)
    assert SECRET not in latest("given")[0] and "example.org" in latest("given")[0]


def test_any_text_can_be_recorded(chainage):
    text = st.text(st.characters(exclude_categories=()) | st.just("\0"))
    values = st.recursive(text | st.floats(), lambda v: st.lists(v) | st.dictionaries(text, v))

    @settings(max_examples=30, derandomize=True, deadline=None, database=None)
    @given(text, st.dictionaries(text, values, max_size=3))
    def record(summary, asked):
        before = AuditEntry.objects.count()
        trail.record(who="first", summary=summary, given=asked)
        assert AuditEntry.objects.count() == before + 1

    record()


def test_the_database_refuses_to_change_the_trail(signed_in):
    signed_in("admin").post("/users/districts/", {"name": "North"})
    before = list(AuditEntry.objects.order_by("pk").values())
    for statement in (*EDITS["any"], *EDITS[connection.vendor]):
        with pytest.raises(DatabaseError, match="cannot be changed"), connection.cursor() as cursor:
            cursor.execute(statement)
    with suppress(RuntimeError), transaction.atomic():
        call_command("flush", interactive=False, inhibit_post_migrate=True)
        left = District.objects.count(), list(AuditEntry.objects.order_by("pk").values())
        raise RuntimeError  # so that later tests have the rows that migrations made
    assert left == (0, before) and before


def test_the_page_its_export_and_the_api_filter_alike(signed_in):
    admin, other = signed_in("admin"), signed_in("admin")
    for client, name in ((admin, "<b>North"), (other, "North-east"), (admin, "South")):
        client.post("/users/districts/", {"name": name}, follow=True)
    query = f"?who=admin0&kind=change&text=north&since={timezone.localdate()}"
    page = admin.get(f"/users/audit/{query}").text
    assert "Added &lt;b&gt;North." in page and "South" not in page and "North-east" not in page
    exported = pd.read_csv(io.BytesIO(admin.get(f"/users/audit.csv{query}").getvalue()))
    listed = admin.get(f"/api/v1/audit/{query}").json()["results"]
    assert [*exported["summary"]] == [each["summary"] for each in listed] == ["Added <b>North."]
    assert latest("kind", "summary") == ("export", "audit.csv")
    assert admin.get("/users/audit.xlsx").status_code == 200
    assert "Enter a valid date" in admin.get("/users/audit/?since=soon").text
