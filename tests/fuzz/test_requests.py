"""Requests made up from our OpenAPI schema and our forms. None may end in a server error."""

import random
import re
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest
import requests
import schemathesis
from bs4 import BeautifulSoup
from django.db import transaction
from hypothesis import given
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.fuzzing import AWKWARD, TIMES, Crashes, chances, runs


@pytest.fixture
def admin(chainage, camera, signed_in, table, settings):
    """Over one of everything. No worker runs, and there is nowhere to send mail or webhooks."""
    settings.WEBHOOKS, settings.EMAIL_HOST = [], ""
    camera.drive([0, 10, 20], [("pothole", 25, 0, 0.6)], score=0.95)
    chainage("import_table", "sensor", table("time,segment,strain\n2025-01-01 10:00,001,5\n"))
    chainage("plan", "--years", 2, "--budget", 100_000, "--out", "plan.csv")
    client = signed_in("admin")
    with table("segment,date,pci\n001,2024-05-01,61\n").open("rb") as file:
        client.post("/api/v1/imports/", {"kind": "condition", "file": file})
    return client


def send(client, crashes, method, url, body=b"", kind=""):
    """Gives the status, and leaves the database as it was."""
    if "%00" in url:  # the gate refuses these before Django sees them
        return 400
    with crashes.noted((method, url, body)), transaction.atomic():
        answer = client.generic(method, url, body, kind)
        transaction.set_rollback(True)
        assert answer.status_code < 500
        return answer.status_code
    return 500


def test_no_request_to_the_api_ends_in_a_server_error(admin):
    schema = schemathesis.openapi.from_dict(admin.get("/api/v1/schema/?format=json").json())
    crashes, statuses = Crashes(), []

    def attempt(case, chance):
        for name in case.path_parameters or ():
            if re.search("(id|pk)$", name) and chance.random() < 0.8:
                case.path_parameters[name] = chance.choice([1, 1, 3])
        for values in (case.query, case.body):
            if isinstance(values, dict) and values and chance.random() < 0.3:
                values[chance.choice(sorted(values))] = chance.choice(AWKWARD)
        asked = case.as_transport_kwargs(base_url="http://testserver")
        parts = ("method", "url", "params", "data", "json", "files")
        made = requests.Request(**{each: asked[each] for each in parts if each in asked}).prepare()
        kind = made.headers.get("Content-Type") or case.media_type or ""
        statuses.append(send(admin, crashes, made.method, made.path_url, made.body or b"", kind))

    operations = [each.ok() for each in schema.get_all_operations()]
    for operation in operations:
        for mode in GenerationMode:
            cases = operation.as_strategy(generation_mode=mode)
            try:
                runs(2)(given(cases, chances)(attempt))()
            except (Unsatisfiable, schemathesis.core.control.SkipTest):
                assert mode == GenerationMode.NEGATIVE  # nothing about it can be wrong
    print(f"{len(operations)} operations, {len(statuses)} requests")
    crashes.check()
    assert min(statuses.count(200), statuses.count(400)) > len(statuses) / 20


def forms_on_every_page(client):
    """Each one's method, address and fields, found by following links. A query counts as a form."""
    waiting, seen, forms = ["/", "/segments/1/"], set(), {}
    while waiting:
        place = urlsplit(url := waiting.pop())
        if fields := dict(parse_qsl(place.query)):
            forms["GET", place.path, *fields] = fields
        kind = re.sub(r"\d+", "", place.path)
        if place.netloc or kind in seen or kind.startswith(("/api/", "/static/")):
            continue
        seen.add(kind)
        if "html" not in (answer := client.get(url)).get("Content-Type", ""):
            continue
        page = BeautifulSoup(answer.content, "html.parser")
        waiting += [urljoin(url, link["href"]) for link in page.select("a[href]")]
        for form in page.select("form"):
            fields = {
                each["name"]: (each.option or each).get("value", "")
                for each in form.select("[name]:not([name=csrfmiddlewaretoken])")
            }
            method = "POST" if form.get("hx-post") else form.get("method", "get").upper()
            target = urljoin(
                url, form.get("hx-post") or form.get("hx-get") or form.get("action", "")
            )
            forms[method, urlsplit(target).path, *fields] = fields
    return [(*key[:2], fields) for key, fields in forms.items() if fields]


def test_no_form_ends_in_a_server_error(admin):
    forms, crashes = forms_on_every_page(admin), Crashes()
    chance = random.Random(None if TIMES else 0)
    for method, path, fields in forms * 2 * (TIMES or 1):
        changed = chance.sample(list(fields), min(len(fields), chance.randint(1, 2)))
        sent = urlencode(fields | {name: chance.choice(AWKWARD) for name in changed})
        if method == "GET":
            send(admin, crashes, method, f"{path}?{sent}")
        else:
            send(admin, crashes, method, path, sent, "application/x-www-form-urlencoded")
    print(f"{len(forms)} forms")
    crashes.check()
    assert len(forms) > 20
