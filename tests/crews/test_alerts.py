from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts.models import District
from crews.models import Alert
from crews.services import escalate_overdue
from tests.listening import told

POTHOLE = ("pothole", 50, 0, 1)


def test_only_a_severe_and_likely_defect_calls_a_crew_and_only_once(camera):
    def alerts_after(kind, size_m, score):
        camera.drive([45], [(kind, 50, 0, size_m)], score=score)
        return Alert.objects.count()

    assert alerts_after("manhole", 1, 0.9) == 0
    assert alerts_after("transverse_crack", 4, 0.9) == 0
    assert alerts_after("debris", 1, 0.9) == 0  # its class is unvalidated
    assert alerts_after("pothole", 1, 0.26) == 0
    assert alerts_after("pothole", 0.2, 0.5) == 0
    assert alerts_after("pothole", 1, 0.6) == 1
    assert alerts_after("pothole", 1, 0.9) == 1


def test_the_first_crew_to_acknowledge_takes_the_alert(camera, signed_in):
    camera.drive([45], [("pothole", 50, 0, 1)])
    first, second = signed_in("crew"), signed_in("crew")
    url = f"/api/v1/alerts/{Alert.objects.get().pk}/"
    assert first.post(f"{url}acknowledge/").json()["acknowledged_by"] == first.user.username
    assert "has taken" in second.post(f"{url}acknowledge/").json()["detail"]
    assert second.get("/api/v1/alerts/?open=true").json()["results"] == []


@pytest.fixture
def url(camera):
    camera.drive([45], [POTHOLE])
    return f"alerts/{Alert.objects.get().pk}/"


def let_pass(**time):
    Alert.objects.update(escalates_at=F("escalates_at") - timedelta(**time))
    escalate_overdue()


def escalations(client):
    return sum(each["escalated"] for each in told(client))


def test_an_assigned_alert_is_its_assignees_to_take_and_resolve(url, api):
    manager, first, second = api("manager"), api("crew"), api("crew")
    first.send(f"{url}acknowledge/")
    first.send(f"{url}assign/", 403, to=second.user.username)
    assert manager.send(f"{url}assign/", to=second.user.username)["state"] == "open"
    assert (first.rows("alerts/?mine=true"), len(second.rows("alerts/?mine=true"))) == ([], 1)
    first.send(f"{url}acknowledge/", 400)
    first.send(f"{url}resolve/", 400)
    api("viewer").send(f"{url}resolve/", 403)
    for _ in range(2):  # as a phone does that lost the answer
        second.send(f"{url}acknowledge/")
        second.send(f"{url}resolve/", note="Filled")
    assert manager.rows() == []
    assert [each["resolution"] for each in manager.rows("alerts/?state=resolved")] == ["Filled"]
    changes = [each["change"] for each in told(first, "alert_changed")]
    assert changes == ["acknowledged", "assigned", "acknowledged", "resolved"]


def test_it_can_be_assigned_only_to_someone_who_could_take_it(url, api):
    manager, elsewhere = api("manager"), District.objects.exclude(name=Alert.objects.get().district)
    stranger = api("crew", elsewhere.get().name)
    for name in (stranger.user.username, api("viewer").user.username, "nobody"):
        assert "can take this alert" in manager.send(f"{url}assign/", 400, to=name)["detail"]
    stranger.send(f"{url}resolve/", 404)
    assert stranger.get(f"/{url}").status_code == 404
    assert stranger.user.username not in manager.get(f"/{url}").text


def test_an_alert_that_nobody_acknowledges_goes_to_managers_once(url, api):
    manager, crew = api("manager"), api("crew")
    let_pass(hours=5.9)
    assert escalations(manager) == 0
    let_pass(hours=0.2)
    let_pass(hours=99)
    assert (escalations(manager), escalations(crew)) == (1, 0)
    manager.send(f"{url}assign/", to=crew.user.username)
    let_pass(hours=6.1)
    assert escalations(manager) == 2


@pytest.mark.parametrize("answer", ["acknowledge", "resolve"])
def test_answering_it_stops_the_escalation(url, api, answer):
    api("crew").post(f"/{url}act/", {"action": answer})
    let_pass(hours=99)
    assert escalations(api("manager")) == 0


def test_a_resolved_alert_opens_again_only_if_later_footage_shows_the_defect(url, camera, api):
    crew = api("crew")
    crew.send(f"{url}resolve/")
    camera.drive([45], [POTHOLE])
    assert crew.rows() == []
    Alert.objects.update(resolved_at=F("resolved_at") - timedelta(days=2))
    camera.drive([45], [POTHOLE], days=0)
    assert (crew.rows()[0]["state"], Alert.objects.count()) == ("open", 1)


def test_old_footage_makes_one_digest_for_managers_and_calls_no_crew(camera, api):
    things = [POTHOLE, ("pothole", 150, 0, 1), ("transverse_crack", 250, 0, 4)]
    frames = camera.drive([45, 145, 245], days=31)
    for frame, east_m in zip(frames, (45, 145, 245), strict=True):  # batch by batch
        camera.examine([frame], [east_m], things)
    camera.drive([45, 145], things, days=32)
    manager, crew = api("manager"), api("crew")
    (digest,) = manager.rows()
    assert (digest["digest"], len(told(manager)), crew.rows(), told(crew)) == (True, 1, [], [])
    url = f"alerts/{digest['id']}/"
    first, _ = manager.rows(f"{url}findings/")
    crew.send(f"{url}call-out/", 403, defect=first["id"])
    manager.post(f"/{url}digest/", {"defect": first["id"]})
    manager.send(f"{url}call-out/", defect=first["id"])
    assert [each["defect"]["id"] for each in crew.rows()] == [first["id"]]
    assert manager.get(f"/{url}digest/").text.count("Sent to crews") == 1
    camera.drive([145], things, days=30)
    assert len(crew.rows()) == 2


def test_how_old_is_old_is_a_setting(camera, api, settings):
    settings.OLD_FOOTAGE_DAYS = 60
    camera.drive([45], [POTHOLE], days=45)
    assert len(api("crew").rows()) == 1


@pytest.mark.parametrize("path", ["/alerts/", "/api/v1/alerts/"])
def test_a_longer_list_makes_no_more_queries(url, camera, api, path):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    client, crew = api("manager"), api("crew")
    before = queries()
    camera.drive([145, 245], [("pothole", 150, 0, 1), ("pothole", 250, 0, 1)])
    camera.drive([345], [("pothole", 350, 0, 1)], days=99)
    client.send(f"{url}assign/", to=crew.user.username)
    assert (len(client.rows()), queries()) == (4, before)
