import io
from datetime import UTC, datetime

import numpy as np
import pandas as pd
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from assets.models import Segment
from core import files
from crews.models import Alert
from sensors import selectors
from sensors.models import Block, Day
from tests.samples import needs_shared, read_csv
from tests.sensors.feeds import REAL, at, every

CLEAN = "time,strain\n2020-05-13 10:00:00.5,12.5\n2020-05-13 10:00:01,-3\n"
START = ("--start", "13/05/2020 10:00:00.5")


@pytest.fixture
def stored(chainage, town):
    def export():
        chainage("export", "sensor", "--out", "out.csv")
        return read_csv("out.csv")

    return export


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Date;Time;Strain (µε)\n13.05.2020;10:00:00,5;12,5\n13.05.2020;10:00:01;-3\n", ()),
        ("timestamp,strain (m/m)\n1589364000500000000,1.25e-5\n1589364001000000000,-3e-6\n", ()),
        ("Time (s),strain\n0,12.5\n0.5,-3\n", START),
        ("Time (ms)\tstrain\n20000\t12.5\n20500\t-3\n", START),
        ("time,strain\n1970-01-01 00:00:00,12.5\n1970-01-01 00:00:00.5,-3\n", START),
        ("# time strain\n0.0   12.5\n0.5   -3\n", START),
        ("# a logger\n0 12.5\n0.5 -3\n", (*START, "--column", "strain=2")),
        ("0,12.5\n0.5,-3\n", (*START, "--column", "strain=2")),
    ],
)
def test_a_loggers_habits_give_the_same_readings(chainage, town, table, text, options):
    chainage("import_table", "sensor", table(CLEAN), "--segment", "001")
    again = chainage("import_table", "sensor", table(text), "--segment", "001", *options)
    assert (again["rows"], again["added"], again["changed"], again["rejected"]) == (2, 0, 0, [])


def test_seconds_need_a_start_that_is_a_time(chainage, town, table):
    command = ("import_table", "sensor", table("t,segment,strain\n0,001,1\n"))
    with pytest.raises(CommandError, match=r"Say when that was\. Use --start"):
        chainage(*command)
    with pytest.raises(CommandError, match="start 'noon' is not a date"):
        chainage(*command, "--start", "noon")


def test_one_bad_time_among_seconds_loses_only_its_row(chainage, town, table):
    file = table("t,segment,strain\n#N/A,001,1\n0,001,2\n0.5,001,3\n")
    result = chainage("import_table", "sensor", file, *START)
    assert (result["added"], result["rejected"]) == (
        2,
        [{"item": "row 2", "reason": "it has no time"}],
    )


def test_a_column_for_each_gauge_gives_a_sensor_for_each(chainage, table, stored):
    text = "time,segment,Strain 1,Strain 2 (mm/m),G7 (um/m),strain_rate\n2020-05-01,001,1,2,3,4\n"
    assert chainage("import_table", "sensor", table(text))["rows"] == 1
    assert stored()[["sensor", "strain"]].to_numpy().tolist() == [
        ["G7", 3],
        ["Strain 1", 1],
        ["Strain 2", 2000],
    ]


def test_undoing_a_correction_brings_back_the_readings_and_their_features(chainage, table, stored):
    chainage("import_table", "sensor", table(CLEAN), "--segment", "001")
    fixed = chainage(
        "import_table", "sensor", table(CLEAN.replace("12.5", "50")), "--segment", "001"
    )
    assert (fixed["added"], fixed["changed"], Day.objects.get().peak) == (0, 1, 50)
    chainage("undo_import")
    assert (stored()["strain"].tolist(), Day.objects.get().peak) == ([12.5, -3], 12.5)
    chainage("undo_import")
    assert (len(stored()), Day.objects.count(), Block.objects.count()) == (0, 0, 0)


