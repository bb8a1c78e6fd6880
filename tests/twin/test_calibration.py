from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError

from assets.models import Segment
from benchmarks.histories import HISTORIES
from core import counters
from tests.samples import SHARED, needs_shared, read_csv
from tests.twin import simulated
from twin import selectors
from twin.dynamics import chain, sampling
from twin.dynamics.belief import DEGRADED, FAILED, Belief
from twin.dynamics.fitting import weights_of
from twin.dynamics.learning import learn
from twin.dynamics.parameters import Parameters
from twin.dynamics.present import present
from twin.forecasting import worst_states
from twin.models.calibrations import Backtest, Calibration
from twin.models.states import State
from twin.states import belief_of

PRIOR = Parameters.prior("road", 0.05)
REAL = SHARED / "data/networks-and-histories/histories"


@pytest.fixture
def take_in(chainage):
    def run(rows, kind="condition"):
        rows.to_csv("rows.csv", index=False)
        return chainage("import_table", kind, "rows.csv")

    return run


@pytest.fixture
def agency(chainage, monkeypatch):
    """Its network is imported. Its inspections, of 2010 to 2016, are returned."""
    monkeypatch.setattr(sampling, "DRAWS", 2000)
    network, readings = simulated.roughness(200)
    network.to_csv("network.csv", index=False)
    chainage("import_network", "network.csv", "--id", "id")
    return readings


def test_known_parameters_are_recovered():
    learnt = learn(PRIOR, simulated.series(1500))
    posterior, truth = sampling.sample(learnt), weights_of(simulated.TRUTH)
    draws = posterior.draws[:, : len(truth)]
    assert (len(draws), learnt.informed[: len(truth)].all()) == (10_000, True)
    assert posterior.rhat.max() < 1.05
    assert weights_of(learnt.parameters.equation) == pytest.approx(truth, rel=0.15)
    assert (abs(draws.mean(axis=0) - truth) < 3 * draws.std(axis=0)).all()
    assert (draws.std(axis=0) < 0.15 * truth).all()


def test_what_the_data_cannot_tell_stays_at_its_prior_and_families_are_told_apart():
    learnt = learn(PRIOR, simulated.series(600, varied=False, family_factors=(0.7, 1.4)))
    equation = learnt.parameters.equation
    assert learnt.informed.tolist() == [0, 0, 1, 0, 1, 0, 0, 1, 0]
    assert equation.recovery == pytest.approx(PRIOR.equation.recovery)
    assert equation.structural / equation.context == pytest.approx(0.8)
    assert equation.families["s1 / "] / equation.families["s0 / "] == pytest.approx(2, rel=0.25)


def test_grades_that_mostly_repeat_still_decay_at_their_mean_rate():
    series = simulated.series(300, varied=False)
    records = replace(series.records, value=(series.records.value / 0.15).round() * 0.15)
    graded = replace(series, records=records)
    states = present(learn(PRIOR, graded).parameters, graded)
    changes = np.diff(records.value)[~records.opens[1:]]
    assert (changes == 0).mean() > 0.7
    assert belief_of(states).rate.mean() == pytest.approx(changes.mean(), rel=0.3)


def test_the_chains_weights_are_recovered():
    records, chance = simulated.series(20_000, 2).records, np.random.default_rng(1)
    first, truth = records[records.opens], np.array([0.4, 0.8, -0.5, -0.6, 1.5])
    count = len(first.year)
    expected = Belief(chance.uniform(0.2, 0.7, count), 0.0, 0.1**2, 0.0, 0.0, 0.0, 1.0)
    adjusted, luck = replace(expected, **chain.shifts(truth, first)), chance.random(count)
    reached = np.select([luck < adjusted.chance_past(at) for at in (FAILED, DEGRADED)], [0.7, 0.4])
    *_, weights = chain.fit_weights(first, replace(first, value=reached), expected)
    assert weights == pytest.approx(truth, abs=0.3)


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")  # of the short run
def test_calibration_is_versioned_and_reaches_forecasts_plans_and_pages(
    chainage, agency, take_in, signed_in, monkeypatch
):
    with pytest.raises(CommandError, match="Import more history"):
        chainage("calibrate")
    take_in(agency.query("date < 2016"))

    def forecast():
        result = chainage("forecast", "--at", "2016-07-01", "--measure", "iri", "--out", "f.csv")
        table = read_csv("f.csv")
        assert set(table["version"]) == {result["version"]}
        return result["version"], abs(table["value"] - truth).mean(), table["value"]

    truth, revision = agency.query("date == 2016")["iri"].to_numpy(), counters.current("states")
    version, error_before, _ = forecast()
    result = chainage("calibrate")
    assert (version, result["draws"], result["max_rhat"] < 1.05) == (0, 2000, True)
    version, error, values = forecast()
    assert version == result["version"]
    assert error < 0.9 * error_before
    assert counters.current("states") > revision
    states = selectors.states(Segment.objects.all())
    planned = belief_of(worst_states(states, pd.Timestamp("2016-07-01").date()))
    assert planned.chance_past(FAILED) == pytest.approx(read_csv("f.csv")["p_failed"], abs=0.02)
    page = signed_in("viewer").get("/models/").text
    assert f"Calibration {version}" in page
    assert "prior only" in page

    monkeypatch.setattr(sampling, "TUNING", 1)
    monkeypatch.setattr(sampling, "DRAWS", 40)
    with pytest.raises(CommandError, match="did not converge"):
        chainage("calibrate")
    assert forecast()[0] == version
    assert "did not converge" in signed_in("viewer").get("/models/").text

    take_in(agency.query("date == 2016"))
    chainage("backtest", "--out", "b.csv")
    assert read_csv("b.csv")["value"].tolist() == pytest.approx(values.tolist(), abs=2e-4)
    chainage("set_scale", "iri", "--failed", 3)
    assert set(State.objects.values_list("version", flat=True)) == {0}


