import numpy as np
import pytest
from scipy.integrate import odeint

from twin.dynamics.assimilation import Records, Source, replay
from twin.dynamics.belief import WANDER, Belief
from twin.dynamics.priors import PRIORS, drive

WORK, INSPECTION, CAMERA = Source


def belief(level=0.2, drive=0.018, feedback=0.04):
    return Belief(*np.array([[level], [drive], [0.05**2], [0], [0.008**2], [feedback], [1.0]]))


def replayed(*records):
    year, source, value = np.array(records).T
    noise = np.where(source == CAMERA, 0.18, 0.05)
    return replay(
        belief(), Records(np.zeros(len(year), int), year, source.astype(int), value, noise)
    )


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
    then = belief(level, rate, feedback).advance(years)
    assert np.ravel([then.level, then.level_var, then.covariance]) == pytest.approx(expected)


def test_a_segment_learns_its_own_rate():
    truth = belief(0.05, drive=0.035)
    learnt = replayed(
        *((year, INSPECTION, truth.advance(year).level[0]) for year in range(15))
    ).belief
    assert 0.027 < learnt.drive[0] < 0.035
    assert learnt.drive_var[0] < 0.008**2 / 2


def test_a_camera_never_improves_on_a_recent_inspection_but_moves_an_old_one():
    def level_after(years, seen):
        return replayed((0, INSPECTION, 0.5), (years, CAMERA, seen)).belief

    unseen = {years: belief(0.5).advance(years).level for years in (2, 6)}
    assert level_after(2, 0.1).level == pytest.approx(unseen[2])
    assert level_after(2, 0.9).level > unseen[2]
    assert 0.4 < level_after(6, 0.1).level < unseen[6]
    assert level_after(6, 0.1).drive == 0.018


def test_a_much_better_inspection_is_taken_as_unrecorded_work():
    mended = replayed((0, INSPECTION, 0.7), (2, INSPECTION, 0.05)).belief
    assert (mended.level[0], mended.drive[0]) == (0.05, 0.018)
    assert replayed((0, INSPECTION, 0.7), (2, INSPECTION, 0.65)).belief.level > 0.65


def test_only_rebuilding_tells_the_condition_of_an_unseen_segment():
    assert np.isnan(replayed((0, WORK, 0.35)).year[0])
    assert replayed((0, WORK, 0)).belief.level == 0


def test_each_input_moves_the_rate_the_right_way_and_a_missing_one_widens_it():
    inputs = [(120, 3000, 1), (60, 3000, 1), (120, 1000, 1), (120, 3000, 5), (np.nan,) * 3]
    mean, variance = drive(PRIORS["road"], *np.array(inputs).T)
    assert (mean[1:4] > mean[0]).all()
    assert mean[4] == pytest.approx(mean[0])
    assert variance[4] > variance[0]
