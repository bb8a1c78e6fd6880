from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import District
from assets.models import Segment
from core import jobs
from crews import forecasts, rules
from crews.models import Alert, Rule
from crews.tasks import start_the_day
from sensors.models import Device
from tests.listening import told
from tests.samples import days_ago
from tests.sensors.feeds import Feed, every

POTHOLE, SMALLER = ("pothole", 50, 0, 1), ("pothole", 50, 0, 0.4)
YESTERDAY_S = 39 * 86_400


@pytest.fixture
def admin(town, api):
    client = api("admin")
    client.add = lambda **rule: client.send("alert-rules/", 201, name="Ours", **rule)
    return client


def hours_left():
    left = (each.due_at - timezone.now() for each in Alert.objects.order_by("pk"))
    return [round(each / timedelta(hours=1)) for each in left]


def rate(chainage, table, days=1, **scores):
    rows = "".join(f"{code[1:]},{days_ago(days)},{pci}\n" for code, pci in scores.items())
    chainage("import_table", "condition", table(f"segment,date,pci\n{rows}"))


def test_of_the_rules_that_cover_a_defect_the_soonest_gives_its_deadline(admin, camera):
    Segment.objects.filter(code="001").update(category="Arterial")
    here = Segment.objects.get(code="001").district
    elsewhere = District.objects.exclude(pk=here.pk).get().pk
    for other in ({"mode": "rail"}, {"district": elsewhere}, {"categories": "local"}):
        admin.add(kind="pothole", due_hours=1, **other)
    for other in ({"active": False}, {"least_score": 0.9}, {"least_p_failed": 0.5}):
        admin.add(kind="pothole", due_hours=2, **other)
    admin.add(kind="debris", due_hours=3)
    admin.add(categories="motorway, arterial", district=here.pk, mode="road", due_hours=6)
    camera.drive([45], [POTHOLE])
    assert hours_left() == [6]
    assert [(each["district"], each["rule"]) for each in admin.rows()] == [(here.name, "Ours")]


def test_a_defect_on_a_failed_segment_can_be_more_urgent(admin, camera, chainage, table):
    admin.add(least_p_failed=0.5, due_hours=3)
    rate(chainage, table, s001=10)
    camera.drive([45], [POTHOLE], days=0)
    assert hours_left() == [3]


def test_a_defect_that_worsens_keeps_its_alert_and_is_due_sooner(admin, camera):
    medium = next(each for each in admin.rows("alert-rules/") if each["name"] == "Medium pothole")
    admin.send(f"alert-rules/{medium['id']}/", method="patch", active=True)
    camera.drive([45], [SMALLER], days=3)
    assert hours_left() == [8 * 7 * 24]
    camera.drive([45], [POTHOLE], days=2)
    camera.drive([45], [SMALLER], days=1)
    assert (hours_left(), len(told(admin))) == ([24], 1)
    assert Alert.objects.get().escalates_at < timezone.now() + timedelta(hours=6)


def test_deleted_rules_stay_deleted_and_their_alerts_stay(admin, camera):
    camera.drive([45], [POTHOLE])
    for rule in admin.rows("alert-rules/"):
        admin.send(f"alert-rules/{rule['id']}/", 204, "delete")
    camera.drive([45, 145], [POTHOLE, ("pothole", 150, 0, 1)])
    assert (admin.rows("alert-rules/"), len(admin.rows())) == ([], 1)


def test_an_alert_commits_with_its_finding_and_needs_no_worker(camera, monkeypatch):
    monkeypatch.setattr(jobs, "run_here", transaction.atomic)
    camera.drive([45], [POTHOLE])
    assert hours_left() == [24]


def test_a_failed_segment_alerts_once_until_it_is_mended(admin, chainage, table, work_off):
    rate(chainage, table, 5, s004=10)
    assert admin.rows() == []
    admin.add(source="forecast", least_p_failed=0.9, due_hours=100)
    work_off()
    start_the_day()
    work_off()
    assert [each["title"] for each in told(admin)] == [
        f"{name} has a 100% chance of having failed" for name in ("Back Row", "Mill Lane")
    ]
    chainage("import_table", "work", table(f"segment,date,treatment\n004,{days_ago(3)},rebuild\n"))
    rate(chainage, table, 2, s004=98)
    assert [each["title"][:9] for each in admin.rows()] == ["Mill Lane"]


