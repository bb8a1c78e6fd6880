from datetime import date

import numpy as np
import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from assets.models import Segment
from crews.models import Alert
from detection.models import Coverage, Defect, Detection, Frame, Survey
from detection.vision.ground import PRESETS, guessed
from mining.models import Estimate
from mining.services import estimate_condition
from tests.samples import days_ago, drive, photo, read_csv
from tests.sightings import box_round, vehicle_at

PAST = range(30, 62, 2)


def test_a_pothole_in_five_frames_and_again_next_month_is_one_defect(camera, signed_in):
    camera.drive(PAST, [("pothole", 50, 0.5, 0.4)], days=31)
    assert Detection.objects.count() >= 5
    later = camera.drive(PAST, [("pothole", 50, 0.5, 0.7)], error_m=4)
    defect = Defect.objects.get()
    assert (str(defect.first_seen), str(defect.last_seen)) == (days_ago(31), days_ago(1))
    assert (defect.size, defect.growth) == pytest.approx((0.7, 0.3), abs=0.02)
    assert defect.frame == later[8]  # from 4 m, the nearest that shows it whole
    assert (defect.severity, Alert.objects.count()) == (3, 1)
    client = signed_in("viewer")
    history = client.get(f"/api/v1/findings/?defect={defect.pk}&best_of_day=true").json()["results"]
    assert [each["size"] for each in history] == pytest.approx([0.4, 0.7], abs=0.02)
    assert f"+{defect.growth:.2f} m" in client.get(f"/defects/{defect.pk}/").text


def test_the_real_detector_sees_one_pothole_from_several_frames(chainage, town, tmp_path):
    for days in (31, 1):
        (folder := tmp_path / str(days)).mkdir()
        for at, east_m in enumerate(np.arange(45, 47.1, 0.5)):
            content = photo(
                east_m, 0, [("pothole", 0.3, 50 - east_m)], seconds=at, days=days, seed=5
            )
            (folder / f"{at}.jpg").write_bytes(content)
        chainage("survey", folder, "--camera", "windscreen")
    defect = Defect.objects.get(kind="pothole")
    assert defect.detections.count() >= 6
    assert (defect.offset_m, defect.approximate) == (pytest.approx(50, abs=1), False)


def test_neighbours_stay_apart(camera):
    things = [("pothole", 50, 0, 0.4), ("pothole", 53, 0, 0.4), ("pothole", 50, 2, 0.4)]
    camera.drive(PAST, [*things, ("transverse_crack", 50, 0, 0.4)])
    places = Defect.objects.order_by("kind", "offset_m").values_list("offset_m", flat=True)
    assert list(places) == pytest.approx([50, 50, 53, 50], abs=0.2)


def test_driving_back_finds_the_same_defect_and_not_the_other_lanes(camera):
    middle, south, north = (
        ("pothole", at, side, 0.4) for at, side in ((50, 0), (90, 1.75), (90, -1.75))
    )
    camera.drive(range(30, 110, 4), [middle, south], side_m=1.75)
    camera.drive(range(110, 30, -4), [middle, north], side_m=1.75)
    assert sorted(round(each.offset_m) for each in Defect.objects.all()) == [50, 90, 90]


def test_a_defect_just_past_a_segments_end_is_one_defect_on_the_next(camera):
    camera.drive(range(390, 420, 3), [("pothole", 407, 0, 0.5)])
    defect = Defect.objects.get()
    assert (defect.segment.code, defect.offset_m) == ("002", pytest.approx(7, abs=0.2))
    assert defect.detections.count() == 4


def test_coverage_says_which_metres_were_seen_and_when(camera, chainage, signed_in):
    camera.drive([20, 30, 100], days=40)
    camera.drive([395])
    camera.drive([210, 200])
    chainage("export", "coverage", "--out", "seen.csv")
    seen = read_csv("seen.csv").round().to_numpy().tolist()
    assert seen == [
        ["001", days_ago(40), 1, 22, 45],
        ["001", days_ago(40), 1, 102, 115],
        ["001", days_ago(1), -1, 185, 208],
        ["001", days_ago(1), 1, 397, 400],
        ["002", days_ago(1), 1, 0, 10],
    ]
    assert not Estimate.objects.filter(segment__code="002").exists()  # a glimpse is no survey
    assert signed_in("viewer").get("/map/layers/surveyed/0").json()["figures"][1][1] == "24%"


@pytest.mark.parametrize(
    ("easts_m", "state"),
    [
        (PAST, "gone"),
        ([42], "open"),  # one look
        (range(60, 90, 2), "open"),  # never looked there
        (range(70, 30, -2), "open"),  # from the other lane
    ],
)
def test_only_a_clear_miss_proposes_a_repair(camera, easts_m, state):
    camera.drive(PAST, [("pothole", 50, 0, 0.4)], days=31)
    camera.drive(easts_m)
    assert Defect.objects.get().state == state


