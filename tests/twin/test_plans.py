"""Plans through their commands, API and pages."""

from datetime import datetime

import geopandas
import openpyxl
import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from pypdf import PdfReader

from assets.models import Segment
from detection.classes import Severity
from detection.models import Defect
from tests.samples import NOW, days_ago, feature, geojson, read_csv
from twin.models.plans import Plan

YEAR = NOW.year
JSON = "application/json"


@pytest.fixture
def plan(chainage):
    def make(*options, years=5, budget=200_000):
        amount = () if budget is None else ("--budget", budget)
        result = chainage("plan", "--years", years, *amount, *options, "--out", "plan.csv")
        return result, read_csv("plan.csv")

    return make


@pytest.fixture
def city(chainage, tmp_path):
    """Six streets of ten blocks, in two districts, and a railway of ten pieces."""
    rated = {"inspected": days_ago(30)}
    streets = [
        feature(
            (100 * x, 100 * y),
            (100 * x + 100, 100 * y),
            id=f"R{y}{x}",
            name=f"Street {y}",
            pci=20 + 11 * y + x,
            traffic=9000 if y % 2 else 150,
            district="Busy" if y % 2 else "Quiet",
            **{"class": "Arterial" if y % 2 else "Local"},
            **rated,
        )
        for y in range(6)
        for x in range(10)
    ]
    track = [
        feature(
            (200 * x, -500),
            (200 * x + 200, -500),
            id=f"T{x}",
            degradation=0.15 + 0.05 * x,
            speed=120,
            **rated,
        )
        for x in range(10)
    ]
    chainage("import_network", geojson(tmp_path / "streets.geojson", streets))
    chainage("import_network", geojson(tmp_path / "track.geojson", track), "--mode", "rail")


def test_the_schedule_is_ranked_reasoned_and_leaves_out_the_unknown(plan, town, signed_in):
    result, lines = plan(budget="170,000")
    assert list(lines)[:6] == ["priority", "segment", "year", "treatment", "cost", "reason"]
    assert lines["priority"].tolist() == list(range(1, len(lines) + 1))
    assert lines["year"].is_monotonic_increasing
    spend = lines.groupby("year")["cost"].sum().reindex(range(YEAR, YEAR + 5), fill_value=0)
    assert spend.tolist() == result["spend"]
    assert spend.max() <= 170_000
    assert (set(lines["segment"]), result["unknown"]) == ({"001", "002", "003"}, 1)
    rebuild = lines.query("segment == '003'").iloc[0]
    assert (rebuild["treatment"], rebuild["cost"]) == (
        "reconstruction",
        pytest.approx(400 * 7.5 * 54, abs=9),
    )
    for fact in (
        "Condition",
        "chance of having failed",
        "1,000 vehicles a day (assumed)",
        "Waiting a year",
    ):
        assert fact in rebuild["reason"]
    assert result["bound"] <= result["objective"] <= min(result["baselines"].values())
    listed = signed_in("viewer").get(f"/api/v1/plans/{result['plan']}/to-survey.csv/")
    assert listed.getvalue().decode().splitlines()[1:] == [
        "004,Back Row,road,East,300.0,1000.0,Condition unknown"
    ]


def test_no_money_gives_an_empty_plan_in_every_format(chainage, plan, town):
    result, lines = plan("--out", "p.xlsx", "--out", "p.gpkg", "--out", "p.pdf", years=1, budget=0)
    assert (result["spend"], result["gap"], len(lines)) == ([0], 0, 0)
    assert chainage("approve_plan", result["plan"])["projects"] == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--years 0", "1 to 30"),
        ("--budget lots", "not an amount"),
        ("--out p.doc", ".csv"),
        ("--out no/p.csv", "does not exist"),
        ("--mode rail", "No segment has a condition"),
        ("--block 1999", "1999 is not in this plan"),
        (f"--pin 009,{YEAR},overlay", "no road segment: '009'"),
        (f"--pin 001,{YEAR},paint", "no treatment 'paint'"),
        (f"--pin 001,{YEAR},overlay --exclude 001", "both pinned and excluded"),
        ("--pin 001", "segment, year and treatment"),
        ("--fund North=5", "no district 'North'"),
        ("--fund east=90000 --fund West=30000", r"funds are \$20,000 more than the budget"),
        ("--share East=60% --share West=60%", "add up to 120%"),
        ("--share East=nan", "valid number"),
        ("--assume inflation=3", "Inflation: .* less than or equal to 0.5"),
        ("--assume luck=1", "no 'luck'"),
        (f"--block {YEAR} --pin 001,{YEAR},overlay", r"which is blocked, are \$39,00\d over"),
        (
            f"--pin 003,{YEAR + 1},reconstruction --pin 001,{YEAR + 1},Overlay "
            f"--pin 002,{YEAR},overlay",
            rf"^The pins in {YEAR + 1} are \$10[01],\d+ over the budget: "
            r"003 \(reconstruction, .*001 [^.]*\.$",
        ),
    ],
)
def test_a_plan_that_cannot_be_made_says_why(chainage, town, options, cause):
    with pytest.raises(CommandError, match=cause):
        chainage("plan", "--years", 5, "--budget", 100_000, "--out", "p.csv", *options.split())
    assert not Plan.objects.exists()


