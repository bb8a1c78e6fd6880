from itertools import product

import numpy as np
import pandas as pd
import pytest

from assets.models import Segment
from mining.geometry import grading, limits
from mining.geometry.selectors import standing_faults
from tests.samples import NETWORKS, days_ago, feature, geojson, needs_shared


@pytest.fixture
def line(chainage, tmp_path):
    """L1 has a slow track 1 and a fast track 2, from 12 km. L2's speed is unknown."""

    def track(north_m, **facts):
        return feature((0, north_m), (400, north_m), **facts, **{"from": "12+000", "to": "12+400"})

    tracks = [
        track(0, id="slow", route="L1", track="1", speed=80, district="West"),
        track(5, id="fast", route="L1", track="2", speed=160, district="West"),
        track(500, id="unknown", route="L2", track="1", district="East"),
    ]
    chainage("import_network", geojson(tmp_path / "rail.geojson", tracks), "--mode", "rail")


@pytest.fixture
def measure(line, chainage, table):
    def run(*readings, days=10, name="level", on="L1,1"):
        rows = [f"{on},{12 + at / 1000},{days_ago(days)},{value}" for at, value in readings]
        text = "\n".join([f"route,track,from,date,{name}", *rows])
        chainage("import_table", "condition", table(text))

    return run


@pytest.fixture
def alerts(line, signed_in):
    crew = signed_in("crew")
    return lambda: crew.get("/api/v1/alerts/").json()["results"]


def faults():
    rows = standing_faults(Segment.objects.all()).sort_values(["segment_id", "offset_m"])
    return [(round(row.offset_m), row.value, row.grade) for row in rows.itertuples()]


def test_each_limit_is_reached_at_its_value_and_each_band_ends_at_its_speed():
    cases = []
    for name, bands in limits.STARTING.items():
        measure, signs = {grading.TIGHT: ("gauge", [-1]), "gauge": ("gauge", [1])}.get(
            name, (name, [1, -1])
        )
        for (speed, *own), slower in zip(bands, [0] + [band[0] for band in bands], strict=False):
            for at, sign, step in product((slower + 0.1, speed), signs, range(3)):
                cases += [(measure, at, sign * own[step], step + 1)]
                cases += [(measure, at, sign * (own[step] - 0.01), step)]
    readings = pd.DataFrame(cases, columns=["measure", "speed_kmh", "value", "right"])
    assert grading.grade(readings, limits.STARTING)["grade"].tolist() == readings["right"].tolist()


def test_an_unknown_speed_takes_the_strictest_limits(measure):
    for track in ("L1,1", "L1,2", "L2,1"):
        measure((100, -16), on=track)
    assert [grade for *_, grade in faults()] == ["alert", "intervention", "immediate"]


def test_a_run_over_the_limit_is_one_fault_at_its_worst_value_with_one_alert(measure, alerts):
    run = [(at, {99: 20, 100: -30, 101: 22, 300: 15}.get(at, 1)) for at in range(400)]
    measure(*run)
    assert faults() == [(100, -30, "immediate"), (300, 15, "alert")]
    (alert,) = alerts()
    assert alert["title"].startswith("Immediate action: longitudinal level of -30 mm on L1")
    assert alert["chainage"] == "012+100"
    measure(*run)
    measure((108, 31), days=5)
    assert faults()[0] == (108, 31, "immediate")
    assert [each["id"] for each in alerts()] == [alert["id"]]


def test_a_fault_that_worsens_alerts_again_and_undo_takes_alerts_back(chainage, measure, alerts):
    def titles():
        return [each["title"].split(":")[0] for each in alerts()]

    measure((100, 20))
    measure((103, 29), days=5)
    assert titles() == ["Immediate action"]
    chainage("undo_import")
    assert titles() == ["Intervention"]
    chainage("undo_import")
    assert (titles(), faults()) == ([], [])


def test_only_a_later_reading_of_its_own_place_clears_a_fault(measure, alerts):
    measure((100, 30))
    measure((100, 1), days=20)
    measure((90, 1), (110, 1), days=5)
    measure((100, 1), days=5, name="twist")
    measure((100, 1), days=5, on="L1,2")
    assert len(alerts()) == 1
    measure((101, 1), days=4)
    assert (alerts(), faults()) == ([], [])


@pytest.mark.parametrize(
    ("work", "days", "left"),
    [
        ("12.0,12.4,Tamping", 5, ["gauge"]),
        ("12.0,12.4,fastener_renewal", 5, ["level"]),
        ("12.0,12.4,track renewal", 5, []),
        ("12.0,12.4,track renewal", 10, ["gauge", "level"]),
        ("12.2,12.4,track renewal", 5, ["gauge", "level"]),
        ("12.0,12.4,grinding", 5, ["gauge", "level"]),
    ],
)
def test_later_work_clears_the_faults_that_it_corrects(chainage, table, measure, work, days, left):
    measure((100, 30))
    measure((100, -12), name="gauge")
    text = f"route,track,from,to,treatment,date\nL1,1,{work},{days_ago(days)}"
    chainage("import_table", "work", table(text))
    assert sorted(standing_faults(Segment.objects.all())["measure"]) == left


