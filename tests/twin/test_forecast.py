import pytest
from django.core.management import CommandError

from tests.samples import days_ago, read_csv
from twin.models.states import State

CHANCES = ["p_healthy", "p_degraded", "p_failed"]


@pytest.fixture
def forecast(chainage, town):
    def run(*options):
        chainage("forecast", "--out", "forecast.csv", *options)
        return read_csv("forecast.csv").set_index("segment")

    return run


def test_every_segment_has_a_row_a_year_and_the_unknown_stay_unknown(forecast):
    table = forecast("--years", 30)
    assert list(table)[:7] == ["date", "degradation", "low", "high", *CHANCES]
    assert table.groupby("segment").size().tolist() == [31] * 4
    assert table.loc["004", "degradation"].isna().all()
    known = table.dropna()
    assert known[CHANCES].sum(axis=1).tolist() == pytest.approx([1] * 93, abs=1e-9)
    assert known[CHANCES].min(axis=None) >= 0
    assert known.eval("0 <= low <= degradation <= high <= 1").all()
    assert (known.groupby("segment")[["degradation", "p_failed"]].diff().dropna() >= 0).all(
        axis=None
    )


def test_a_past_date_uses_only_the_records_up_to_it(chainage, forecast, table):
    chainage(
        "import_table", "work", table(f"segment,date,treatment\n003,{days_ago(1)},Reconstructed\n")
    )
    assert forecast("--at", days_ago(365 * 4)).loc["003", "degradation"] == 0.8
    assert forecast("--at", days_ago(365 * 5))["degradation"].isna().all()
    assert forecast("--years", 0).loc["003", "p_healthy"] == 1


def test_a_segment_is_as_bad_as_its_worst_measure_which_is_not_capped(chainage, forecast, table):
    chainage("import_table", "condition", table(f"segment,date,iri\n001,{days_ago(0)},7\n"))
    row = forecast("--years", 0, "--measure", "iri").loc["001"]
    assert (row["degradation"], row["value"]) == (1, pytest.approx(7, abs=0.01))
    assert row["value_low"] < 7 < row["value_high"]
    row = forecast("--years", 0, "--measure", "pci").loc["001"]
    assert row["value_low"] < row["value"] < 78
    with pytest.raises(CommandError, match="no measure 'bumps'"):
        forecast("--measure", "bumps")


@pytest.mark.parametrize(
    ("work", "left"),
    [("0,0.4,Mill & Overlay", 0.25), ("0,0.2,Reconstruction", 0.5), ("0.1,,Rebuild", 1)]
    + [("0,0.4,Pothole patching", 1), ("0,0.4,Spot reconstruction", 1)],
)
def test_work_improves_the_share_that_was_treated(chainage, forecast, table, work, left):
    before = forecast("--years", 0).loc["001", "degradation"]
    chainage(
        "import_table", "work", table(f"route,from,to,treatment,date\nA1,{work},{days_ago(0)}\n")
    )
    assert forecast("--years", 0).loc["001", "degradation"] == pytest.approx(
        before * left, abs=1e-3
    )


def test_heavier_traffic_speeds_the_forecast(chainage, forecast, table):
    before = forecast("--years", 0).loc["001", "degradation"]
    chainage("import_table", "traffic", table("segment,date,aadt\n001,2020,20000\n"))
    assert forecast("--years", 0).loc["001", "degradation"] > before + 0.03


def test_late_records_give_the_same_state_as_records_in_order(chainage, town, table):
    rows = [f"004,{days_ago(days)},{pci}" for days, pci in ((2000, 90), (1200, 75), (300, 55))]

    def state_after(order):
        for at in order:
            chainage("import_table", "condition", table(f"segment,date,pci\n{rows[at]}\n"))
        state = (
            State.objects.filter(segment__code="004").values("level", "drive", "level_var").get()
        )
        for _ in order:
            chainage("undo_import")
        return state

    assert state_after([2, 0, 1]) == state_after([0, 1, 2])
