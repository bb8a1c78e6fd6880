"""Real cameras, loggers and drives, against answers that were read by other means."""

import numpy as np
import pandas as pd
import pytest

from benchmarks import matching
from detection.footage import photos, video
from detection.footage.guides import read_guide
from detection.footage.quality import why_unfit
from detection.models import Frame
from tests.samples import SHARED, geojson, needs_shared, read_csv

pytestmark = needs_shared
FOLDER = SHARED / "data/geotagged"


def expected(pattern):
    rows = read_csv(FOLDER / "expected.csv")
    return rows[rows["file"].str.contains(pattern, case=False)]


def along(path, positions):
    line = {"type": "LineString", "coordinates": np.asarray(positions).tolist()}
    return geojson(path, [{"type": "Feature", "properties": {}, "geometry": line}])


def test_photos_positions_agree_with_exiftool_and_none_is_called_unfit():
    rows = expected(r"\.(?:jpg|heif)$")
    assert len(rows) > 60
    for row in rows.itertuples():
        content = (FOLDER / row.file).read_bytes()
        position = None if np.isnan(row.lat) else pytest.approx((row.lon, row.lat), abs=1e-6)
        assert photos.read_facts(content).position == position
        assert why_unfit(photos.pixels(content, 416)) == ""


def test_tracks_begin_and_end_where_their_text_says():
    rows = expected(r"\.(?:gpx|nmea)$")
    assert len(rows) == 10
    for file, ends in rows.groupby("file"):
        track = read_guide(file, (FOLDER / file).read_bytes(), "road").track
        assert track.positions[[0, -1]] == pytest.approx(ends[["lon", "lat"]].to_numpy(), abs=1e-6)
        assert track.seconds[[0, -1]].tolist() == [
            pd.Timestamp(t).timestamp() for t in ends["time_gps"]
        ]


def test_a_gopro_video_is_placed_by_its_own_gps(chainage, tmp_path):
    ends, clip = expected("mp4")[["lon", "lat"]].to_numpy(), FOLDER / "video/gopro-max-walk.mp4"
    with clip.open("rb") as file, video.opened(file) as opened:
        track, _ = opened.gps()
    assert len(track.seconds) == 191
    assert track.positions[[0, -1]] == pytest.approx(ends, abs=1e-6)
    chainage("import_network", along(tmp_path / "path.geojson", ends))
    result = chainage("survey", clip)
    assert (result["frames"], result["placed"], result["unexamined"]) == (4, 4, [])
    assert f"{Frame.objects.first().taken_at:%Y-%m-%d %H:%M:%S}"[:-1] == "2019-11-18 23:45:1"


def test_every_olsztyn_photo_is_on_the_carriageway_that_was_driven(chainage):
    chainage("import_network", FOLDER / "olsztyn/streets.geojson", "--id", "id", "--split", 0)
    assert chainage("survey", FOLDER / "olsztyn/photos")["placed"] == 24
    assert set(Frame.objects.values_list("segment__code", flat=True)) == {"3"}


def test_panoramas_are_placed_on_their_trail(chainage):
    chainage("import_network", FOLDER / "trail-360/trail.geojson")
    result = chainage("survey", FOLDER / "trail-360")
    assert (result["placed"], result["unexamined"]) == (6, [])
    assert Frame.objects.filter(yaw=0).count() == 6


def test_a_time_lapse_is_placed_by_the_track_beside_it(chainage, tmp_path, settings):
    settings.TIME_ZONE = "Europe/Rome"
    folder = FOLDER / "photos-plus-gpx"
    track = read_guide("ride.gpx", (folder / "ride.gpx").read_bytes(), "road").track
    chainage("import_network", along(tmp_path / "road.geojson", track.positions))
    result = chainage("survey", folder)
    assert (result["placed"], result["clock"]["seconds"]) == (5, 7200)


@pytest.mark.parametrize("name", ["00000026", "00000039", "00000048", "00000050"])
def test_matching_makes_at_most_half_the_errors_of_snapping(name):
    trace = matching.Trace.read(FOLDER / "map-matching" / name)
    assert trace.errors(matching.ours(trace)) <= trace.errors(matching.nearest(trace)) / 2
