import io
import shutil

import numpy as np
import pytest
from django.core.management import CommandError
from PIL import Image, ImageFilter

from config.demo.photos import geotagged
from core import jobs
from core.models import Event
from crews.models import Alert
from detection import showing
from detection.footage import panoramas
from detection.models import Defect, Frame
from detection.services import survey_path
from mining.models import Estimate
from tests.samples import NOW, drive, feature, geojson, photo, read_csv, spot
from tests.stored import sealed_files
from twin.models.states import State


def test_findings_attach_with_their_chainage_and_move_the_forecast(chainage, town, tmp_path):
    before = dict(State.objects.values_list("segment__code", "level"))
    result = chainage("survey", drive(tmp_path / "day", range(420, 600, 20), ["pothole"]))
    assert (result["frames"], result["placed"], result["rejected"]) == (9, 9, [])
    chainage("export", "frames", "--out", "frames.csv")
    frames = read_csv("frames.csv")
    assert set(frames["segment"]) == {"002"}
    assert frames["chainage"].tolist() == pytest.approx(range(420, 600, 20), abs=0.5)
    assert frames["heading"].tolist() == pytest.approx([90] * 9, abs=1)

    chainage("export", "defects", "--out", "defects.csv")
    potholes = read_csv("defects.csv").query("`class` == 'pothole'")
    assert len(potholes) >= 6
    ahead_m = potholes["chainage"] - potholes["file"].str[:4].astype(int)
    assert ahead_m.between(2.5, 5.2).all()  # they were drawn 3 to 4.6 m ahead
    after = dict(State.objects.values_list("segment__code", "level"))
    assert [code for code in after if after[code] != before[code]] == ["002"]
    assert not any(b"JFIF" in content[:40] for content in sealed_files().values())


def test_a_survey_gives_an_unrated_street_a_condition(chainage, town, tmp_path):
    chainage("survey", drive(tmp_path / "day", range(20, 280, 20), north_m=300))
    state = State.objects.get(segment__code="004")
    assert state.level < 0.3
    assert state.level_var**0.5 > 0.15  # a camera alone leaves it uncertain


def test_surveying_a_street_twice_does_not_double_its_damage(chainage, town, tmp_path):
    def pass_along(name, seconds):
        (folder := tmp_path / name).mkdir()
        for at, east_m in enumerate(range(20, 180, 20)):
            content = photo(east_m, 0, ["pothole"], seconds=seconds + 2 * at)
            (folder / f"{at}.jpg").write_bytes(content)
        assert chainage("survey", folder)["placed"] == 8
        return Defect.objects.count(), Alert.objects.count(), Estimate.objects.get().score

    first = pass_along("morning", 0)
    assert first[1] > 0
    assert pass_along("evening", 3600) == first
    assert Event.objects.filter(type="alert").count() == first[1]
    again = chainage("survey", tmp_path / "evening")
    assert (again["placed"], len(again["rejected"])) == (0, 8)


