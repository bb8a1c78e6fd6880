from datetime import date

import numpy as np
import pytest
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from assets.models import Segment
from core import jobs
from crews.checks import ESCALATE_AFTER
from crews.models import Alert
from crews.services import escalate_overdue
from detection import defects, review
from detection.classes import CLASSES
from detection.findings import boxes_of
from detection.models import Detection, Frame, Survey
from detection.vision.boxes import Findings
from detection.vision.card import Card, Recipe
from detection.vision.rules import USUAL
from tests.listening import told
from tests.samples import days_ago, feature, geojson


@pytest.fixture
def see(chainage, tmp_path):
    tracks = [
        feature((0, 0), (300, 0), id="w", route="L1", district="West"),
        feature((0, 900), (300, 900), id="e", route="L2", district="East"),
    ]
    chainage("import_network", geojson(tmp_path / "rail.geojson", tracks), "--mode", "rail")

    def run(kind, *, validated=False, days=3):
        card = Card(CLASSES["rail"], Recipe(), 0, unvalidated=[] if validated else [kind])
        frame = Frame.objects.create(
            survey=Survey.objects.create(mode="rail"),
            date=date.fromisoformat(days_ago(days)),
            width=9,
            height=9,
            segment=Segment.objects.get(code="w"),
            offset_m=100,
        )
        found = Findings(
            np.array([[0.4, 0.4, 0.6, 0.6]]), np.array([0.6]), np.array([card.classes.index(kind)])
        )
        with jobs.run_here(), transaction.atomic():
            boxes = boxes_of(frame, found, card, USUAL)
            defects.announce_sightings(defects.record([frame], boxes))

    return run


def listed(client):
    return [each["title"] for each in client.get("/api/v1/alerts/?open=true").json()["results"]]


def heard(client):
    return [each["escalated"] for each in told(client)]


def let_time_pass():
    Alert.objects.update(escalates_at=F("escalates_at") - ESCALATE_AFTER)
    escalate_overdue()


@pytest.mark.parametrize(("kind", "validated"), [("rail_break", 0), ("fishplate_failure", 1)])
def test_even_a_void_suspect_calls_its_reviewers_and_no_crew(see, signed_in, kind, validated):
    see(kind, validated=validated)
    see(kind, validated=validated)
    assert all(box.void for box in Detection.objects.all())
    manager = signed_in("manager", "West")
    assert [title.partition(" on ")[2] for title in listed(manager)] == [
        "L1: unconfirmed, check now"
    ]
    assert heard(manager) == [False]
    for other in (signed_in("crew"), signed_in("viewer"), signed_in("manager", "East")):
        assert (listed(other), heard(other)) == ([], [])


def test_lesser_rail_defects_wait_for_the_plan(see):
    see("defective_fastener", validated=True)
    assert not Alert.objects.exists()


def test_a_validated_break_calls_a_crew_as_well(see, signed_in):
    see("rail_break", validated=True)
    assert listed(signed_in("crew")) == ["Rail break on L1"]
    assert len(listed(signed_in("manager"))) == 2


def test_a_call_that_nobody_takes_goes_to_the_admins_once(see, signed_in):
    see("rail_break")
    admin, manager = signed_in("admin"), signed_in("manager")
    escalate_overdue()
    assert heard(admin) == [False]
    let_time_pass()
    escalate_overdue()
    assert (heard(admin), heard(manager)) == ([False, True], [False])
    assert "Escalated" in admin.get("/alerts/").text


@pytest.mark.parametrize("url", ["/api/v1/alerts/{}/acknowledge/", "/alerts/{}/act/"])
def test_a_reviewer_who_takes_it_stops_the_escalation(see, signed_in, url):
    see("rail_break")
    url, manager = url.format(Alert.objects.get().pk), signed_in("manager")
    assert signed_in("crew").post(url).status_code in (403, 404)
    manager.post(url, {"action": "acknowledge"})
    let_time_pass()
    alert = Alert.objects.get()
    assert (alert.acknowledged_by, alert.escalated_at) == (manager.user, None)


def test_confirming_it_hands_it_to_a_crew(see, signed_in):
    see("rail_break")
    manager = signed_in("manager")
    with jobs.run_here():
        review.decide(Detection.objects.get(), "accepted", by=manager.user)
    assert listed(manager) == listed(signed_in("crew")) == ["Rail break on L1"]


def test_rejecting_it_ends_it_until_it_is_seen_another_day(see, signed_in):
    see("rail_break")
    manager = signed_in("manager")
    manager.post(f"/api/v1/alerts/{Alert.objects.get().pk}/acknowledge/")
    with jobs.run_here():
        review.decide(Detection.objects.get(), "rejected", by=manager.user)
    let_time_pass()
    assert manager.get("/api/v1/alerts/").json()["results"] == []
    see("rail_break", days=1)
    assert (len(listed(manager)), heard(manager)) == (1, [False, False])
    assert Alert.objects.get().due_at > timezone.now()
