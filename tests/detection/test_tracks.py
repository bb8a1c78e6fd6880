import struct
from datetime import timedelta

import numpy as np
import pytest
from django.core.management import CommandError

from core.errors import InputError
from detection import showing
from detection.footage import clocks, gopro
from detection.footage.guides import read_guide
from detection.footage.tracks import Track
from detection.models import Frame, Upload
from tests import footage
from tests.footage import START, fixes, gpx, untagged, write_video
from tests.samples import feature, geojson, photo, read_csv

STEADY = np.arange(10, 390, 10)
WITH_STOPS = np.cumsum([10] + [8] * 12 + [0] * 20 + [8] * 9 + [0] * 14 + [8] * 15)
WRITERS = {"gpx": gpx, "nmea": footage.nmea, "csv": footage.csv}


def time_lapse(folder, easts_m, seconds, error=timedelta()):
    folder.mkdir(exist_ok=True)
    for at in seconds:
        content = untagged(easts_m[at], START + timedelta(seconds=at) + error)
        (folder / f"G{at:04}.JPG").write_bytes(content)
    return folder


def offsets():
    return list(
        Frame.objects.exclude(segment=None).order_by("taken_at").values_list("offset_m", flat=True)
    )


@pytest.mark.parametrize("kind", WRITERS)
def test_photos_are_found_on_a_track_by_time(chainage, town, tmp_path, table, kind):
    points = fixes(STEADY)[::2]
    points[3] = (points[3][0], 0, 0)  # a lost fix
    track = table(WRITERS[kind](points), f"ride.{kind}")
    result = chainage("survey", time_lapse(tmp_path / "day", STEADY, [1, 6, 9]), "--track", track)
    assert (result["frames"], result["clock"]["seconds"]) == (3, 0)
    assert offsets() == pytest.approx([20, 70, 100], abs=0.2)


@pytest.mark.parametrize("hours", [2, -7, 5.5])
def test_a_camera_in_another_time_zone_is_put_right(chainage, town, tmp_path, hours):
    folder = time_lapse(tmp_path / "day", STEADY, [1, 6], timedelta(hours=hours))
    (folder / "ride.gpx").write_text(gpx(fixes(STEADY)))
    clock = chainage("survey", folder)["clock"]
    assert (clock["seconds"], clock["applied"]) == (-3600 * hours, True)
    assert offsets() == pytest.approx([20, 70], abs=0.2)
    assert Frame.objects.first().taken_at == START + timedelta(seconds=1)


def test_footage_that_misses_its_track_is_kept_until_the_offset_is_set(
    chainage, town, tmp_path, table
):
    folder = time_lapse(tmp_path / "day", STEADY, [0, 6], -timedelta(days=9000, seconds=20))
    result = chainage("survey", folder, "--track", table(gpx(fixes(STEADY)), "ride.gpx"))
    assert (result["placed"], result["clock"]["applied"]) == (0, False)
    assert all("do not overlap" in each["reason"] for each in result["rejected"])
    assert "+216000:00:20" in result["clock"]["note"]
    again = ["survey", "--again", result["survey"]]
    assert chainage(*again, "--clock-offset=+216000:00:20")["placed"] == 2
    assert offsets() == pytest.approx([10, 70], abs=0.2)
    chainage(*again, "--clock-offset=+216000:00:23")
    assert offsets() == pytest.approx([40, 100], abs=0.2)
    assert chainage(*again, "--clock-offset=0")["placed"] == 0
    assert not Frame.objects.filter(coverage__isnull=False).exists()


@pytest.mark.parametrize("error_s", [0, 17, -3600 - 11])
def test_stops_reveal_a_clock_that_is_seconds_out(chainage, town, tmp_path, table, error_s):
    easts_m = np.r_[WITH_STOPS, WITH_STOPS[-1] + np.arange(1, 20) * 4]
    folder = time_lapse(
        tmp_path / "day", easts_m, range(len(WITH_STOPS)), timedelta(seconds=error_s)
    )
    result = chainage("survey", folder, "--track", table(gpx(fixes(easts_m)), "ride.gpx"))
    assert result["clock"]["seconds"] == pytest.approx(-error_s, abs=1)