def test_each_unused_file_has_a_reason_and_stops_nothing(chainage, town, tmp_path):
    folder = drive(tmp_path / "card", [20])
    Image.effect_noise((64, 64), 40).save(folder / "no-gps.png")
    sharp = Image.open(io.BytesIO(photo(0, 0)))
    files = {
        "far.jpg": photo(20, 5000),
        "null-island.jpg": geotagged(Image.effect_noise((64, 64), 40), 0, 0, NOW),
        "notes.txt": b"hello",
        "cut.jpg": photo(60, 0)[:9000],
        "night.jpg": geotagged(Image.new("RGB", (64, 64), (4, 4, 9)), *spot(700, 0), NOW),
        "smear.jpg": geotagged(sharp.filter(ImageFilter.GaussianBlur(5)), *spot(800, 0), NOW),
        "empty.jpg": b"",
        "GL010001.LRV": b"preview",
        "cut.mp4": b"\0\0\0\x18ftypmp42" + bytes(500),
        "broken.zip": b"PK",
        "broken.gpx": b"<gpx><trk>",
        ".DS_Store": b"",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    result = chainage("survey", shutil.make_archive("card", "zip", folder))
    reasons = {each["item"]: each["reason"] for each in result["rejected"] + result["unexamined"]}
    expected = {"far.jpg": "over 30 m", "no-gps.png": "no GPS", "null-island.jpg": "no GPS"}
    expected |= {"notes.txt": "not a JPEG", "cut.jpg": "truncated", "night.jpg": "too dark"}
    expected |= {"smear.jpg": "blurred", "empty.jpg": "empty", "GL010001.LRV": "preview"}
    expected |= {"cut.mp4": "truncated", "broken.zip": "damaged", "broken.gpx": "truncated"}
    assert reasons.keys() == expected.keys()
    assert all(expected[name] in reasons[name] for name in expected)
    assert (result["frames"], result["placed"]) == (13, 4)
    assert list(Estimate.objects.values_list("segment__code", flat=True)) == ["001"]


def test_running_a_stopped_survey_again_scores_all_of_it(chainage, town, tmp_path):
    def stop_after_one_batch(stage, done, total):
        if stage == "Detecting":
            raise KeyboardInterrupt

    folder = drive(tmp_path / "day", [*range(10, 330, 10), 500, 520])
    with pytest.raises(KeyboardInterrupt), jobs.run_here(stop_after_one_batch):
        survey_path(folder, "road", stop_after_one_batch)
    assert chainage("survey", folder)["placed"] == 2
    assert set(Estimate.objects.values_list("segment__code", flat=True)) == {"001", "002"}


def test_photos_off_the_network_are_placed_once_it_reaches_them(chainage, town, tmp_path):
    folder = drive(tmp_path / "day", [20, 40], north_m=900)
    assert chainage("survey", folder)["placed"] == 0
    chainage("import_network", geojson(tmp_path / "n.geojson", [feature((0, 900), (90, 900))]))
    assert (chainage("survey", folder)["placed"], Frame.objects.count()) == (2, 2)


def test_a_photo_at_a_junction_stays_on_the_street_that_was_driven(chainage, town, tmp_path):
    (folder := tmp_path / "day").mkdir()
    for at, place in enumerate([(240, 1), (220, -1), (201, 6), (180, 0), (160, 1)]):
        (folder / f"{at}.jpg").write_bytes(photo(*place, seconds=2 * at))
    chainage("survey", folder)
    assert set(Frame.objects.values_list("segment__code", "direction")) == {("001", -1)}


def test_a_bridge_and_a_parallel_road_do_not_draw_photos_away(chainage, tmp_path):
    lines = {
        "main": [(0, 0), (600, 0)],
        "service": [(200, 14), (400, 14)],
        "over": [(300, -90), (330, 90)],
    }
    features = [feature(*corners, id=name) for name, corners in lines.items()]
    chainage("import_network", geojson(tmp_path / "n.geojson", features))
    (folder := tmp_path / "day").mkdir()
    for at, east_m in enumerate(range(160, 440, 20)):
        (folder / f"{at}.jpg").write_bytes(photo(east_m, 9 * (260 <= east_m <= 340), seconds=at))
    assert chainage("survey", folder)["placed"] == 14
    assert set(Frame.objects.values_list("segment__code", flat=True)) == {"main"}


def test_a_survey_needs_a_network_and_photos(chainage, tmp_path, table):
    folder = drive(tmp_path / "day", [20])
    with pytest.raises(CommandError, match="no mapped road network"):
        chainage("survey", folder)
    with pytest.raises(CommandError, match="No such file"):
        chainage("survey", "nowhere")


def test_a_turned_photo_gives_the_same_boxes_as_an_upright_one(chainage, tmp_path):
    upright = Image.open(io.BytesIO(photo(0, 0, ["pothole"]))).resize((640, 480))
    exif = Image.Exif()
    exif[0x0112] = 6
    (folder := tmp_path / "day").mkdir()
    upright.save(folder / "a.png")
    upright.rotate(90, expand=True).save(folder / "b.png", exif=exif)
    assert chainage("detect", folder, "--out", "boxes.csv")["images"] == 2
    first, second = (
        rows.drop(columns="image").to_numpy() for _, rows in read_csv("boxes.csv").groupby("image")
    )
    assert first[0, 0] == "pothole"
    assert np.allclose(first[:, 1:].astype(float), second[:, 1:].astype(float), atol=0.2)


def test_heic_png_and_zips_in_a_folder_are_all_read_upright(chainage, town, tmp_path):
    card = drive(tmp_path / "card", [20])
    shutil.make_archive(card / "more", "zip", drive(tmp_path / "more", [40, 60]))
    for east_m, name in ((80, "a.heic"), (100, "b.png")):
        image = Image.open(io.BytesIO(photo(east_m, 0)))
        exif = image.getexif()
        exif.get_ifd(0x8825)
        exif[0x0112] = 6
        image.resize((640, 480)).rotate(90, expand=True).save(card / name, exif=exif.tobytes())
    result = chainage("survey", card)
    assert (result["frames"], result["placed"], result["unexamined"]) == (5, 5, [])
    for frame in Frame.objects.filter(name__in=["a.heic", "b.png"]):
        pixels = showing.pixels_of(frame, 480)
        assert pixels.shape[1::-1] == (frame.width, frame.height) == (640, 480)
        assert pixels[5, 320, 2] > 200 > pixels[-5, 320, 2]  # the sky is at the top


@pytest.mark.parametrize(("centre", "yaw"), [(None, 0), (30, 60), (270, 180)])
def test_a_panorama_is_examined_in_the_direction_of_travel(chainage, town, tmp_path, centre, yaw):
    """The drive is due east, and a red mark lies on the road that way."""
    pixels = np.random.default_rng(0).integers(60, 200, (512, 1024, 1), np.uint8).repeat(3, 2)
    pixels[305:321, 504:520] = (255, 0, 0)  # 20 degrees down, at the centre
    image = Image.fromarray(np.roll(pixels, round(yaw / 360 * 1024), 1))
    xmp = b'<x GPano:ProjectionType="equirectangular"'
    xmp += f' GPano:PoseHeadingDegrees="{centre or 0}"/>'.encode()
    (folder := tmp_path / "day").mkdir()
    for east_m in (20, 40):
        exif = Image.open(io.BytesIO(photo(east_m, 0, seconds=east_m))).info["exif"]
        image.save(folder / f"{east_m}.jpg", exif=exif, xmp=xmp, quality=95)
    assert chainage("survey", folder)["placed"] == 2
    view = showing.pixels_of(Frame.objects.first(), 416).astype(int)
    rows, columns = np.nonzero(view[..., 0] - view[..., 1] > 150)
    middle = (columns.mean() / view.shape[1], rows.mean() / view.shape[0])
    assert middle == pytest.approx((0.5, 0.5), abs=0.02)


def test_a_box_in_a_panoramas_view_maps_back_to_the_panorama():
    box = panoramas.boxes_in_panorama(np.array([[0.499, 0.499, 0.501, 0.501]]), panoramas.Pose())
    assert box[0] == pytest.approx([0.5, 0.5 + 20 / 180] * 2, abs=0.002)
