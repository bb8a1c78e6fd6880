from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from django.apps import apps

from assets.models import Segment
from core import jobs
from detection.models import Coverage, Defect, Detection, Frame, Survey
from detection.vision.card import Card, Recipe
from mining import selectors
from mining.models import Estimate, Look
from mining.services import estimate_condition
from mining.spatial import condition
from tests.samples import days_ago, feature, geojson, read_csv
from tests.sightings import vehicle_at


@pytest.mark.parametrize("seed", range(3))
def test_coverage_is_the_union_of_what_was_seen(camera, seed):
    for easts_m in np.random.default_rng(seed).integers(20, 380, (4, 8)):
        camera.drive(easts_m.tolist())
    centimetres = {
        at
        for each in Coverage.objects.all()
        for at in range(round(100 * each.from_m), round(100 * each.to_m))
    }
    assert Estimate.objects.get().coverage == pytest.approx(len(centimetres) / 40_000, abs=1e-4)


def test_surveying_both_lanes_does_not_double_the_density(camera):
    camera.drive(range(30, 200, 4), [("alligator_crack", 90, 1.75, 2)], side_m=1.75)
    Segment.objects.update(width_m=10)
    one_lane = Estimate.objects.get().score
    camera.drive(range(213, 43, -4), [("alligator_crack", 90, -1.75, 2)], side_m=1.75)
    assert Defect.objects.count() == 2
    assert Estimate.objects.get().score == pytest.approx(one_lane, abs=1)


@pytest.mark.parametrize("seed", range(10))
def test_more_damage_never_scores_better(seed):
    chance = np.random.default_rng(seed)
    less = pd.DataFrame(chance.lognormal(-1, 2, (50, 4)), columns=list(condition.CURVES)[:4])
    more = less + chance.lognormal(-1, 2, (50, 4)) * chance.integers(0, 2, (50, 4))
    better, worse = (condition.score(condition.deducts(each)) for each in (less, more))
    assert ((worse >= 0) & (worse <= better) & (better <= 90)).all()


def test_a_worked_example_and_markings_do_not_count():
    densities = pd.DataFrame({"pothole": [1], "transverse_crack": [5], "faded_marking": [50]})
    assert condition.score(condition.deducts(densities)).tolist() == [100 - 10 - 42 - 22 / 2]


def rates(kind):
    rows = selectors.distress(Segment.objects.all())
    return rows[rows["kind"] == kind]


def test_surveying_a_street_twice_does_not_double_its_distress(camera):
    things = [("pothole", 90, 0, 0.5), ("pothole", 150, 0, 0.5)]
    camera.drive(range(30, 220, 4), things)
    once = rates("pothole")
    camera.drive(range(31, 219, 4), things)
    twice, seen_km = rates("pothole"), Estimate.objects.get().coverage * 0.4
    assert once["count_per_km"].tolist() == pytest.approx([2 / seen_km], rel=1e-4)
    assert twice["count_per_km"].tolist() == pytest.approx([2 / seen_km], rel=1e-4)
    assert twice["per_km"].tolist() == pytest.approx([1 / seen_km], rel=0.1)


def test_what_was_seen_and_clean_is_zero_and_what_was_not_seen_has_no_row(camera):
    assert rates("pothole").empty
    camera.drive(range(30, 220, 4))
    rows = selectors.distress(Segment.objects.all())
    assert set(rows["segment_id"]) == {Segment.objects.get(code="001").pk}
    assert (len(rows), rows["per_km"].max(), rows["count_per_km"].max()) == (4, 0, 0)


def test_road_under_snow_was_not_observed_once_the_snow_is_believed(camera):
    frames = camera.drive(range(20, 380, 4), [("pothole", 60, 0, 0.5)])
    before = Estimate.objects.get()
    under_snow = {"kind": "snow", "score": 0.9, "x1": 0, "y1": 0.5, "x2": 1, "y2": 1}
    for frame in frames[45:]:
        Detection.objects.create(frame=frame, void="unvalidated", **under_snow)
    estimate_condition([before.segment_id])
    assert Estimate.objects.get().coverage == before.coverage

    Detection.objects.filter(kind="snow").update(decision="accepted")
    estimate_condition([before.segment_id])
    after = Estimate.objects.get()
    assert after.coverage == pytest.approx(before.coverage - 180 / 400, abs=0.01)
    assert after.score < before.score and after.noise > before.noise


@pytest.mark.parametrize(
    ("vehicles", "every_m", "seen"),
    [
        ([vehicle_at(3.6, 9)], 10, 1),  # parked clear of the lane
        ([vehicle_at(0, 9)], 4, 1),  # the road before it is seen, frame after frame
        ([vehicle_at(0, 9)], 10, 0.8),
        ([vehicle_at(0, 9)] * 2, 10, 0.8),
        ([vehicle_at(0, 2, 2.5)], 4, 0),  # a lorry in a queue
    ],
)
@pytest.mark.parametrize("direction", [1, -1])
def test_road_behind_a_vehicle_was_not_observed(camera, vehicles, every_m, seen, direction):
    camera.drive(range(200, 780, every_m)[::direction], vehicles=vehicles)
    covered = Estimate.objects.filter(segment__code="001").values_list("coverage", flat=True)
    assert 2 * sum(covered) == pytest.approx(seen, abs=0.08)