def test_what_devices_sent_exports_and_imports_again_unchanged(chainage, device, stored):
    station = {"time": at(0), "lat": 60.5, "lon": 25.25, "rain": 2}
    device.post([station, *every(1 / 1024, [1, 2], route="A1", **{"from": 0.3, "to": 0.5})])
    assert len(stored()) == 5
    again = chainage("import_table", "sensor", "out.csv")
    assert (again["rows"], again["added"], again["changed"]) == (5, 0, 0)


def test_readings_kept_a_row_each_are_carried_over_with_their_undo(chainage, table, stored):
    before = [("assets", "0002_find_pieces_and_stations"), ("sensors", "0001_initial")]
    MigrationExecutor(connection).migrate(before)
    apps = MigrationExecutor(connection).loader.project_state(before).apps
    Import, Reading = (apps.get_model("assets", name) for name in ("Import", "Reading"))
    first, second = (
        Import.objects.create(
            kind="sensor", state="applied", revision=n, undo_files=[["assets.Reading", None]]
        )
        for n in (5, 6)
    )
    when = datetime(2020, 5, 1, 10, 0, 0, 250_000, UTC)
    Reading.objects.create(segment_id=1, time=when, strain=7, az=9.8, origin=second)
    replaced = pd.DataFrame(Reading.objects.values()).assign(strain=3.0, origin_id=first.pk)
    second.undo_files = [["assets.Reading", files.store(replaced.to_parquet())]]
    second.save()
    call_command("migrate", stdout=io.StringIO())
    assert stored()[["time", "strain", "az"]].to_numpy().tolist() == [[when.isoformat(), 7, 9.8]]
    assert selectors.structural(Segment.objects.all())["peak_strain"].tolist() == [7]
    chainage("undo_import")
    assert stored()["strain"].tolist() == [3]


@needs_shared
def test_munichs_load_tests_read_as_published_and_its_settled_support_alerts(
    chainage, town, signed_in
):
    peaks, alerts = [], []
    for file in sorted((REAL / "munich_bridge").glob("*DMS*")):
        result = chainage("import_table", "sensor", file, "--segment", "001")
        assert (result["rows"], result["rejected"]) == (72_000, [])
        strain = pd.read_csv(file).iloc[:, 1]
        peaks.append(strain.max() - strain.median())
        alerts.append(Alert.objects.count())
    assert Day.objects.get().peak == pytest.approx(max(peaks), abs=0.5)
    assert alerts == [0, 0, 1]
    assert "DMS_CN: 131.7 µm/m" in Alert.objects.get().title
    assert "DMS_CN" in signed_in("viewer").get("/segments/1/").text


@needs_shared
def test_the_train_on_lerelva_bridge_reads_as_published(chainage, town):
    file = REAL / "lerelva_rail_bridge/1603161045.txt.gz"
    options = ("--segment", "001", "--start", "2016-03-16 10:45", "--column", "strain=2,3,4")
    assert chainage("import_table", "sensor", file, *options)["added"] == 3 * 32_768
    strains = np.loadtxt(file)[:, 1:] * 1e6
    peak = np.abs(strains - np.median(strains, axis=0)).max()
    assert selectors.structural(Segment.objects.all())["peak_strain"].item() == pytest.approx(
        peak, rel=0.05
    )


def test_the_wizard_asks_when_a_recording_began_and_then_imports_it(
    signed_in, work_off, table, stored
):
    manager, file = signed_in("manager"), table("Time (s),G7 (um/m)\n0,1.5\n0.01,2\n")
    url = manager.post(
        "/data/upload/",
        {"kind": "sensor", "file": SimpleUploadedFile(file.name, file.read_bytes())},
    ).url
    work_off()
    assert "Say when that was" in manager.get(url).text
    answers = {"column.time": "Time (s)", "column.strain": "", "segment": "001"}
    for form in (answers | {"start": "2020-05-01 10:00"}, {"do": "apply"}):
        manager.post(url, form)
        work_off()
    assert stored()[["sensor", "strain"]].to_numpy().tolist() == [["G7", 1.5], ["G7", 2]]
    assert Day.objects.get().readings == 2
