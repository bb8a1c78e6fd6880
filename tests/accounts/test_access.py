import base64

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from accounts.roles import Role
from assets.models import Import, Segment
from crews.models import Alert
from detection.models import Defect, Detection, Frame, Survey
from tests.samples import drive
from twin.models.plans import Plan

PEOPLE = {"admin", "manager", "planner", "crew", "viewer"}
MANAGERS, PLANNERS, CREWS = ({"admin", role} for role in ("manager", "planner", "crew"))
OPEN = {"sign-in", "health", "sign-out", "password"}
# Every route that is not here is read-only, and for all people.
WRITERS = {
    **dict.fromkeys(["upload", "import", "scales", "api-imports-list"], MANAGERS),
    **{f"api-imports-{each}": MANAGERS for each in ("detail", "check", "apply", "undo")},
    **{f"api-surveys-{each}": MANAGERS for each in ("list", "photos", "submit", "cancel")},
    **dict.fromkeys(["api-surveys-files", "api-surveys-chunk", "run-survey", "camera"], MANAGERS),
    **dict.fromkeys(["review", "labels", "api-defects-repair"], MANAGERS),
    **{f"api-findings-{each}": MANAGERS for each in ("list", "decide", "undo")},
    **dict.fromkeys(["activate-detector", "upload-detector", "fusion"], frozenset({"admin"})),
    **dict.fromkeys(["calibrate", "backtest", "review-drift"], frozenset({"admin"})),
    **dict.fromkeys(["api-calibrations-list", "api-backtests-list"], frozenset({"admin"})),
    **dict.fromkeys(["save-curve", "api-curve"], MANAGERS),
    **dict.fromkeys(["sensor-limit", "device-patience"], MANAGERS),
    **dict.fromkeys(["api-channels-detail", "api-devices-detail"], MANAGERS),
    **{f"api-{each}-list": MANAGERS for each in ("channels", "devices")},
    **dict.fromkeys(["api-readings", "api-edge"], frozenset({"admin", "device"})),
    **dict.fromkeys(["new-plan", "act-on-plan", "assumptions", "api-assumptions"], PLANNERS),
    **{f"api-plans-{each}": PLANNERS for each in ("list", "again", "scenarios", "approve")},
    **dict.fromkeys(["acknowledge", "api-alerts-acknowledge"], CREWS),
    **dict.fromkeys(["save-track-limits"], frozenset({"admin"})),
}
READERS = {
    name: WRITERS[name]
    for name in WRITERS
    if "import" in name or name in ("scales", "camera", "review", "labels", "fusion")
} | {"new-plan": PLANNERS}
NAMES = {
    "layer": "condition",
    "in-view": "condition",
    "api-export": "segments",
    "analysis-results": "totals",
}


def routes(patterns=None):
    for each in patterns or get_resolver().url_patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns)
        elif not each.lookup_str.startswith(
            ("allauth", "accounts.views", "accounts.signin", "accounts.audit")
        ):
            given = {"name": NAMES.get(each.name, "segments"), "extension": "csv", "version": "v"}
            given |= {"model": "road"}
            arguments = {key: given.get(key, 999) for key in each.pattern.regex.groupindex}
            yield each.name, reverse(each.name, kwargs=arguments)


@pytest.mark.parametrize("role", Role.values)
def test_every_route_admits_only_the_roles_that_it_should(town, signed_in, role):
    client, seen = signed_in(role), set()
    for name, url in routes():
        seen.add(name)
        if name in OPEN:
            continue
        status = client.get(url).status_code
        assert status in (200, 403, 404, 405) or name == "labels", name
        if status != 405:
            assert (status != 403) == (role in READERS.get(name, PEOPLE)), name
        status = client.post(url).status_code
        if name in WRITERS:
            assert (status != 403) == (role in WRITERS[name]), name
        elif url.startswith(("/api/", "/ogc/")):
            assert status in (403, 405), name
    assert seen >= WRITERS.keys()


def test_strangers_are_sent_to_sign_in_but_the_api_refuses_outright(town):
    for name, url in routes():
        for client in (Client(), Client(headers={"Authorization": "Bearer wrong"})):
            response = client.get(url)
            if url.startswith(("/api/", "/ogc/")):
                assert response.status_code == 401, name
            elif name not in ("sign-in", "health", "sign-out"):
                assert response.url.startswith("/sign-in/"), name


def test_a_user_limited_to_a_district_learns_nothing_of_the_rest(
    chainage, town, signed_in, tmp_path
):
    chainage("survey", drive(tmp_path / "west", range(20, 180, 20), ["pothole"]))
    chainage("plan", "--years", 2, "--budget", 10**6, "--out", "plan.csv")
    east, anywhere = signed_in("admin", "East"), signed_in("admin")
    west = Segment.objects.get(code="001").pk
    frame, defect, alert, survey, plan, record = (
        model.objects.order_by("pk")[0].pk for model in (Frame, Defect, Alert, Survey, Plan, Import)
    )
    hidden = [
        f"/segments/{west}/",
        f"/photos/{frame}.jpg",
        f"/surveys/{survey}/",
        f"/surveys/{survey}/camera/",
        f"/defects/{defect}/",
        f"/api/v1/defects/{defect}/review/",
        f"/api/v1/findings/{Detection.objects.first().pk}/",
        f"/plans/{plan}/",
    ]
    hidden += [f"/data/imports/{record}/", "/users/", f"/ogc/collections/segments/items/{west}"]
    hidden += [
        f"/api/v1/{path}"
        for path in (f"segments/{west}/", f"segments/{west}/forecast/", f"defects/{defect}/")
        + (f"alerts/{alert}/", f"plans/{plan}/schedule.csv/", f"surveys/{survey}/", "imports/")
    ]
    for url in hidden:
        assert anywhere.get(url).status_code == 200, url
        assert east.get(url).status_code in (403, 404), url

    lists = [
        "segments/",
        "inspections/",
        "defects/",
        "defects/queue/",
        "alerts/",
        "segments/search/?q=High",
    ]
    lists += [
        f"exports/{name}.csv" for name in ("segments", "frames", "defects", "coverage", "condition")
    ]
    for url in [f"/api/v1/{path}" for path in lists] + ["/ogc/collections/segments/items"]:
        for client, sees in ((anywhere, True), (east, False)):
            text = client.get(url).getvalue().decode()
            assert any(f"{a}001{b}" in text for a, b in ('""', ",,", "\n,")) == sees, url
    assert east.get("/api/v1/findings/").json()["results"] == []
    drawn = {"frame": frame, "kind": "pothole", "box": [0.1, 0.7, 0.2, 0.8]}
    assert east.post("/api/v1/findings/", drawn, "application/json").status_code == 404
    assert anywhere.post("/api/v1/findings/", drawn, "application/json").status_code == 201
    assert east.get("/review/labels.zip").status_code == 302
    assert "High Street" not in east.get("/field/").text
    layer = east.get("/map/layers/work/0").json()
    assert (len(base64.b64decode(layer["values"])), layer["figures"][1]) == (2, ["Works", "1"])
    wider = anywhere.get("/map/layers/work/0").json()["version"]
    assert east.get(f"/map/tiles/{wider}/0/0/0").status_code == 404
