import numpy as np
import pytest
import shapely

from core.geometry import WGS84, cut_at_junctions, cut_evenly, lengths_m


def random_lines(seed):
    chance = np.random.default_rng(seed)

    def strand():
        start = chance.uniform((-170, -70), (170, 70))
        return (start + chance.normal(0, 0.01, (chance.integers(2, 9), 2)).cumsum(0)).round(7)

    lines = [shapely.LineString(strand()) for _ in range(6)]
    return np.array([*lines[:3], shapely.MultiLineString([strand(), strand()]), *lines[3:]])


@pytest.mark.parametrize("seed", range(10))
def test_lengths_agree_with_pyproj(seed):
    lines = random_lines(seed)
    assert lengths_m(np.append(lines, None)) == pytest.approx(
        [*map(WGS84.geometry_length, lines), 0]
    )


@pytest.mark.parametrize("seed", range(10))
def test_even_pieces_are_equal_and_make_up_their_line(seed):
    lines = random_lines(seed)
    counts = np.random.default_rng(seed).integers(1, 12, len(lines))
    pieces, parent = cut_evenly(lines, counts)
    assert np.bincount(parent).tolist() == counts.tolist()
    assert lengths_m(pieces) == pytest.approx((lengths_m(lines) / counts)[parent], rel=2e-3)
    assert shapely.hausdorff_distance(shapely.union_all(pieces), shapely.union_all(lines)) < 1e-6


def test_ways_are_cut_where_they_share_a_node_but_not_under_a_bridge():
    street = shapely.LineString([(0, 0), (1, 0), (3, 0)])
    side, bridge = shapely.LineString([(1, 0), (1, 1)]), shapely.LineString([(2, -1), (2, 1)])
    pieces, parent = cut_at_junctions(np.array([street, side, bridge]))
    assert parent.tolist() == [0, 0, 1, 2]
    assert pieces[1] == shapely.LineString([(1, 0), (3, 0)])
