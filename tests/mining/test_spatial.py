"""The mathematics, against libraries and brute force."""

import itertools

import h3
import numpy as np
import pandas as pd
import pytest
import shapely
from scipy import stats
from scipy.sparse import csr_array, diags_array

from core.geometry import lengths_m
from mining.spatial import association, cutting, intervals, stretches, topology
from mining.spatial.hotspots import gi_star
from tests.samples import spot


def line(*corners_m):
    return shapely.LineString([spot(*corner) for corner in corners_m])


def wandering(chance, count=30):
    walks = chance.uniform(0, 1000, (count, 1, 2)) + chance.normal(0, 200, (count, 6, 2)).cumsum(1)
    lines = [line(*walk) for walk in walks]
    return np.array([*lines[2:], None, shapely.MultiLineString(lines[:2])])


def metres_by_group(lines, pieces):
    metres = lengths_m(lines)[pieces["slot"]] * (pieces["end"] - pieces["start"])
    return metres.groupby(pieces["group"]).sum()


def metres_inside(lines, area):
    return lengths_m(shapely.intersection(lines[lines != None], area)).sum()  # noqa: E711


def band(count, reach):
    offsets = range(-reach, reach + 1)
    ones = [np.ones(count - abs(each)) for each in offsets]
    return csr_array(diags_array(ones, offsets=offsets)).astype(bool)


@pytest.mark.parametrize("seed", range(3))
def test_hexagons_hold_what_clipping_to_their_outlines_gives(seed):
    lines = wandering(np.random.default_rng(seed))
    metres = metres_by_group(lines, cutting.by_hexagon(lines, 9))
    outlines = cutting.outlines([h3.int_to_str(cell) for cell in metres.index])
    assert metres.tolist() == pytest.approx([metres_inside(lines, o) for o in outlines], abs=3)
    assert metres.sum() == pytest.approx(lengths_m(lines).sum())


@pytest.mark.parametrize("seed", range(5))
def test_an_area_holds_what_clipping_gives_and_its_pieces_draw_it(seed):
    chance = np.random.default_rng(seed)
    lines, corners = wandering(chance), [spot(*at) for at in chance.uniform(0, 1000, (9, 2))]
    area = shapely.make_valid(shapely.Polygon(corners), method="structure")
    pieces = cutting.by_area(lines, area)
    outside, inside = metres_by_group(lines, pieces)
    assert inside == pytest.approx(metres_inside(lines, area), rel=2e-3)
    assert inside + outside == pytest.approx(lengths_m(lines).sum())
    drawn = cutting.drawn(lines, pieces, 3)
    assert lengths_m(drawn[:2]) == pytest.approx([outside, inside], rel=2e-3)
    assert area.buffer(1e-6).covers(drawn[1]) and drawn[2] is None


@pytest.mark.parametrize("seed", range(5))
def test_each_place_counts_for_the_clearest_view_of_it(seed):
    chance = np.random.default_rng(seed)
    group, start = chance.integers(0, 3, 30), chance.integers(0, 80, 30).astype(float)
    end, clear = start + chance.integers(0, 15, 30), chance.choice([0.5, 0.75, 1], 30)
    best = np.zeros((3, 100))
    for own, low, high, share in zip(group, start.astype(int), end.astype(int), clear, strict=True):
        best[own, low:high] = best[own, low:high].clip(share)
    added = intervals.clearly_added(group, start, end, clear)
    assert np.bincount(group, added) == pytest.approx(best.sum(axis=1))


def test_a_point_on_a_boundary_or_an_end_belongs_to_one_piece():
    pieces = pd.DataFrame({"slot": [0, 0, 1], "start": [0, 0.5, 0], "end": [0.5, 1, 1]})
    at = [0, 0.5, 1, 0, 1, 0.5]
    points = pd.DataFrame({"slot": [0, 0, 0, 1, 1, 2], "start": at, "end": at})
    span, piece, share = intervals.overlay(points, pieces)
    assert (span.tolist(), piece.tolist(), set(share)) == ([0, 1, 2, 3, 4], [0, 1, 1, 2, 2], {1})


def test_side_streets_and_near_misses_are_neighbours_but_a_bridge_is_not():
    lines = [
        line((0, 0), (300, 0), (400, 0)),
        line((100, 1), (100, 90)),  # stops a metre short of the first, at no vertex
        line((200, -50), (200, 50)),  # a bridge
        line((300, -50), (300, 0), (300, 50)),  # a crossroads
        line((401.5, 0), (500, 0)),
        line((0, 12), (90, 12)),  # the other carriageway
        None,
    ]
    links = topology.touching(np.array(lines)).toarray()
    assert np.argwhere(np.triu(links, 1)).tolist() == [[0, 1], [0, 3], [0, 4]]
    assert links.diagonal().all()


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("is_loop", [False, True])
def test_shuffled_and_reversed_lines_chain_back_into_their_street(seed, is_loop):
    chance = np.random.default_rng(seed)
    turns = np.linspace(0, 2 * np.pi if is_loop else 3, 9)
    corners, order = 300 * np.column_stack([np.cos(turns), np.sin(turns)]), chance.permutation(8)
    lines = [line(*corners[at : at + 2][:: chance.choice([1, -1])]) for at in order]
    lines, names = np.array([*lines, line(corners[3], (0, 0))]), np.r_[[0] * 8, 1]
    path, from_m, to_m = topology.chained(lines, names, np.full(9, 10.0))
    assert len(set(path[:8])) == 1 and path[8] != path[0]
    assert sorted(np.fmin(from_m, to_m)[:8]) == list(range(0, 80, 10))
    steps = np.diff(order[np.argsort((from_m + to_m)[:8])]) % 8
    assert set(steps) in ({1}, {7})
    at = shapely.get_coordinates(lines[:8]).round(7).tolist()
    along = zip(np.c_[from_m, to_m][:8].ravel(), map(tuple, at), strict=True)
    assert len(set(along)) == 9  # ends that meet have one distance