@pytest.mark.parametrize(("right_m", "state"), [(0, "open"), (3, "gone")])
def test_a_defect_behind_a_vehicle_is_not_taken_for_repaired(camera, right_m, state):
    camera.drive(PAST, [("pothole", 50, 0, 0.4)], days=31)
    camera.drive(PAST, vehicles=[vehicle_at(right_m, 4)])
    assert Defect.objects.get().state == state


def test_a_faint_trace_or_a_later_sighting_keeps_a_defect_open(camera):
    pothole = [("pothole", 50, 0, 0.4)]
    camera.drive(PAST, pothole, days=60)
    camera.drive(PAST, pothole, days=40, score=0.15)
    assert Defect.objects.get().state == "open"
    camera.drive(PAST, days=20)
    assert Defect.objects.get().state == "gone"
    camera.drive(PAST, pothole)
    assert Defect.objects.get().state == "open"


@pytest.mark.parametrize("seed", range(5))
def test_surveys_in_any_order_give_the_same_defect(camera, seed):
    drives = [(90, 0.3), (60, 0.5), (30, 0.7), (1, None)]
    for at in np.random.default_rng(seed).permutation(4):
        days, size_m = drives[at]
        camera.drive(PAST[3:10], [("pothole", 50, 0, size_m)] * bool(size_m), days=days)
    defect = Defect.objects.get()
    assert (defect.state, str(defect.first_seen)) == ("gone", days_ago(90))
    assert (defect.size, defect.growth) == pytest.approx((0.7, 0.2), abs=0.02)


@pytest.mark.parametrize("preset", PRESETS, ids=lambda each: each.name)
def test_a_profile_recovers_place_and_size(preset):
    chance = np.random.default_rng(0)
    near_m, far_m = preset.in_view_m(0.6)
    for _ in range(20):
        right, ahead = chance.uniform(-0.5, 0.5), chance.uniform(near_m + 0.4, far_m - 0.4)
        found = preset.footprints(np.array([box_round(right, ahead, 0.6, preset, 0.6)]), 0.6)
        measured = (found.right_m[0], found.ahead_m[0], found.length_m[0], found.width_m[0])
        assert measured == pytest.approx((right, ahead, 0.6, 0.6), abs=0.05)


def test_with_no_profile_road_in_the_sky_means_that_the_camera_points_down():
    box = np.array([[0.45, 0.2, 0.55, 0.3]])
    assert guessed(box).footprints(box, aspect=1).width_m[0] < 0.5


def test_setting_a_profile_measures_the_survey_again(chainage, town, tmp_path, signed_in, work_off):
    chainage("survey", drive(tmp_path / "day", range(20, 180, 20), ["pothole"]))
    standing = Defect.objects.filter(kind="pothole", state="open").order_by("offset_m")
    before, client = [each.size for each in standing.all()], signed_in("manager")
    url = f"/surveys/{Survey.objects.get().pk}/camera/"
    profile = {"height_m": 2.6, "field_of_view": 60, "horizon": 0.45, "bonnet": 1, "yaw": 0}
    assert "is a preset" in client.post(url, profile | {"name": "Roof"}).text
    assert client.post(url, profile | {"name": "Van 2"}).status_code == 302
    work_off()
    assert [each.size for each in standing.all()] == pytest.approx(2 * np.array(before), abs=0.03)
    assert not standing.filter(approximate=True).exists()
    assert chainage("survey", drive(tmp_path / "next", [500]), "--camera", "van 2")["placed"] == 1


def test_defects_stored_before_histories_keep_their_photos_and_scores(town):
    old = [("detection", "0001_initial")]
    apps = MigrationExecutor(connection).migrate(old).apps
    make = {
        n: apps.get_model("detection", n).objects.create
        for n in ("Survey", "Frame", "Defect", "Detection")
    }
    day, place = (
        date(2025, 5, 1),
        {"segment_id": Segment.objects.get(code="001").pk, "lat": 60.2, "lon": 24.9},
    )
    frame = make["Frame"](survey=make["Survey"](), state="examined", date=day, offset_m=45, **place)
    sizes = {
        "right_m": 0,
        "offset_m": 50,
        "size": 0.7,
        "severity": 3,
        "first_seen": day,
        "last_seen": day,
    }
    defect = make["Defect"](frame=frame, kind="pothole", score=0.6, **sizes, **place)
    make["Detection"](frame=frame, defect=defect, kind="pothole", score=0.6, x1=0, y1=0, x2=1, y2=1)
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())

    assert Frame.objects.get().own_lat == 60.2
    assert list(Coverage.objects.values_list("from_m", "to_m")) == [(47, 60)]
    estimate_condition([place["segment_id"]])
    assert Estimate.objects.get().deducts["pothole"] > 20
