import io

import numpy as np
import pytest
from django.core.management import CommandError

from assets.models import Segment
from core import counters
from mining.selectors import distress
from tests.samples import days_ago, read_csv
from twin import outlooks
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


@pytest.mark.parametrize(
    ("kind", "columns", "mild", "harsh"),
    [
        ("traffic", "segment,date,aadt", "001,2020,500", "001,2020,20000"),
        ("traffic", "segment,date,trucks", "001,2020,20", "001,2020,900"),
        ("weather", "date,temperature", "2020-05-01,5", "2020-05-01,25"),
        ("weather", "date,rain", "2020-05-15,20\n2020-06-15,20", "2020-05-15,150\n2020-06-15,150"),
        *(
            ("sensor", f"segment,time,{name}", *(f"001,{days_ago(9)} 12:00,{v}" for v in values))
            for name, values in {"deflection": (0.2, 1.5), "strain": (50, 600)}.items()
        ),
        ("condition", "segment,date,cracking", f"001,{days_ago(9)},1", f"001,{days_ago(9)},30"),
    ],
)
def test_harsher_inputs_speed_the_forecast(chainage, forecast, table, kind, columns, mild, harsh):
    def after(rows):
        chainage("import_table", kind, table(f"{columns}\n{rows}\n"))
        value = forecast("--years", 5, "--measure", "pci").loc["001", "value"].iloc[-1]
        chainage("undo_import")
        return value

    assert after(harsh) < after(mild) - 2


def test_a_thinner_softer_or_narrower_road_decays_faster(chainage, table):
    rows = ["a,120,3000,7.5", "b,60,3000,7.5", "c,120,900,7.5", "d,120,3000,4", "e,,,"]
    network = "id,thickness,modulus,width,length,pci,inspected\n"
    network += "".join(f"{row},100,90,{days_ago(0)}\n" for row in rows)
    chainage("import_network", table(network), "--id", "id")
    chainage("forecast", "--out", "forecast.csv")
    end = read_csv("forecast.csv").groupby("segment").last()
    assert (end["degradation"][["b", "c", "d"]] > end["degradation"]["a"] + 0.015).all()
    assert end["degradation"]["e"] == end["degradation"]["a"]
    assert end["high"]["e"] > end["high"]["a"]


def test_track_decays_with_its_tonnage(chainage, table):
    network = "id,length,level,inspected\n" + "".join(f"{id},100,3,{days_ago(0)}\n" for id in "ab")
    chainage("import_network", table(network), "--id", "id", "--mode", "rail")
    chainage("import_table", "traffic", table("segment,date,tonnage\na,2020,5e6\nb,2020,5e7\n"))
    chainage("forecast", "--years", 3, "--details", "--out", "forecast.csv")
    light, heavy = read_csv("forecast.csv").groupby("segment").last().to_dict("records")
    assert heavy["years_to_degraded"] < light["years_to_degraded"] / 2
    assert heavy["share_context"] > 0.7 > light["share_context"]


def test_cracks_in_photos_speed_even_the_roughness_and_their_growth_is_given(
    chainage, camera, forecast, table
):
    chainage("import_table", "condition", table(f"segment,date,iri\n001,{days_ago(800)},0.7\n"))

    def outlook():
        return forecast("--years", 5, "--measure", "iri", "--details").loc["001"].iloc[-1]

    before = outlook()
    assert np.isnan(before["crack_growth_m_per_km_year"])
    for days, spacing_m in ((731, 80), (1, 20)):
        cracks = [("longitudinal_crack", east_m, 0, 3) for east_m in range(17, 200, spacing_m)]
        camera.drive(range(10, 200, 10), cracks, days=days)
    found = distress(Segment.objects.filter(code="001")).query("kind == 'longitudinal_crack'")
    first, last = found.sort_values("date")["per_km"]
    assert last > first > 0
    after = outlook()
    assert after["crack_growth_m_per_km_year"] == pytest.approx((last - first) / 2, rel=0.01)
    assert after["value"] > before["value"]