def test_many_old_faults_share_an_alert_until_one_is_measured_again(chainage, measure, alerts):
    measure(*[(at, 30) for at in range(5, 400, 17)], days=900)
    assert ["24, of which 24 at immediate" in each["title"] for each in alerts()] == [True]
    measure((22, 31))
    assert [each["title"][:9] for each in alerts()] == ["Old track", "Immediate"]
    chainage("undo_import")
    chainage("undo_import")
    assert alerts() == []


def test_an_admin_edits_limits_and_the_track_is_regraded(measure, signed_in, work_off, alerts):
    measure((100, 12))
    admin, url = signed_in("admin"), "/field/track/limits/level/"
    bands = {"speed": [90, ""], "alert": [5, ""], "intervention": [10, ""], "immediate": [20, ""]}
    assert "must not fall" in admin.post(url, bands | {"immediate": [9, ""]}).text
    assert "above 0" in admin.post(url, bands | {"alert": ["nan", ""]}).text
    assert "three limits" in admin.post(url, bands | {"speed": [90, 200]}).text
    assert signed_in("manager").post(url, bands).status_code == 403
    assert admin.post(url, bands, follow=True).text.count("Assumed") == len(limits.STARTING) - 1
    work_off()
    assert (faults(), len(alerts())) == ([(100, 12, "intervention")], 1)
    admin.post(url, {"reset": ""})
    work_off()
    assert (faults(), alerts()) == ([], [])


def test_faults_show_by_line_track_and_point_within_districts(chainage, measure, signed_in):
    assert chainage("export", "faults", "--out", "none.geojson")["rows"] == 0
    measure((100, 30), (250, 12), on="L1,2")
    west, east = signed_in("viewer", "West"), signed_in("viewer", "East")
    for url in ("/field/track/", "/api/v1/faults/", "/api/v1/exports/faults.csv"):
        assert b"012+250" in west.get(url).getvalue()
        assert b"012+250" not in east.get(url).getvalue()
    assert "012+250" in west.get(f"/segments/{Segment.objects.get(code='fast').pk}/").text
    (fault,) = west.get("/api/v1/faults/?grade=intervention&route=l1&track=2").json()["results"]
    assert (fault["chainage"], fault["grade"], fault["limit"]) == ("012+100", "immediate", 23)
    assert len(west.get("/ogc/collections/faults/items").json()["features"]) == 2


@pytest.mark.parametrize("seed", range(10))
def test_what_stands_agrees_with_checking_every_pair_of_readings(seed):
    chance, count = np.random.default_rng(seed), 120
    at = chance.uniform(0, 300, count)
    readings = pd.DataFrame({"from_m": at, "to_m": at, "speed_kmh": 80.0}).assign(
        segment_id=chance.integers(1, 3, count),
        measure=chance.choice(["level", "twist"], count),
        date=pd.to_datetime(chance.integers(0, 4, count), unit="D"),
        value=chance.normal(0, 14, count),
    )
    graded = grading.grade(readings, limits.STARTING)
    found = grading.standing(graded, graded[:0].drop(columns="measure").assign(treatment=""))
    for (segment_id, name), lane in graded.groupby(grading.LANE):
        reach = np.where(lane["grade"] > 0, grading.SAME_FAULT_M, grading.READING_REACH_M)
        runs = []
        for row in lane[lane["grade"] > 0].sort_values("from_m").itertuples():
            if not ((lane["date"] > row.date) & (abs(lane["from_m"] - row.from_m) < reach)).any():
                if not runs or row.from_m - runs[-1][-1].from_m > grading.SAME_FAULT_M:
                    runs.append([])
                runs[-1].append(row)
        own = found[(found["segment_id"] == segment_id) & (found["measure"] == name)]
        assert own["value"].tolist() == [max((r.value for r in run), key=abs) for run in runs]


@needs_shared
def test_the_real_history_loses_no_fault_of_its_last_day(chainage, table):
    history = pd.read_csv(NETWORKS.parent / "histories/rail_ras2015/training.csv.gz")
    history = history.query("LINE_SEG_NBR == 3 and DFCT_TYPE == 'SURFACE' and TRACK_SDTK_NBR == 1")
    network = "id,route,track,from (mi),to (mi),length (mi),speed (mph)\nA,3,1,0,600,600,70"
    chainage("import_network", table(network), "--mode", "rail")
    names = {"LINE_SEG_NBR": "route", "MILEPOST": "from", "TEST_DT": "date"}
    rows = history.rename(columns=names | {"DEF_AMPLTD": "level (in)"})
    chainage("import_table", "condition", table(rows.to_csv(index=False)))
    found = standing_faults(Segment.objects.all())
    days = pd.to_datetime(rows["date"], format="%d%b%Y")
    last = rows[days == days.max()]
    for mile, inches in zip(last["from"], last["level (in)"], strict=True):
        near = found[abs(found["offset_m"] - mile * 1609.344) < 100]
        assert near["value"].abs().max() >= abs(inches) * 25.4 - 0.01
    assert 0 < len(found) < len(rows) / 2
