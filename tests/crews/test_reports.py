from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from assets.models import Segment
from core import jobs
from crews.models import Alert
from detection import defects
from detection.models import Defect, Detection, Survey
from tests.crews.ordering import DRIVE, cards, order, post, report, segment_id, send, upload
from tests.samples import feature, geojson, photo


def test_a_report_makes_one_defect_and_one_alert_until_it_is_dismissed(town, crew, signed_in):
    first = report(crew, note="By the <b>bus stop", photo=upload(photo(1, 1)))
    assert first.json() == {"outcome": "Recorded on High Street, at 0.250 km."}
    report(signed_in("crew"), east_m=255, severity=1)
    defect, [card], manager = Defect.objects.get(), cards(crew), signed_in("manager")
    assert (defect.confirmed, defect.severity, card["title"]) == (True, 3, "Pothole on High Street")
    assert crew.get(card["photo"]["url"])["Content-Type"] == "image/jpeg"
    assert "By the &lt;b&gt;bus stop" in manager.get(f"/defects/{defect.pk}/").text
    assert manager.get("/api/v1/defects/queue/").json()["waiting"] == 0
    for each in defect.field_reports.all():
        manager.post(f"/defects/reports/{each.pk}/dismiss/")
    assert (Defect.objects.get().state, cards(crew)) == ("dismissed", [])


def test_a_report_joins_what_the_camera_saw_and_outlasts_a_survey_that_misses_it(camera, crew):
    camera.drive(DRIVE, [("pothole", 100, 0, 0.2)], days=9)
    yesterday = timezone.now() - timedelta(days=1)
    report(crew, east_m=103, at=yesterday)
    report(crew, east_m=120, at=yesterday)
    assert [(d.severity, bool(d.frame)) for d in Defect.objects.order_by("pk")] == [
        (3, True),
        (3, False),
    ]
    camera.drive(DRIVE, days=0)
    assert list(Defect.objects.order_by("pk").values_list("state", flat=True)) == ["gone", "open"]


def test_a_report_that_waited_while_its_defect_was_repaired_does_not_bring_it_back(pothole, crew):
    seen_at = timezone.now()
    send(crew, "close", alert=Alert.objects.get().pk)
    report(crew, east_m=101, at=seen_at)
    assert (Defect.objects.get().state, cards(crew)) == ("repaired", [])
    report(crew, east_m=101)
    assert (Defect.objects.count(), len(cards(crew))) == (2, 1)


def test_a_report_is_placed_by_words_when_its_position_will_not_do(town, crew):
    assert "within 30 m" in report(crew, north_m=100).json()["detail"]
    assert "001, 002" in report(crew, where="High Street").json()["detail"]
    assert "matches" in report(crew, where="Nowhere").json()["detail"]
    assert "0.700 km" in report(crew, north_m=100, where="A1 0.7").json()["outcome"]
    assert "Back Row" in report(crew, where="Back Row").json()["outcome"]


@pytest.fixture
def tracks(chainage, tmp_path):
    lines = [feature((0, y), (300, y), id=f"t{y}", route="L1", track=str(y)) for y in (1, 5)]
    chainage("import_network", geojson(tmp_path / "rail.geojson", lines), "--mode", "rail")


def test_a_reported_break_is_severe_and_only_its_own_repair_closes_it(tracks, crew, planner):
    said = report(crew, north_m=1, kind="rail_break", severity=1, track="5").json()["outcome"]
    assert "track 5" in said and Defect.objects.get().severity == 3
    job = order(planner, segment_id=segment_id("t5"), treatment="rail_replacement")
    post(crew, f"{job['id']}/close/")
    assert Defect.objects.get().state == "open"


def test_a_suppressed_suspected_break_shows_its_own_box(tracks, signed_in):
    day, segment = timezone.localdate(), Segment.objects.get(code="t1")
    frame = Survey.objects.create(mode="rail").frames.create(
        date=day, width=9, height=9, segment=segment, offset_m=100
    )
    box = Detection(frame=frame, kind="rail_break", score=0.6, void="on a joint")
    box.box = [0.4, 0.4, 0.6, 0.6]
    with jobs.run_here(), transaction.atomic():
        defects.announce_sightings(defects.record([frame], [box]))
    [card] = cards(signed_in("manager"))
    assert Defect.objects.get().state == "suppressed"
    assert card["photo"]["boxes"] == [{"box": box.box, "label": "Rail break"}]
