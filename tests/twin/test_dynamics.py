from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.integrate import odeint

from assets import measures
from twin.dynamics import chain, drivers
from twin.dynamics.belief import DEGRADED, FAILED, WANDER, Belief
from twin.dynamics.network import Networks
from twin.dynamics.parameters import Parameters
from twin.dynamics.present import present
from twin.dynamics.records import Records, Series, Source
from twin.dynamics.scenarios import Scenario

WORK, INSPECTION, CAMERA = Source


def belief(level=0.2, drive=0.018, feedback=0.04):
    return Belief(*np.array([[level], [drive], [0.05**2], [0], [0.008**2], [feedback], [1.0]]))


def replayed(*records):
    year, source, value = np.array(records, float).T
    zeros, noise = np.zeros(len(year), int), np.where(source == CAMERA, 0.18, 1)
    series = Series("road", "pci", Records(zeros, year, source, value, noise, zeros), [("", "")])
    return present(Parameters.prior("road", 0.05), series).iloc[0]


def test_the_thresholds_are_those_of_the_scales():
    assert (DEGRADED, FAILED) == (measures.DEGRADED, measures.FAILED)


@pytest.mark.parametrize("seed", range(10))
def test_the_closed_form_agrees_with_odeint(seed):
    level, rate, feedback, years = np.random.default_rng(seed).uniform(
        (0, 0, -0.1, 0), (1, 0.1, 0.1, 30)
    )
    feedback *= seed > 0

    def slopes(state, _):
        mean, variance, covariance = state
        spread = 2 * feedback * variance + 2 * covariance + WANDER**2
        return [rate + feedback * mean, spread, feedback * covariance + 0.008**2]

    expected = odeint(slopes, [level, 0.05**2, 0], [0, years], rtol=1e-10, atol=1e-12)[-1]
    start = belief(level, rate, feedback)
    for then in (start.advance(years), start.advance(years / 3).advance(2 * years / 3)):
        assert np.ravel([then.level, then.level_var, then.covariance]) == pytest.approx(expected)


@pytest.mark.parametrize("feedback", [-0.01, 0, 0.04])
def test_the_time_until_a_threshold_is_when_the_curve_gets_there(feedback):
    start = belief(feedback=feedback)
    assert start.advance(start.years_until(FAILED)).level == pytest.approx(FAILED)
    assert start.years_until(0.1) == 0
    assert belief(drive=0.004, feedback=-0.01).years_until(FAILED) == np.inf


def test_a_what_if_agrees_with_solving_the_whole_equation():
    scenario = Scenario(traffic=20, traffic_growth=3, rain=10, warming=2)

    def slope(level, year):
        return 0.008 + 0.01 * scenario.factor("road", year) + 0.04 * level

    expected = odeint(slope, [0.2], [0, 25], rtol=1e-10, atol=1e-12)[-1]
    added, _ = scenario.response("road", np.array([0.04]), np.array([25.0]))
    assert belief().advance(25).level + 0.01 * added[0] == pytest.approx(expected)


@pytest.mark.parametrize("shifts", [(0, 0), (0.5, -0.7)])
def test_stepping_the_chain_gives_the_forecast_chances(shifts):
    new = replace(belief(0), alpha_shift=shifts[0], beta_shift=shifts[1])
    months = np.arange(361) * chain.STEP_YEARS
    past = np.stack([new.advance(months).chance_past(at) for at in (DEGRADED, FAILED)])
    state = np.array([1.0, 0, 0])
    for alpha, beta in zip(*chain.transitions(past[:, :-1], past[:, 1:]), strict=True):
        state = state @ [[1 - alpha, alpha, 0], [0, 1 - beta, beta], [0, 0, 1]]
    assert state == pytest.approx(-np.diff([1, *past[:, -1], 0]), abs=1e-4)


def test_the_interval_and_the_chances_tell_one_story():
    low, high = (end[0] for end in belief().interval())
    assert [belief().chance_past(low)[0], belief().chance_past(high)[0]] == pytest.approx(
        [0.95, 0.05]
    )


def test_a_treated_segment_takes_up_its_familys_pace_and_still_decays():
    slow = belief(0.5).at_rate(np.array([0.001]))
    assert slow.drive < 0 < slow.treat(0.5).rate
    assert slow.treat(0).drive == pytest.approx(0.018)


def test_a_segment_learns_its_own_rate():
    truth = belief(0.05, drive=0.035)
    learnt = replayed(*((year, INSPECTION, truth.advance(year).level[0]) for year in range(15)))
    assert 0.027 < learnt["drive"] < 0.035
    assert learnt["drive_var"] < replayed((0, INSPECTION, 0.05))["drive_var"] / 2


def test_a_camera_never_improves_on_a_recent_inspection_but_moves_an_old_one():
    def after(years, seen):
        return replayed((0, INSPECTION, 0.5), (years, CAMERA, seen))

    unseen = {years: belief(0.5).advance(years).level[0] for years in (2, 6)}
    assert after(2, 0.1)["level"] == pytest.approx(unseen[2])
    assert after(2, 0.9)["level"] > unseen[2]
    assert 0.4 < after(6, 0.1)["level"] < unseen[6]
    assert after(6, 0.1)["drive"] == pytest.approx(0.018)
    conflicts = [after(*seen)["conflict"] for seen in ((2, 0.1), (2, 1), (2, 0.5), (6, 0.1))]
    assert conflicts == [True, True, False, False]


def test_a_much_better_inspection_is_taken_as_unrecorded_work():
    mended = replayed((0, INSPECTION, 0.7), (2, INSPECTION, 0.05))
    assert (mended["level"], mended["drive"]) == pytest.approx((0.05, 0.018))
    assert replayed((0, INSPECTION, 0.7), (2, INSPECTION, 0.65))["level"] > 0.65


def test_a_missing_input_counts_as_typical_but_is_marked_unknown():
    usual = {name: value for name, (value, _) in drivers.STRUCTURE["road"].items()}
    g1 = drivers.structural("road", pd.DataFrame([usual, {}]))
    assert (g1.factor.tolist(), g1.unknown.tolist()) == ([1, 1], [0, 1])


def test_the_networks_learn_a_curve():
    chance = np.random.default_rng(0)
    inputs = chance.normal(size=(500, 2)).astype(np.float32)
    wanted = abs(inputs[:, :1]) - inputs[:, 1:]
    networks = Networks.untrained(inputs, 2, 1, chance)
    batches = chance.integers(500, size=(300, 2, 64))
    networks.train(inputs, np.arange(500), batches, lambda out, rows: out - wanted[rows], 0)
    assert abs(networks(inputs) - wanted).mean() < 0.05