def test_a_time_zone_is_not_guessed_when_several_fit():
    seconds = np.arange(0, 4 * 3600, 10.0) + 1.7e9
    track = Track.of(seconds, np.c_[24 + np.arange(len(seconds)) / 1000, np.full(len(seconds), 60)])
    offset = clocks.propose(seconds[:30] + 6.5 * 3600, track, lambda: np.empty((0, 3)))
    assert not offset.applied
    assert "-3:00:00" in offset.note


def test_a_gap_in_a_track_places_nothing(chainage, town, tmp_path, table):
    easts_m = np.arange(10, 390, 3)
    points = fixes(easts_m)
    wild = [(START.replace(year=9020), *points[0][1:])]
    track = table(gpx(points[:10] + points[100:] + wild), "ride.gpx")
    result = chainage(
        "survey", time_lapse(tmp_path / "day", easts_m, [5, 50, 110]), "--track", track
    )
    assert [each["item"] for each in result["rejected"]] == ["G0050.JPG"]


@pytest.mark.parametrize("noise_m", [0, 1.5])
def test_video_is_sampled_by_distance(chainage, town, tmp_path, table, noise_m):
    easts_m = np.cumsum([10] + [10] * 8 + [0] * 60 + [20] * 6)
    track = table(gpx(fixes(easts_m, noise_m=noise_m)), "ride.gpx")
    result = chainage(
        "survey", write_video(tmp_path / "a.mp4", easts_m), "--track", track, "--spacing", 10
    )
    assert result["placed"] == pytest.approx(20, abs=1)
    assert np.diff(offsets()) == pytest.approx(10, abs=0.2 + 4 * noise_m)
    assert Frame.objects.filter(video_s__range=(10, 66)).count() <= bool(noise_m)


def test_a_video_waits_for_its_track_and_counts_once(chainage, town, tmp_path, table):
    clip = write_video(tmp_path / "a.mp4", STEADY[:5], clock=None, turned=90)
    first = chainage("survey", clip)
    assert "no GPS position" in first["rejected"][0]["reason"]
    track = table(gpx(fixes(STEADY)), "ride.gpx")
    later = chainage("survey", "--again", first["survey"], "--track", track)
    assert (later["frames"], later["placed"], later["rejected"]) == (10, 10, [])
    frame = Frame.objects.order_by("video_s")[5]
    assert np.abs(showing.pixels_of(frame, 240) - footage.view_from(30).astype(int)).mean() < 6
    assert chainage("survey", "--again", first["survey"])["frames"] == 10

    again = chainage("survey", clip.rename("copy.mp4"), "--track", track)
    assert (again["placed"], "sent before" in again["rejected"][0]["reason"]) == (0, True)
    assert Upload.objects.get(name="copy.mp4").chunks == []
    assert chainage("detect", "copy.mp4", "--out", "boxes.csv", "--every", 1)["images"] == 4


def test_a_new_offset_samples_the_video_afresh(chainage, town, tmp_path, table):
    track = table(gpx(fixes(STEADY)), "ride.gpx")
    first = chainage("survey", write_video(tmp_path / "a.mp4", STEADY[:5]), "--track", track)
    assert (
        chainage("survey", "--again", first["survey"], "--clock-offset", 10, "--spacing", 20)[
            "frames"
        ]
        == 2
    )
    assert offsets() == pytest.approx([110, 130], abs=0.2)


