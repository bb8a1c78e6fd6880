from types import SimpleNamespace

import numpy as np
import pytest
import shapely

from assets import tiles
from assets.models import Segment
from assets.strands import WORLD_BITS, Strands, projected
from tests.samples import feature, geojson, spot


def lines_in(content):
    """Each line's slot, segment id and points."""
    kind, count, *_ = numbers = np.frombuffer(content, "<i4")
    assert kind == tiles.LINES
    slots, ids, _, starts, points = np.split(
        numbers[2:], [count, 2 * count, 3 * count, 4 * count + 1]
    )
    return list(zip(slots, ids, np.split(points.reshape(-1, 2), starts[1:-1]), strict=False))


def dots_in(content):
    numbers = np.frombuffer(content, "<i4")
    assert numbers[0] == tiles.DOTS
    slots, pixels = numbers[2:].reshape(2, -1).cumsum(axis=1)
    row, column = np.divmod(pixels, tiles.SIDE)
    return slots, shapely.points((np.column_stack([column, row]) - 0.5) * tiles.PIXEL)


def tangle(seed, zoom):
    """Wandering lines of every size, loops and broken ones among them; and them on one tile."""
    chance = np.random.default_rng(seed)
    steps = chance.normal(size=(600, 12, 2)) * 10 ** chance.uniform(-5, -2.3, (600, 1, 1))
    points = steps.cumsum(axis=1) + chance.normal((-58.4, -34.6), 0.01, (600, 1, 2))
    points[:30, -1] = points[:30, 0]
    lines = shapely.linestrings(points)
    lines[30:60] = [shapely.MultiLineString([own[:5], own[7:]]) for own in points[30:60]]
    ids = np.arange(600)
    atlas = SimpleNamespace(strands=Strands.of(lines), ids=ids, is_rail=ids < 0)
    x, y = (projected(points[0, :1])[0] >> WORLD_BITS - zoom).tolist()
    scale = 2.0 ** (zoom - WORLD_BITS)
    true = shapely.transform(lines, lambda at: (projected(at) * scale - (x, y)) * tiles.EXTENT)
    return atlas, (zoom, x, y), true


def samples(lines):
    """Points all along the lines that lie on the tile, and whose they are."""
    lines = shapely.segmentize(shapely.clip_by_rect(lines, 0, 0, *[tiles.EXTENT] * 2), 50)
    points, slots = shapely.get_coordinates(lines, return_index=True)
    assert len(points)
    return shapely.points(points), slots


@pytest.mark.parametrize("zoom", [0, 9, 12, 15, 18])
def test_a_tile_of_lines_is_right_to_a_pixel(zoom):
    atlas, address, true = tangle(zoom, zoom)
    drawn = [[] for _ in true]
    for slot, _, points in lines_in(tiles.tile(atlas, *address)):
        drawn[slot].append(points)
    drawn = np.array([shapely.MultiLineString(parts) for parts in drawn])
    points, slots = samples(true)
    assert shapely.distance(points, drawn[slots]).max() < tiles.PIXEL
    points, slots = shapely.get_coordinates(drawn, return_index=True)
    assert shapely.distance(shapely.points(points), true[slots]).max() < tiles.PIXEL


@pytest.mark.parametrize("zoom", [5, 9, 12, 14])
def test_a_crowded_tile_has_a_dot_wherever_there_is_a_line_and_nowhere_else(zoom, monkeypatch):
    monkeypatch.setattr(tiles, "MOST_LINES", 0)
    atlas, address, true = tangle(zoom, zoom)
    points, slots_there = samples(true)
    for every in (False, True):
        slots, dots = dots_in(tiles.tile(atlas, *address, every=every))
        assert shapely.distance(dots, true[slots]).max() < 2.5 * tiles.PIXEL
        gaps = shapely.STRtree(dots).query_nearest(points, return_distance=True)[1]
        assert gaps.max() < 2.5 * tiles.PIXEL
        assert set(slots_there) <= set(slots) if every else len(set(dots)) == len(dots)


def test_a_tile_holds_its_segments_at_their_places_until_the_network_changes(
    chainage, town, signed_in, tmp_path
):
    client, zoom = signed_in("viewer"), 11
    version = client.get("/map/layers/condition/0").json()["version"]
    lon, lat = spot(0, 0)
    x = (lon + 180) / 360 * 2**zoom
    y = (1 - np.log(np.tan(np.pi / 4 + np.radians(lat) / 2)) / np.pi) / 2 * 2**zoom
    content = client.get(url := f"/map/tiles/{version}/{zoom}/{int(x)}/{int(y)}").content
    _, ids, points = zip(*sorted(lines_in(content), key=lambda line: line[0]), strict=True)
    assert list(ids) == list(Segment.objects.order_by("pk").values_list("pk", flat=True))
    assert points[0][0] == pytest.approx(np.array([x % 1, y % 1]) * tiles.EXTENT, abs=1)
    chainage("import_network", geojson(tmp_path / "n.geojson", [feature((0, 9), (50, 9))]))
    assert client.get(url).status_code == 404