def test_failed_segments_past_a_districts_share_wait_their_turn(
    admin, chainage, table, monkeypatch
):
    monkeypatch.setattr(forecasts, "MOST_PER_DISTRICT", 1)
    admin.add(source="forecast", least_p_failed=0.5, due_hours=100)
    rate(chainage, table, s001=10, s002=5)
    forecasts.check()
    worst, _ = admin.rows()  # and Mill Lane, in the other district
    admin.send(f"alerts/{worst['id']}/resolve/")
    forecasts.check()
    assert [each.segment.code for each in Alert.objects.order_by("pk")] == ["002", "003", "001"]


def test_a_reading_over_a_rules_limit_alerts_until_it_is_corrected(admin, signed_in, work_off):
    admin.add(source="sensor", quantity="strain", limit=100, due_hours=5)
    device = Feed(signed_in, work_off)
    device.post(every(1, [0, 0, 90], start_s=YESTERDAY_S))
    device.post(every(1, [0, 0, 120], start_s=YESTERDAY_S, quantity="temperature"))
    device.post(every(1, [0, 0, 120]))  # forty days ago
    assert admin.rows() == []
    device.post(every(1, [0, 120], start_s=YESTERDAY_S + 3))
    assert "Strain over its limit" in admin.rows()[0]["title"]
    device.post(every(1, [5000], start_s=YESTERDAY_S + 5))  # abnormal as well
    assert hours_left() == [5]
    device.post(every(1, [0, 0], start_s=YESTERDAY_S + 4))
    assert admin.rows() == []


def test_a_dead_sensor_on_a_live_device_alerts_until_it_is_heard(town, signed_in, work_off):
    device, clock = Feed(signed_in, work_off), iter(range(99))

    def report(*names, after_s=300, silent=False):
        Device.objects.update(heard_at=timezone.now() - timedelta(seconds=after_s), silent=silent)
        places = [{"segment": "001", "sensor": name} for name in names]
        device.post([every(1, [1], start_s=next(clock), **place)[0] for place in places])
        return [each["title"].partition(" of ")[0] for each in device.alerts()]

    assert report("a", "b") == report("a", "b") == report("a") == report("a") == []
    assert report("a", after_s=400) == []  # three of the device's own pauses have yet to pass
    assert report("a") == report("a") == ["Sensor b"]
    assert report("a", "b") == []
    assert report("b", after_s=86_400, silent=True) == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"due_hours": 0},
        {"due_hours": "nan"},
        {"due_hours": 1e30},
        {"escalate_hours": 9},
        {"kind": "manhole"},
        {"source": "forecast"},
        {"source": "sensor", "limit": 5},
        {"source": "sensor", "quantity": "strain", "limit": "inf"},
    ],
)
def test_a_rule_that_makes_no_sense_is_refused(admin, wrong):
    given = {"name": "Ours", "source": "defect", "due_hours": 2, "least_severity": 3, **wrong}
    admin.send("alert-rules/", 400, **given)
    assert "notice error" in admin.post("/alerts/rules/new/", given | {"least_score": 35}).text
    assert rules.every().count() == len(rules.STARTING)


def test_the_page_takes_percentages_and_the_agencys_units(admin, settings):
    settings.US_UNITS = True
    given = {"name": "<b>Span</b>", "source": "sensor", "quantity": "deflection", "limit": 0.5}
    given |= {"least_severity": 3, "least_score": 40, "due_hours": 48, "active": "on"}
    listed = admin.post("/alerts/rules/new/", given, follow=True).text
    rule = Rule.objects.get(source="sensor")
    assert (rule.limit, rule.least_score) == (pytest.approx(12.7), 0.4)
    assert "reaches 0.5 in" in listed and "2 days" in listed and "<b>Span" not in listed
    page = admin.get(f"/alerts/rules/{rule.pk}/").text
    assert 'value="0.5"' in page and 'value="40.0"' in page
    admin.post(f"/alerts/rules/{rule.pk}/", {"delete": ""})
    assert not Rule.objects.filter(source="sensor").exists()


def test_only_an_admin_of_the_whole_network_sees_rules_and_deliveries(town, api):
    paths = ("/alerts/rules/", "/alerts/deliveries/")
    paths += ("/api/v1/alert-rules/", "/api/v1/alert-deliveries/")
    for client in (api("manager"), api("crew"), api("admin", "East")):
        assert {ask(path).status_code for path in paths for ask in (client.get, client.post)} == {
            403
        }