def test_funds_and_shares_hold_in_every_year_and_rail_has_its_own_treatments(plan, city):
    free, lines = plan(budget=150_000)
    quiet = lines["name"].isin(["Street 0", "Street 2", "Street 4"])
    assert lines[quiet & (lines["year"] == YEAR)]["cost"].sum() < 60_000
    result, lines = plan(
        "--fund",
        "rail=20,000",
        "--share",
        "quiet=40%",
        "--budget-in",
        f"{YEAR + 1}=100000",
        budget=150_000,
    )
    by_mode = lines.pivot_table("cost", "year", "mode", "sum", fill_value=0)
    assert (by_mode["rail"] <= 20_000).all()
    assert (by_mode["road"] <= [130_000, 80_000, 130_000, 130_000, 130_000]).all()
    quiet = lines[lines["name"].isin(["Street 0", "Street 2", "Street 4"])]
    assert (quiet.groupby("year")["cost"].sum() >= [60_000, 40_000, 60_000, 60_000, 60_000]).all()
    assert {"tamping"} <= set(lines.query("mode == 'rail'")["treatment"]) - set(quiet["treatment"])
    assert free["objective"] < result["objective"]


def test_a_share_that_there_is_no_work_for_is_said_to_be_short(plan, town):
    result, _ = plan("--share", "East=90%", years=1, budget=10**6)
    assert result["shares"][0]["short"] == [pytest.approx(900_000 - 162_000, abs=9)]
    assert "share for East is short" in result["notes"][0]


def test_planning_again_keeps_pins_exclusions_and_blocks_and_shows_what_changed(
    chainage, plan, town, signed_in
):
    first, _ = plan("--exclude", "003")
    pins = ("--pin", f"001,{YEAR + 2},reconstruction", "--pin", f"004,{YEAR + 3},overlay")
    again = chainage("plan", "--again", first["plan"], *pins, "--block", YEAR, "--out", "plan.csv")
    lines = read_csv("plan.csv")
    assert lines.query("basis == 'pinned'")[["segment", "year"]].values.tolist() == [
        ["001", YEAR + 2],
        ["004", YEAR + 3],
    ]
    assert "003" not in set(lines["segment"])
    assert again["spend"][0] == 0
    changes = signed_in("viewer").get(f"/api/v1/plans/{again['plan']}/changes/").json()
    assert [each["what"] for each in changes["inputs"]] == ["Blocked years", "Pinned"]
    kinds = {(each["segment"], each["change"]) for each in changes["work"]}
    assert kinds >= {("001", "other treatment"), ("004", "added")}


def test_safety_work_comes_first_and_its_shortfall_is_stated(chainage, plan, city, table):
    seen = {"segment": Segment.objects.get(code="R00"), "first_seen": NOW, "last_seen": NOW}
    urgent = {"kind": "pothole", "severity": Severity.HIGH, "confirmed": True} | seen
    harmless = (
        {"confirmed": False},
        {"severity": Severity.MEDIUM},
        {"kind": "alligator_crack"},
        {"state": "repaired"},
    )
    Defect.objects.bulk_create(Defect(**urgent | other) for other in ({}, *harmless))
    chainage("import_table", "condition", table(f"segment,date,twist\nT0,{days_ago(1)},40"))

    result, lines = plan("--exclude", "R00", "--block", YEAR)
    assert lines[["segment", "treatment", "year"]][:2].values.tolist() == [
        ["T0", "geometry_repair", YEAR],
        ["R00", "spot_repair", YEAR],
    ]
    assert (result["spend"][0], result["safety"]["shortfall"]) == (5500, 0)
    result, lines = plan(budget=5200)
    assert (result["spend"][0], result["safety"]["shortfall"], result["safety"]["late"]) == (
        5000,
        300,
        1,
    )
    assert "$300 short" in result["notes"][0]
    result, _ = plan("--fund", "rail=1000")
    assert (result["safety"]["shortfall"], result["safety"]["unfunded"]) == (4000, 1)