def test_coverage_is_kept_for_each_direction(camera):
    camera.drive(range(20, 210, 4))
    camera.drive(range(390, 290, -4))
    own = Estimate.objects.get()
    assert (own.forward, own.backward, own.coverage) == pytest.approx((0.5, 0.27, 0.77), abs=0.01)


def test_the_explanation_adds_up_to_the_score(chainage, camera, signed_in):
    camera.drive(range(20, 200, 4), [("pothole", 60, 0, 0.5), ("alligator_crack", 120, 0, 3)])
    client = signed_in("viewer")
    (own,) = client.get("/api/v1/estimates/?segment=001").json()["results"]
    worst, other = own["workings"]
    assert (worst["kind"], worst["counted"]) == ("alligator_crack", worst["deduct"])
    assert other["counted"] == pytest.approx(other["deduct"] / 2, abs=0.1)
    lost = own["unseen_deduct"] + worst["counted"] + other["counted"]
    assert own["score"] == pytest.approx(100 - lost, abs=0.1)
    chainage("export", "estimates", "--out", "out.csv")
    row = read_csv("out.csv").iloc[0]
    assert row[["score", "unseen", "pothole", "alligator_crack"]].sum() == pytest.approx(
        100, abs=0.1
    )
    page = client.get(f"/segments/{Estimate.objects.get().segment_id}/").text
    assert "Taken off 100 for" in page and "Along A1" in page
    assert signed_in("viewer", "East").get("/api/v1/estimates/").json()["results"] == []


def test_an_edited_curve_scores_segments_again(camera, signed_in, work_off):
    camera.drive(range(20, 200, 4), [("pothole", 60, 0, 0.5)])
    before, client, url = (
        Estimate.objects.get(),
        signed_in("manager"),
        "/api/v1/deduct-curves/pothole/",
    )
    density = before.workings[0]["density"]

    def put(densities, deducts, who=client):
        return who.put(url, {"densities": densities, "deducts": deducts}, "application/json")

    assert put([1], [5], signed_in("planner")).status_code == 403
    for bad in (
        ([], []),
        ([1, 2], [5]),
        ([1, 1], [5, 6]),
        ([1, 2], [9, 5]),
        ([1], [101]),
        (["nan"], [1]),
    ):
        assert put(*bad).status_code == 400, bad
    assert put([2 * density, 0], [80, 0]).json()["deducts"] == [80]
    work_off()
    assert Estimate.objects.get().score == pytest.approx(100 - 10 - 40, abs=0.2)

    client.post("/analysis/curves/pothole/", {"density": ["1e-6", ""], "deduct": ["25", ""]})
    half_typed = {"density": ["1", "2"], "deduct": ["25", ""]}
    assert (
        "Each point needs" in client.post("/analysis/curves/pothole/", half_typed, follow=True).text
    )
    work_off()
    assert Estimate.objects.get().score == 100 - 10 - 25
    client.delete(url)
    work_off()
    assert Estimate.objects.get().score == before.score


def test_rail_findings_count_per_km_and_reach_the_plan(chainage, tmp_path, monkeypatch):
    figures = {"classes": {"defective_fastener": {"precision": 0.9, "recall": 0.6}}}
    cards = {"rail": Card([], Recipe(), 0, validation=figures)}
    monkeypatch.setattr("mining.services.card_in_use", cards.get)
    track = geojson(tmp_path / "rail.geojson", [feature((0, 0), (200, 0), id="T", width=9)])
    chainage("import_network", track, "--mode", "rail")
    place = {"segment": Segment.objects.get(), "date": days_ago(1)}
    frame = Frame.objects.create(survey=Survey.objects.create(mode="rail"), **place)
    for direction in (1, -1):
        Coverage.objects.create(frame=frame, direction=direction, from_m=0, to_m=150, **place)
    box = {"x1": 0, "y1": 0, "x2": 1, "y2": 1, "score": 1, "size": 1, "best_of_day": True}
    for kind in ("defective_fastener", "defective_fastener", "pothole"):
        Detection.objects.create(frame=frame, kind=kind, **box, **place)
    with jobs.run_here():
        jobs.announce("sightings changed", segment_ids=[place["segment"].pk])

    (working,) = Estimate.objects.get().workings
    assert (working["count"], working["correction"], working["density"]) == (2, 1.5, 20)
    assert Estimate.objects.get().score == pytest.approx(100 - 10 - 15)
    assert rates("defective_fastener")["count_per_km"].tolist() == pytest.approx([2 / 0.15])
    chainage("forecast", "--years", 1, "--out", "out.csv")
    assert read_csv("out.csv")["degradation"][0] == pytest.approx(0.25, abs=0.05)

    Detection.objects.create(frame=frame, kind="fishplate_failure", **box, **place)
    with jobs.run_here():
        jobs.announce("sightings changed", segment_ids=[place["segment"].pk])
    chainage("plan", "--years", 5, "--budget", 5_000_000, "--out", "plan.csv")
    assert set(read_csv("plan.csv")["segment"]) == {"T"}


def test_estimates_from_before_looks_were_kept_get_them(chainage, camera):
    camera.drive(range(20, 200, 4), [("pothole", 60, 0, 0.5)])
    Look.objects.all().delete()
    import_module("mining.migrations.0004_score_again").score_again(apps, None)
    chainage("analyse", "totals", "--attribute", "pothole", "--by", "network", "--out", "out.csv")
    assert read_csv("out.csv")["total"].tolist() == [1]
