import shutil

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError
from scipy.spatial.transform import Rotation

from assets.models import Segment
from assets.registry import registered
from detection.models import Defect
from sensors import recordings, selectors
from sensors.models import Jolt
from sensors.motion.card import Card
from sensors.motion.events import find_events
from sensors.motion.labelled import Outcomes
from sensors.motion.signals import GRAVITY, Recording
from tests.samples import needs_shared, read_csv, spot
from tests.sensors.feeds import REAL, START


def upward(seconds, *potholes_at):
    """Each axle drops, strikes the far edge, and bounces."""
    total = 0.1 * np.sin(37 * seconds)
    for since in (seconds - at - lag for at in potholes_at for lag in (0, 0.55)):
        total -= 3 * np.exp(-(((since + 0.1) / 0.045) ** 2))
        total += 5 * np.exp(-((since / 0.05) ** 2)) + 1.5 * np.exp(-(((since - 0.12) / 0.07) ** 2))
        total -= 1.2 * np.exp(-(((since - 0.32) / 0.08) ** 2))
    return total


def drive(*potholes_at, metres_per_s=10):
    """East along High Street for a minute, with a fix each second."""
    seconds = np.arange(0, 60, 0.02)
    fixes = pd.DataFrame([spot(20 + metres_per_s * s, 2) for s in range(60)], range(0, 3000, 50))
    table = pd.DataFrame(
        {"time": START.timestamp() + seconds, "az": GRAVITY + upward(seconds, *potholes_at)}
    )
    return table.join(fixes.set_axis(["lon", "lat"], axis=1)).assign(sensor="van")


@pytest.mark.parametrize("seed", range(4))
def test_a_jolt_is_the_same_whatever_the_mounting_rate_and_unit(seed):
    def events(rate_hz, direction):
        seconds = np.arange(0, 30, 1 / rate_hz)
        values = (GRAVITY + upward(seconds, 12))[:, None] * direction
        return find_events(Recording(seconds, values), *recordings.model())

    (plain,) = events(50, [1])
    turned = Rotation.random(random_state=seed).apply([0, 0, 1]) / (GRAVITY if seed % 2 else 1)
    (other,) = events(100 * (seed + 1), turned)
    assert (plain.kind, other.kind) == ("pothole", "pothole")
    assert other.score == pytest.approx(plain.score, abs=0.1)
    assert other.start < 12 < other.end


def test_detect_reads_a_folder_with_short_untimed_and_broken_files(chainage, tmp_path):
    (folder := tmp_path / "in").mkdir()
    drive(12, 40).to_csv(folder / "drive.csv", index=False)
    short = GRAVITY + upward(np.arange(0, 1.1, 0.01), 0.25)
    pd.DataFrame({"acc_z": short}).to_csv(folder / "short.csv", index=False)
    (folder / "notes.txt").write_text("nothing,here\n1,2\n")
    (folder / "one.csv").write_text("acc_z\n9.8\n")
    result = chainage("detect", folder, "--mode", "motion", "--rate", 100, "--out", "out.csv")
    assert (result["files"], [each["item"] for each in result["rejected"]]) == (3, ["notes.txt"])
    found = read_csv("out.csv")
    assert list(found)[:5] == ["file", "start", "end", "class", "score"]
    assert found["file"].tolist() == ["drive.csv", "drive.csv", "short.csv"]
    assert set(found["class"]) == {"pothole"}
    assert ((found["start"] < [12, 40, 0.25]) & (found["end"] > [12, 40, 0.25])).all()
    with pytest.raises(CommandError, match="needs a column for az"):
        chainage("detect", folder / "notes.txt", "--mode", "motion", "--out", "out.csv")


def test_a_drive_puts_jolts_on_segments_until_it_is_undone(chainage, town, signed_in):
    drive(18, 50).to_csv("drive.csv", index=False)  # the first is where Mill Lane crosses
    assert chainage("import_table", "sensor", "drive.csv")["rejected"] == []
    viewer = signed_in("viewer")
    jolts = viewer.get("/api/v1/jolts/?kind=pothole").json()["results"]
    assert [jolt["segment"] for jolt in jolts] == ["001", "002"]
    assert [jolt["offset_m"] for jolt in jolts] == pytest.approx([200, 120], abs=7)
    evidence = registered().evidence["jolt"](Segment.objects.filter(code="002"))
    assert evidence[["kind", "date"]].to_numpy().tolist() == [
        ["pothole", pd.Timestamp(START.date())]
    ]
    assert "Felt like" in viewer.get("/segments/2/").text
    assert viewer.get("/map/layers/jolts/0").json()["figures"][1] == ["Pothole jolts", "2"]
    assert len(viewer.get("/ogc/collections/jolts/items").json()["features"]) == 2
    assert signed_in("viewer", "East").get("/api/v1/jolts/").json()["results"] == []
    assert selectors.structural(Segment.objects.all()).empty
    chainage("undo_import")
    assert not Jolt.objects.exists()