@pytest.mark.parametrize("target", ["condition=+5", "failed=10%", "backlog=500,000"])
def test_the_least_money_for_a_target_reaches_it(plan, city, target):
    result, _ = plan("--target", target, years=3, budget=None)
    found, gauge = result["target"], target.partition("=")[0]
    path = result["outlook"][gauge]
    assert path[-1] >= path[0] + 4.999 if gauge == "condition" else path[-1] <= found["value"]
    assert max(result["spend"]) <= found["budget"] <= 1.1 * found["bound"]


def test_a_target_out_of_reach_says_what_could_be_had(plan, town):
    with pytest.raises(CommandError, match=r"No budget brings .* to 99.0 .* allow is \d\d\.\d"):
        plan("--target", "condition=99", budget=None)


def test_edited_treatments_change_new_plans_and_forecasts_but_not_old_plans(
    chainage, plan, city, table, signed_in
):
    old, _ = plan("--mode", "road")
    chainage("import_table", "work", table(f"segment,date,treatment\nR00,{days_ago(2)},Cape seal"))

    def degradation():
        chainage("forecast", "--years", 1, "--out", "forecast.csv")
        return read_csv("forecast.csv").query("segment == 'R00'")["degradation"].iloc[0]

    before = degradation()
    cape = "mode=road lowest_condition=0 highest_condition=90 classes=local"
    cape += " unit_cost=2 removes=50% interval=3"
    chainage(
        "assume",
        "inflation=10%",
        "overlay.offered=no",
        *(f"Cape seal.{each}" for each in cape.split()),
    )
    assert degradation() == pytest.approx(before / 2, abs=0.01)
    _, lines = plan("--mode", "road", budget=10**6)
    capes = lines.query("treatment == 'cape_seal'")
    assert set(capes["name"]) == {"Street 0", "Street 2", "Street 4"}
    assert capes["cost"].tolist() == pytest.approx(1500 * 1.1 ** (capes["year"] - YEAR), abs=2)
    assert lines.query("segment == 'R00'")["year"].min() >= YEAR + 3
    assert "overlay" not in set(lines["treatment"])
    page = signed_in("viewer").get(f"/plans/{old['plan']}/assumed/").text
    assert ("Cape seal" in page, "have changed" in page) == (False, True)
    chainage("assume", "--reset", "cape seal")
    assert degradation() == before


def test_assumptions_are_changed_whole_or_not_at_all_and_only_for_the_whole_network(
    town, signed_in
):
    def change(client, *treatments):
        given = {"economics": {"inflation": 0.02}, "treatments": treatments}
        return client.patch("/api/v1/assumptions/", given, JSON)

    planner, dearer = signed_in("planner"), {"name": "overlay", "unit_cost": 20}
    assert change(signed_in("planner", "East"), dearer).status_code == 403
    for wrong in (
        {"name": "overlay", "lowest_condition": 80},
        {"name": "fog seal"},
        {"name": "overlay", "removes": 2},
    ):
        assert change(planner, dearer, wrong).status_code == 400
    assert planner.get("/api/v1/assumptions/").json()["economics"]["inflation"] == 0
    assert change(planner, dearer).json()["treatments"][1]["unit_cost"] == 20


def test_approving_orders_each_project_once_in_place_of_the_last_plan_s(
    chainage, plan, city, signed_in
):
    first, lines = plan()
    client = signed_in("planner")

    def orders(query, who=client):
        return who.get(f"/api/v1/work-orders/?limit=2000&{query}").json()["results"]

    assert orders("") == []
    chainage("approve_plan", first["plan"])
    by_project = lines.groupby("project")
    assert len(orders("")) == first["projects"] < len(lines)
    assert [(set(o["segments"]), float(o["cost"])) for o in orders("")] == list(
        zip(by_project["segment"].agg(set), by_project["cost"].sum(), strict=True)
    )
    assert {o["segments"][0][:2] for o in orders("", signed_in("crew", "Busy"))} == {
        "R1",
        "R3",
        "R5",
    }
    with pytest.raises(CommandError, match="approved already"):
        chainage("approve_plan", first["plan"])
    assert client.delete(f"/api/v1/plans/{first['plan']}/").status_code == 400

    rail, _ = plan("--mode", "rail")
    assert f"Approved plan {first['plan']}" in client.get("/map/layers/work/0").json()["note"]
    chainage("approve_plan", rail["plan"])
    assert {o["segments"][0][0] for o in orders(f"state=open&plan={first['plan']}")} == {"R"}
    last, _ = plan(budget=50_000)
    chainage("approve_plan", last["plan"])
    assert {o["plan"] for o in orders("state=open")} == {last["plan"]}
    assert list(Plan.objects.order_by("pk").values_list("state", flat=True)) == [
        "superseded",
        "superseded",
        "approved",
    ]


