import numpy as np
import pandas as pd
import pytest

from assets.models import Segment
from detection.models import Coverage, Defect
from mining import selectors
from mining.models import Estimate
from mining.spatial import condition


@pytest.mark.parametrize("seed", range(3))
def test_coverage_is_the_union_of_what_was_seen(camera, seed):
    for easts_m in np.random.default_rng(seed).integers(20, 380, (4, 8)):
        camera.drive(easts_m.tolist())
    centimetres = {
        at
        for each in Coverage.objects.all()
        for at in range(round(100 * each.from_m), round(100 * each.to_m))
    }
    assert Estimate.objects.get().coverage == pytest.approx(len(centimetres) / 40_000, abs=1e-4)


def test_surveying_both_lanes_does_not_double_the_density(camera):
    camera.drive(range(30, 200, 4), [("alligator_crack", 90, 1.75, 2)], side_m=1.75)
    Segment.objects.update(width_m=10)
    one_lane = Estimate.objects.get().score
    camera.drive(range(213, 43, -4), [("alligator_crack", 90, -1.75, 2)], side_m=1.75)
    assert Defect.objects.count() == 2
    assert Estimate.objects.get().score == pytest.approx(one_lane, abs=1)


@pytest.mark.parametrize("seed", range(10))
def test_more_damage_never_scores_better(seed):
    chance = np.random.default_rng(seed)
    less = pd.DataFrame(chance.lognormal(-1, 2, (50, 4)), columns=list(condition.CURVES)[:4])
    more = less + chance.lognormal(-1, 2, (50, 4)) * chance.integers(0, 2, (50, 4))
    better, worse = (condition.score(condition.deducts(each)) for each in (less, more))
    assert ((worse >= 0) & (worse <= better) & (better <= 90)).all()


def test_a_worked_example_and_markings_do_not_count():
    densities = pd.DataFrame({"pothole": [1], "transverse_crack": [5], "faded_marking": [50]})
    assert condition.score(condition.deducts(densities)).tolist() == [100 - 10 - 42 - 22 / 2]


def rates(kind):
    rows = selectors.distress(Segment.objects.all())
    return rows[rows["kind"] == kind]


def test_surveying_a_street_twice_does_not_double_its_distress(camera):
    things = [("pothole", 90, 0, 0.5), ("pothole", 150, 0, 0.5)]
    camera.drive(range(30, 220, 4), things)
    once = rates("pothole")
    camera.drive(range(31, 219, 4), things)
    twice, seen_km = rates("pothole"), Estimate.objects.get().coverage * 0.4
    assert once["count_per_km"].tolist() == pytest.approx([2 / seen_km], rel=1e-4)
    assert twice["count_per_km"].tolist() == pytest.approx([2 / seen_km], rel=1e-4)
    assert twice["per_km"].tolist() == pytest.approx([1 / seen_km], rel=0.1)


def test_what_was_seen_and_clean_is_zero_and_what_was_not_seen_has_no_row(camera):
    assert rates("pothole").empty
    camera.drive(range(30, 220, 4))
    rows = selectors.distress(Segment.objects.all())
    assert set(rows["segment_id"]) == {Segment.objects.get(code="001").pk}
    assert (len(rows), rows["per_km"].max(), rows["count_per_km"].max()) == (4, 0, 0)