def test_a_jolt_cut_in_two_by_batches_that_come_in_any_order_is_found_once(device):
    rows = drive(30).ffill()
    for part in (rows[1510:], rows[:1510], rows[1400:1600]):
        device.post(part.to_dict("list"))
    assert list(Jolt.objects.values_list("kind", "segment__code")) == [("pothole", "001")]


def test_an_accelerometer_that_stays_put_gives_vibration_and_no_potholes(device):
    device.post(drive(30, metres_per_s=0).ffill().to_dict("list"))
    device.post(drive(30)[["time", "az"]].assign(segment="002").to_dict("list"))
    assert not Jolt.objects.exists()
    assert selectors.structural(Segment.objects.all())["segment_id"].tolist() == [1, 2]


def test_a_jolt_raises_the_score_of_a_pothole_that_the_camera_saw(chainage, camera):
    camera.drive([190, 194], [("pothole", 200, 0, 0.8)], days=41, score=0.3)
    drive(18).to_csv("drive.csv", index=False)
    chainage("import_table", "sensor", "drive.csv")
    defect = Defect.objects.get()
    assert (defect.score > 0.4, defect.support) == (True, {"jolt": Jolt.objects.get().score})


def test_each_press_is_matched_to_one_finding():
    near = np.array([[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 0]], bool)
    figures = Outcomes([], [(np.array([0.9, 0.8, 0.2, 0.7]), near)]).on_trips(0.5)
    assert (figures["precision"], figures["recall"]) == (0.3333, 0.3333)


def test_a_model_trained_here_takes_over_from_the_shipped_one(chainage, tmp_path):
    chance, seconds = np.random.default_rng(0), np.arange(0, 2, 0.02)
    for name, sign in (("potholes", -1), ("regular_road", 1)):
        (folder := tmp_path / "data" / name).mkdir(parents=True)
        for at in range(12):
            values = GRAVITY + sign * upward(seconds, chance.uniform(0.6, 0.9))
            pd.DataFrame({"acc_z": values}).to_csv(folder / f"{at}.csv", index=False)
    assert chainage("evaluate", "motion", "data")["events"]["f1"] == 0
    assert chainage("train", "motion", "data", "--steps", 25)["events"]["f1"] == 1
    assert chainage("evaluate", "motion", "data", "--all")["events"]["count"] == 24
    assert Card.beside(recordings.weights_in_use()).trained_on == {"pothole": 9, "apt": 9}
    shutil.rmtree(recordings.own_weights().parent)


@needs_shared
def test_detect_meets_its_card_on_the_held_out_chihuahua_events(chainage, tmp_path):
    (folder := tmp_path / "in").mkdir()
    for kind in (REAL / "chihuahua_events").iterdir():
        for file in sorted(kind.glob("*.csv"))[::5]:
            values = pd.read_csv(file)["acc_z"]
            start = max(min((values - values.median()).abs().argmax() - 32, len(values) - 64), 0)
            values[start : start + 64].to_csv(folder / f"{kind.name}-{file.name}", index=False)
    assert chainage("detect", folder, "--mode", "motion", "--out", "out.csv")["files"] == 85
    found = read_csv("out.csv").query("`class` == 'pothole'")["file"]
    f1 = 2 * found.str.startswith("potholes").sum() / (len(found) + 17)
    assert f1 == pytest.approx(
        Card.beside(recordings.SHIPPED).validation["events"]["f1"], abs=0.001
    )
    assert f1 >= 0.7


@needs_shared
def test_a_phones_units_are_told_from_its_values(chainage, tmp_path):
    trip = pd.read_csv(file := REAL / "pittsburgh_potholes/trip5_sensors.csv.gz")
    line = ", ".join(
        f"{x} {y}" for x, y in trip[["longitude", "latitude"]].drop_duplicates().to_numpy()
    )
    pd.DataFrame({"id": ["lap"], "wkt": [f"LINESTRING ({line})"]}).to_csv("lap.csv", index=False)
    chainage("import_network", "lap.csv", "--crs", "EPSG:4326")
    assert chainage("import_table", "sensor", file)["rejected"] == []
    chainage("export", "sensor", "--out", "out.csv")
    stored = read_csv("out.csv")
    assert stored["speed"].max() == pytest.approx(trip["speed"].max() * 3.6)
    assert stored["ay"].mean() == pytest.approx(trip["accelerometerY"].mean() * GRAVITY, rel=1e-3)
    chainage("detect", file, "--mode", "motion", "--out", "out.csv")
    assert Jolt.objects.count() == pytest.approx(len(read_csv("out.csv")), abs=2)