def test_the_files_hold_the_plan_with_real_numbers_and_text_as_text(plan, city):
    Segment.objects.filter(name="Street 1").update(name="{=1+1} Łódź")
    result, lines = plan(
        "--name", "=A1 <b>", *(f"--out=p.{each}" for each in ("xlsx", "gpkg", "pdf")), years=2
    )
    sheet = openpyxl.load_workbook("p.xlsx")["Schedule"]
    first = dict(zip((cell.value for cell in sheet[1]), sheet[2], strict=True))
    assert (first["cost"].value, first["cost"].number_format) == (lines["cost"][0], '"$"#,##0')
    assert first["due"].value == datetime(YEAR, 12, 31)  # noqa: DTZ001
    assert not [
        cell for each in sheet.parent for row in each for cell in row if cell.data_type == "f"
    ]
    mapped = geopandas.read_file("p.gpkg")
    assert mapped["cost"].tolist() == lines["cost"].tolist()
    assert mapped.geom_type.eq("LineString").all()
    report = PdfReader("p.pdf")
    text = " ".join(page.extract_text() for page in report.pages)
    for said in (
        "=A1 <b>",
        "Łódź",
        "Hold condition",
        "Gain 5 points",
        "Discount rate",
        f"${result['spend'][0]:,.0f}",
    ):
        assert said in text
    assert sum(len(page.images) for page in report.pages) >= 2

    unconstrained, hold, gain = result["scenarios"]
    assert unconstrained["objective"] <= result["objective"]
    assert hold["budget"] < gain["budget"]
    savings = [point["saving"] for point in result["curve"]["points"]]
    assert savings == sorted(savings)
    assert savings[0] == 0 < savings[-1]


def test_a_district_planner_plans_only_their_own(town, signed_in, work_off):
    client = signed_in("planner", "East")
    asked = {"years": 2, "budget": 10**6}
    for beyond in (
        {"districts": ["West"]},
        {"pins": [{"segment": "001", "year": YEAR, "treatment": "overlay"}]},
    ):
        assert client.post("/api/v1/plans/", asked | beyond, JSON).status_code == 400
    plan = client.post("/api/v1/plans/", asked).json()
    again = client.post(f"/api/v1/plans/{plan['id']}/again/", {"budget": 0}).json()
    work_off()
    lines = client.get(f"/api/v1/plans/{plan['id']}/lines/").json()["results"]
    assert [line["segment"] for line in lines] == ["003"]
    assert (again["years"], again["budget"], again["districts"]) == (2, "0.00", ["East"])
    assert signed_in("viewer").get("/map/layers/work/0").json()["note"] == "There is no plan yet."
    west = signed_in("viewer", "West")
    assert west.get(f"/plans/{plan['id']}/map/planned/0").status_code == 404
    assert plan["name"] not in west.get(f"/plans/compare/?plan={plan['id']}").text
    assert client.delete(f"/api/v1/plans/{again['id']}/").status_code == 204


def test_a_plan_from_before_projects_opens_and_can_be_approved(chainage, town, signed_in):
    earlier = ("twin", "0002_surveys_and_review")
    call_command("migrate", *earlier, verbosity=0)
    apps = MigrationExecutor(connection).loader.project_state(earlier).apps
    costs = {"do_nothing": 9, "worst_first": 8, "benefit_cost": 7}
    outcome = {
        "objective": 6,
        "bound": 5,
        "gap": 0.25,
        "spend": [99],
        "baselines": costs,
        "unknown": 1,
        "stale": 0,
    }
    old = apps.get_model("twin", "Plan").objects.create(
        name="Old", starts=NOW, years=1, budget=100, outcome=outcome
    )
    old.lines.create(
        priority=1, segment_id=1, year=YEAR, treatment="overlay", cost=99, reason="Worn."
    )
    call_command("migrate", verbosity=0)

    client = signed_in("planner")
    for part in (
        "",
        "projects/",
        "schedule/",
        "survey/",
        "changes/",
        "assumed/",
        "map/work/1",
        "map/planned/1",
    ):
        assert client.get(f"/plans/{old.pk}/{part}").status_code == 200, part
    assert client.get(f"/api/v1/plans/{old.pk}/schedule.xlsx/").status_code == 200
    chainage("approve_plan", old.pk)
    assert (
        client.get("/api/v1/work-orders/").json()["results"][0]["title"] == "Overlay: High Street"
    )