def test_drift_recalibrates_and_asks_for_review(chainage, agency, take_in, signed_in):
    take_in(agency.query("date < 2015"))
    first = chainage("calibrate")["version"]
    take_in(agency.query("date == 2015"))
    assert Calibration.objects.count() == 1
    take_in(agency.query("date == 2016").eval("iri = iri * 1.25"))
    second = selectors.calibration_in_use()
    assert (second.pk, Calibration.objects.count()) == (first + 1, 2)
    assert set(State.objects.values_list("version", flat=True)) == {second.pk}
    admin = signed_in("admin")
    assert "new iri inspections" in admin.get("/models/").text
    assert "drifted" not in admin.post(f"/models/drift/{second.pk}/", follow=True).text


def test_a_backtest_beats_its_rivals_and_never_sees_what_it_hides(chainage, agency, take_in):
    take_in(agency)
    result = chainage("backtest", "--out", "b.csv")
    table = read_csv("b.csv")
    assert result["mae"] == pytest.approx(abs(table["observed"] - table["value"]).mean(), abs=1e-4)
    assert result["mae"] < min(each["mae"] for each in result["baselines"].values())
    assert list(result["baselines"]) == ["persistence", "linear_drift", "boosting"]
    assert 0.82 < result["coverage"] < 0.97

    take_in(agency.query("date == 2016").eval("iri = iri + 1"))
    table[["segment", "date"]].to_csv("pairs.csv", index=False)
    assert chainage("backtest", "--pairs", "pairs.csv", "--out", "c.csv")["mae"] > 0.9
    assert read_csv("c.csv")["value"].tolist() == table["value"].tolist()
    table[["segment", "date"]].head(50).to_csv("pairs.csv", index=False)
    chainage("backtest", "--pairs", "pairs.csv", "--out", "c.csv")
    assert read_csv("c.csv")["value"].tolist() == pytest.approx(table["value"][:50], abs=0.01)
    assert chainage("backtest", "--ahead", 3)["median_years"] == pytest.approx(3, abs=0.01)


def test_listed_pairs_that_cannot_be_used_get_a_reason(chainage, agency, take_in, table):
    with pytest.raises(CommandError, match="no inspections yet"):
        chainage("backtest")
    take_in(agency.head(21))
    rows = "S0;2012;2015\nS1;;2016\nS1;;2030\nS2;;2010\nS2;;1999\nX;;2016\nS2;soon;2016\n"
    result = chainage(
        "backtest", "--pairs", table("Section;From date;To date\n" + rows), "--out", "b.csv"
    )
    assert read_csv("b.csv")["from_date"].tolist() == ["2012-07-01", "2015-07-01"]
    assert not result["calibrated"]
    reasons = {each["item"]: each["reason"] for each in result["rejected"]}
    assert reasons.keys() == {"row 4", "row 5", "row 6", "row 7", "row 8"}
    assert ("forecast it from" in reasons["row 5"], "that date" in reasons["row 6"]) == (True, True)
    with pytest.raises(CommandError, match="No listed inspection"):
        chainage("backtest", "--pairs", table("segment,date\nX,2016\n"))
    with pytest.raises(CommandError, match="about 20 years apart"):
        chainage("backtest", "--ahead", 20)


def test_backtests_and_calibration_run_as_jobs_from_the_api(agency, take_in, signed_in, work_off):
    take_in(agency)
    admin = signed_in("admin")
    started = [admin.post("/api/v1/calibrations/").json()["id"] for _ in range(2)]
    assert admin.post("/api/v1/backtests/").status_code == 202
    assert admin.post("/api/v1/backtests/", {"measure": "bumps"}).status_code == 400
    work_off()
    [calibration] = admin.get("/api/v1/calibrations/").json()["results"]
    assert (started, calibration["accepted"]) == ([calibration["id"]] * 2, True)
    assert list(Backtest.objects.values_list("ahead", flat=True)) == [0, 5]
    assert admin.get("/models/").text.count("Share found failed") == 2


@needs_shared
def test_real_rail_defects_are_forecast_better_than_by_any_baseline(chainage, take_in):
    tables = HISTORIES["rail"].tables(REAL)
    for name in ("network", "pairs"):
        tables.pop(name).to_csv(f"{name}.csv", index=False)
    chainage("import_network", "network.csv", "--id", "id", "--mode", "rail")
    for kind, rows in tables.items():
        take_in(rows, kind)
    result = chainage("backtest", "--pairs", "pairs.csv")
    assert (result["pairs"], result["mae"] <= 0.104 * 25.4) == (1071, True)
    assert 0.85 <= result["coverage"] <= 0.95