def test_growing_deflection_is_lost_modulus(chainage, forecast, table):
    rows = [f"001,{days_ago(days)} 12:00,{mm}" for days, mm in ((400, 0.4), (9, 0.5))]
    chainage("import_table", "sensor", table("\n".join(["segment,time,deflection", *rows])))
    loss = forecast("--years", 0, "--details")["modulus_loss"]
    assert loss.dropna().to_dict() == {"001": 0.2}


def test_the_details_agree_with_the_curve(forecast):
    today = forecast("--years", 0, "--details")
    row = today.loc["001"]
    assert row[["share_structural", "share_context", "share_visual"]].sum() == pytest.approx(
        1, 1e-3
    )
    assert (row["version"], today.loc["003", "years_to_failed"]) == (0, 0)
    day = days_ago(-round(row["years_to_failed"] * 365.2425))
    assert forecast("--at", day).loc["001", "degradation"] == pytest.approx(0.6, abs=1e-3)
    step = [[1 - row["alpha"], row["alpha"], 0], [0, 1 - row["beta"], row["beta"]], [0, 0, 1]]
    a_month_on = forecast("--at", days_ago(-30)).loc["001", CHANCES].tolist()
    assert row[CHANCES].to_numpy(float) @ step == pytest.approx(a_month_on, abs=1e-3)


@pytest.mark.parametrize("option", ["--traffic", "--traffic-growth", "--rain", "--warming"])
def test_a_what_if_starts_today_and_goes_the_right_way(forecast, option):
    less, usual, more = (forecast(option, by).loc["001", "degradation"] for by in (-5, 0, 5))
    assert less.iloc[0] == usual.iloc[0] == more.iloc[0]
    assert less.iloc[-1] < usual.iloc[-1] < more.iloc[-1]
    with pytest.raises(CommandError, match="A what-if takes"):
        forecast(option, "nan")


def test_a_segment_is_to_verify_once_and_only_if_all_its_measures_are_stale(
    chainage, town, table, signed_in
):
    def listed():
        answer = signed_in("viewer").get("/api/v1/to-verify.csv")
        return read_csv(io.BytesIO(answer.getvalue()))["segment"].tolist()

    old = "".join(f"{code},{days_ago(2500)},2,5\n" for code in ("001", "004"))
    chainage("import_table", "condition", table(f"segment,date,iri,rut\n{old}"))
    assert listed() == ["004"]
    chainage("import_table", "condition", table(f"segment,date,rut\n004,{days_ago(1)},6\n"))
    assert listed() == []


def test_what_ifs_and_the_list_to_verify_keep_to_a_users_districts(
    chainage, town, table, signed_in
):
    chainage("import_table", "condition", table(f"segment,date,pci\n004,{days_ago(2500)},90\n"))
    west, east = (signed_in("viewer", name) for name in ("West", "East"))

    def listed(client, path):
        return read_csv(io.BytesIO(client.get(f"/api/v1/{path}").getvalue()))["segment"].tolist()

    assert listed(west, "forecast.csv?years=0&rain=10") == ["001", "002"]
    assert [listed(each, "to-verify.csv") for each in (west, east)] == [[], ["004"]]
    assert "Back Row" in east.get("/models/to-verify/").text
    assert "Back Row" not in west.get("/models/to-verify/").text
    ends = [each.get("/models/what-if/?traffic=50").context["end"] for each in (west, east)]
    assert ends[0]["condition_then"] < ends[0]["condition_now"] != ends[1]["condition_now"]
    assert "A what-if takes" in west.get("/models/what-if/?warming=99").text
    assert west.get("/api/v1/segments/1/forecast/?years=x").status_code == 400


def test_new_data_touches_only_its_own_segments(chainage, town, table):
    before, revision = set(State.objects.values_list("pk", flat=True)), counters.current("states")
    chainage("import_table", "condition", table(f"segment,date,pci\n002,{days_ago(1)},50\n"))
    assert [state.segment.code for state in State.objects.exclude(pk__in=before)] == ["002"]
    assert counters.current("states") == revision + 1


def test_a_network_is_forecast_alike_in_one_part_or_many(forecast, monkeypatch):
    whole = forecast("--details", "--measure", "pci")
    monkeypatch.setattr(outlooks, "ROWS_AT_ONCE", 11)
    assert forecast("--details", "--measure", "pci").equals(whole)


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
