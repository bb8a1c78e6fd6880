"""Requests made up from our OpenAPI schema, valid and not. None may end in a server error."""

import re

import pytest
import requests
import schemathesis
from django.db import transaction
from hypothesis import given
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.fuzzing import AWKWARD, Crashes, chances, runs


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