def test_a_video_cut_short_keeps_what_is_there(chainage, town, tmp_path, table):
    clip = write_video(tmp_path / "a.mkv", STEADY[:21])
    clip.write_bytes(clip.read_bytes()[: clip.stat().st_size // 2])
    result = chainage("survey", clip, "--track", table(gpx(fixes(STEADY)), "ride.gpx"))
    assert 15 < result["placed"] < 35
    assert "truncated" in result["rejected"][0]["reason"]


def test_a_playlist_is_not_followed(chainage, town, tmp_path, table):
    write_video(tmp_path / "other.mp4", STEADY[:3])
    with pytest.raises(CommandError, match="not a video"):
        chainage("survey", table("ffconcat version 1.0\nfile other.mp4\nduration 2\n", "list.mp4"))


@pytest.fixture
def railway(chainage, tmp_path):
    def line(track, north_m):
        place = {"route": "L1", "track": track, "from": 12.4, "to": 12}
        return feature((0, north_m), (400, north_m), id=track, **place)

    chainage(
        "import_network",
        geojson(tmp_path / "r.geojson", [line("up", 0), line("down", 4)]),
        "--mode",
        "rail",
    )


def test_a_table_places_frames_by_route_and_chainage(chainage, railway, tmp_path, table):
    folder = time_lapse(tmp_path / "day", STEADY, range(6))
    (folder / "G0000.JPG").write_bytes(
        photo(300, 0, days=2, seconds=36_000)
    )  # the table's word is taken over its GPS
    rows = "G0000.JPG,L1,down,012+100\ng0001,L1,down,12.120\nG0002.JPG,L1,,12.14\n"
    rows += "G0003.JPG,L9,down,12.16\nG0004.JPG,L1,down,99\n"
    places = table(f"Frame,Route,Track,Chainage\n{rows}")
    result = chainage("survey", folder, "--mode", "rail", "--track", places)
    reasons = [each["reason"] for each in result["rejected"]]
    for reason, words in zip(
        reasons, ("more than one", "'L9'", "not on that route", "no row"), strict=True
    ):
        assert words in reason
    chainage("export", "frames", "--out", "frames.csv")
    placed = read_csv("frames.csv")[["segment", "chainage", "heading"]].round().to_numpy().tolist()
    assert placed == [["down", 12100, 270], ["down", 12120, 270]]


def test_a_table_places_a_videos_frames(chainage, railway, tmp_path, table):
    metres = np.r_[np.arange(0, 20), [20] * 20]
    rows = "".join(f"{frame},L1,up,{12.1 + at / 1000}\n" for frame, at in enumerate(metres))
    places, clip = (
        table(f"frame,route,track,chainage\n{rows}"),
        write_video(tmp_path / "a.mp4", STEADY[:5]),
    )
    assert (
        chainage("survey", clip, "--mode", "rail", "--track", places, "--spacing", 5)["placed"] == 5
    )
    for frame in Frame.objects.all():
        assert frame.offset_m == pytest.approx(300 - 10 * frame.video_s, abs=0.1)


def test_a_bad_track_is_refused_before_anything_is_stored(chainage, town, tmp_path, table):
    folder = time_lapse(tmp_path / "day", STEADY, [1])
    for name, text, words in (
        (
            "a.gpx",
            '<gpx><trk><trkseg><trkpt lat="60" lon="24"/></trkseg></trk></gpx>',
            "position and a time",
        ),
        ("b.nmea", "$GPGGA,183408,4124.7502,N,08152.2393,W,1,05,,,M,,M,,", "no RMC"),
        ("c.csv", "time,speed\n2024-01-01 10:00,3", "time, lat and lon"),
        ("d.gpx", '<!DOCTYPE gpx [<!ENTITY a "b">]><gpx/>', "entities"),
    ):
        with pytest.raises(CommandError, match=f"{name}.*{words}"):
            chainage("survey", folder, "--track", table(text, name))
    assert not Frame.objects.exists()


@pytest.mark.parametrize("seed", range(10))
def test_nmea_anywhere_on_earth_reads_back_and_skips_corrupt_lines(seed):
    chance = np.random.default_rng(seed)
    positions = chance.uniform((-180, -90), (180, 90), (20, 2))
    lines = footage.nmea(
        (START + timedelta(seconds=at), *each) for at, each in enumerate(positions)
    ).split()
    lines[7] = lines[7][:20] + str((int(lines[7][20]) + 1) % 6) + lines[7][21:]
    track = read_guide("log.txt", "\r".join(lines).encode(), "road").track
    assert track.positions == pytest.approx(np.delete(positions, 7, 0), abs=1e-6)
    assert track.seconds[0] == START.timestamp()


@pytest.mark.parametrize("seed", range(10))
def test_offsets_are_read_as_they_are_spelled(seed):
    seconds = round(np.random.default_rng(seed).normal() * 10**seed % 10**9 * (-1) ** seed, 1)
    assert clocks.read_offset(clocks.spell(seconds)) == pytest.approx(seconds)
    with pytest.raises(InputError):
        clocks.read_offset(f"{seconds} days")


def record(key, content, size=1):
    return (
        key
        + struct.pack(">cBH", b"l", size, len(content) // size)
        + content
        + bytes(-len(content) % 4)
    )


def gpmf(kind, lon, lat, fix):
    position = [round(lat * 1e7), round(lon * 1e7), 0, 0, 0]
    scales = [10**7, 10**7, 1000, 1000, 100] + [1, 1000, 100, 1] * (kind == b"GPS9")
    stream = record(b"SCAL", struct.pack(f">{len(scales)}i", *scales), 4)
    if kind == b"GPS9":
        stream += record(kind, struct.pack(">7i2H", *position, 8766, 3_600_000, 150, fix) * 2, 32)
    else:
        stream += record(b"GPSF", struct.pack(">I", fix)) + record(b"GPSU", b"240101010000.000")
        stream += record(kind, struct.pack(">5i", *position) * 2, 20)
    return record(b"DEVC", record(b"STRM", record(b"ACCL", bytes(6))) + record(b"STRM", stream))


@pytest.mark.parametrize("kind", [b"GPS5", b"GPS9"])
def test_gopro_gps_is_read_only_with_a_fix_and_survives_any_damage(kind):
    good = gpmf(kind, -117.3, 33.1, 3)
    assert gopro.read_gps([(0, 1, gpmf(kind, 5, 5, 0)), (1, 1, gpmf(kind, 0, 0, 3))]) is None
    track, start = gopro.read_gps([(0, 1, gpmf(kind, 5, 5, 0)), (1, 1, good)])
    assert (track.seconds.tolist(), start) == ([1, 1.5], 1_704_070_800 - 1)
    assert track.positions[0] == pytest.approx((-117.3, 33.1))
    chance = np.random.default_rng(0)
    for _ in range(500):
        damaged = bytearray(good[: chance.integers(len(good) // 2, len(good) + 9)])
        damaged[chance.integers(len(damaged))] = chance.integers(256)
        track, start = gopro.read_gps([(0, 1, bytes(damaged)), (1, 1, good), (2, 1, good)])
        assert (np.abs(track.positions) <= (180, 90)).all()
        assert abs(start - 1_704_070_800) <= 2


def test_a_log_by_the_videos_own_seconds_is_sampled_between_its_rows(
    chainage, town, tmp_path, table
):
    rows = "".join(f"{at},{lat},{lon}\n" for at, (_, lon, lat) in enumerate(fixes(STEADY[:5])))
    clip = write_video(tmp_path / "a.mp4", STEADY[:5])
    chainage("survey", clip, "--track", table(f"seconds,lat,lon\n{rows}"))
    assert offsets()[:10] == pytest.approx(range(10, 50, 4), abs=0.2)


def test_a_corrected_table_replaces_the_one_of_its_name(chainage, town, tmp_path, table):
    folder = time_lapse(tmp_path / "day", STEADY, [7, 8])
    survey = chainage(
        "survey", folder, "--track", table("frame,route,chainage\n7,A1,0.1\n8,A1,0.11")
    )
    assert offsets() == pytest.approx([100, 110], abs=0.1)
    chainage(
        "survey", "--again", survey["survey"], "--track", table("frame,route,chainage\n7,A1,0.2")
    )
    assert offsets() == pytest.approx([200], abs=0.1)


def test_a_video_whose_tags_are_not_utf8_is_read(chainage, town, tmp_path, table):
    clip = write_video(tmp_path / "a.mp4", STEADY[:5])
    content = clip.read_bytes()
    assert b"VideoHandler" in content
    clip.write_bytes(content.replace(b"VideoHandler", b"Vid\xe9oHandl\xe9r"))
    assert chainage("survey", clip, "--track", table(gpx(fixes(STEADY)), "ride.gpx"))["placed"] > 5
