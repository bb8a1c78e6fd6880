import numpy as np
import pandas as pd
import pytest

from mining.spatial import condition


@pytest.mark.parametrize("seed", range(10))
def test_coverage_is_the_union_of_what_was_seen(seed):
    chance = np.random.default_rng(seed)
    views = pd.DataFrame({"start": chance.integers(0, 200, 40), "group": chance.integers(0, 3, 40)})
    views["end"] = views["start"] + chance.integers(1, 30, 40)
    metres = {
        g: {m for row in own.itertuples() for m in range(row.start, row.end)}
        for g, own in views.groupby("group")
    }
    covered = condition.covered_m(views["start"], views["end"], views["group"])
    assert covered.to_dict() == {group: len(seen) for group, seen in metres.items()}


@pytest.mark.parametrize("seed", range(10))
def test_more_damage_never_scores_better(seed):
    chance = np.random.default_rng(seed)
    less = pd.DataFrame(chance.lognormal(-1, 2, (50, 4)), columns=list(condition.DEDUCTS))
    more = less + chance.lognormal(-1, 2, (50, 4)) * chance.integers(0, 2, (50, 4))
    better, worse = (condition.score(condition.deducts(each)) for each in (less, more))
    assert ((worse >= 0) & (worse <= better) & (better <= 90)).all()


def test_a_worked_example_and_markings_do_not_count():
    densities = pd.DataFrame({"pothole": [1], "transverse_crack": [5], "faded_marking": [50]})
    assert condition.score(condition.deducts(densities)).tolist() == [100 - 10 - 42 - 22 / 2]