def test_gi_star_and_its_discoveries_are_those_of_esda():
    from esda import G_Local, fdr
    from libpysal.weights import W

    chance = np.random.default_rng(0)
    values, near = chance.normal(50, 10, 400), band(400, 4)
    values[100:115] += 20
    others = {at: [n for n in near[[at]].indices if n != at] for at in range(400)}
    theirs = G_Local(values, W(others), transform="B", star=True, permutations=0)
    ours = gi_star(values, near)
    assert ours.z == pytest.approx(theirs.Zs)
    assert ours.q == pytest.approx(stats.false_discovery_control(ours.p))
    assert ((ours.q <= 0.05) == (ours.p <= fdr(ours.p, 0.05))).all()
    assert set(range(104, 111)) <= set(np.flatnonzero(ours.q <= 0.05)) <= set(range(95, 120))


def test_chances_are_those_of_drawing_at_random():
    chance = np.random.default_rng(1)
    values, near = chance.lognormal(0, 1, 500), band(500, 2)
    draws = np.sort(chance.choice(values, (200_000, 5)).sum(axis=1))
    below = np.searchsorted(draws, (near @ values)[2:-2]) / len(draws)
    test = gi_star(values, near)
    expected = (2 * np.where(test.z[2:-2] > 0, 1 - below, below)).clip(max=1)
    assert test.p[2:-2] == pytest.approx(expected, abs=0.04)


def test_scattered_potholes_make_no_hotspots_though_their_z_is_high():
    chance, near = np.random.default_rng(2), band(1000, 3)
    trials = [chance.lognormal(0, 1, 1000) * (chance.random(1000) < 0.05) for _ in range(100)]
    tests = [gi_star(values, near) for values in trials]
    assert np.mean([test.z.max() > 4 for test in tests]) > 0.9
    assert np.mean([(test.q <= 0.05).any() for test in tests]) <= 0.05


@pytest.mark.parametrize("values", [[], [7.0], [0.0] * 9, [58.1] * 9])
def test_what_does_not_vary_has_no_hotspots(values):
    near = csr_array(np.eye(len(values), dtype=bool))
    assert (gi_star(np.array(values), near).q == 1).all()


@pytest.mark.parametrize("seed", range(20))
def test_no_division_into_stretches_is_better(seed):
    chance = np.random.default_rng(seed)
    run = np.repeat([0, 1, 2], [9, 1, 8])
    values, lengths = chance.normal(0, 4, 18).cumsum(), chance.uniform(20, 200, 18)
    shortest = chance.choice([0, 150, 300, 5000])
    found = stretches.divide(run, values, lengths, 1.0, shortest)

    def cost(own, labels):
        y, metres = values[own], lengths[own]
        sums = np.bincount(labels, metres)
        if sums.min() < min(shortest, metres.sum()) - 1e-6:
            return np.inf
        errors = y - (np.bincount(labels, metres * y) / sums)[labels]
        penalty = stretches.BOUNDARY_COST * np.log(stretches.FEWEST_READINGS) * len(sums)
        return (metres * errors**2).sum() / np.median(lengths) + penalty

    assert (np.diff(found) >= np.diff(run)).all()
    for own in (run == each for each in range(3)):
        cuts = itertools.product([0, 1], repeat=own.sum() - 1)
        best = min(cost(own, np.cumsum([0, *each])) for each in cuts)
        assert cost(own, found[own] - found[own][0]) == pytest.approx(best)


def test_a_short_bad_stretch_is_found_in_the_middle_of_a_long_route():
    values = np.random.default_rng(0).normal(1.5, 0.15, 2000)
    values[1000:1006] += 1
    run = np.zeros(2000, int)
    found = stretches.divide(run, values, np.full(2000, 100.0), stretches.scatter(run, values), 200)
    assert (np.flatnonzero(np.diff(found)) + 1).tolist() == [1000, 1006]


def test_the_correlation_is_spearmans_and_class_can_explain_it_away():
    chance = np.random.default_rng(0)
    classes = chance.integers(0, 3, 900)
    x, y = ((classes + chance.normal(0, 0.3, 900)).round(1) for _ in range(2))
    found = association.associate(x, y, classes, [np.arange(900)])
    assert found.correlation == pytest.approx(stats.spearmanr(x, y).statistic)
    assert 0.5 < found.low < found.correlation < found.high and abs(found.within_class) < 0.1


@pytest.mark.parametrize("shared", ["route", "weather"])
def test_readings_that_move_together_are_not_taken_for_evidence(shared):
    chance, group, claims, naive = np.random.default_rng(0), np.arange(600) // 50, [], []
    for _ in range(100):
        x, y = chance.normal(0, 1, (2, 12))[:, group] + chance.normal(0, 0.5, (2, 600))
        x, groupings = (x, [group]) if shared == "route" else (x[50 * group], [])
        found = association.associate(x, y, 0 * group, groupings)
        claims.append(not found.low <= 0 <= found.high)
        naive.append(stats.spearmanr(x, y).pvalue < 0.05)
    assert np.mean(claims) <= 0.1 and np.mean(naive) > 0.5
