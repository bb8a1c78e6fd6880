import os
import pty
import socket
import threading
import time
from dataclasses import replace
from datetime import timedelta

import av
import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.test import Client

from core.errors import InputError
from crews.models import Alert
from detection.edge import sending
from detection.edge import spool as spools
from detection.edge.camera import Camera
from detection.edge.link import OfflineError, TooLargeError, checked_url
from detection.edge.receiver import Receiver
from detection.edge.reports import Report
from detection.edge.watching import Watcher
from detection.models import Coverage, Defect, Frame, Survey
from detection.vision.card import Card, fingerprint
from detection.vision.on_cpu import converted_folder
from detection.weights import branches, own_folder
from mining.models import Estimate
from tests import footage
from tests.installation import eventually
from tests.samples import NOW, drive, feature, geojson, photo, spot
from tests.sightings import box_round

POTHOLE = {"kind": "pothole", "score": 0.8, "box": box_round(0, 8, 1, aspect=1), "evidence": {}}


@pytest.fixture
def device(town, signed_in):
    return signed_in("device")


@pytest.fixture
def edge(chainage, device, live_server, tmp_path):
    def run(source, *options, token=device.token):
        server = ["--server", live_server.url, f"--token={token}", "--spool", tmp_path / "spool"]
        return chainage("edge", source, *server, "--once", *options)

    return run


@pytest.fixture
def stop():
    yield (event := threading.Event())
    event.set()


def report(east_m, *, north_m=0, came_from=(), **more):
    def fix(at_m):
        return (NOW.timestamp() - 86_400 + (400 - at_m) / 10, *spot(at_m, north_m))

    said = Report(
        name=f"{east_m}.jpg",
        digest=f"{east_m:064}",
        mode="road",
        camera="",
        simulated=False,
        detector=fingerprint(branches("road")[0]),
        time=fix(east_m)[0],
        position=fix(east_m)[1:],
        heading=None,
        path=[fix(at_m) for at_m in (*came_from, east_m)],
        unfit="",
        boxes=[],
        urgent=[],
    )
    return replace(said, **more).packed(photo(east_m, 0, ["pothole"]))


def post(device, *reports):
    files = [SimpleUploadedFile(f"{at}.report", each) for at, each in enumerate(reports)]
    client = Client(headers={"Authorization": f"Bearer {device.token}"})
    return client.post("/api/v1/edge/", {"reports": files}).json()


@pytest.mark.parametrize(
    "url",
    ["https://chainage.example.org", "http://127.0.0.1:8000/", "http://localhost", "http://[::1]"],
)
def test_tls_or_this_machine_will_do(url):
    assert checked_url(url).host in url


@pytest.mark.parametrize(
    "url",
    [
        "http://chainage.example.org",
        "HTTP://192.0.2.1",
        "http://127.0.0.1.example.org",
        "http://localhost@example.org",
        "http://example.org\\@127.0.0.1",
        "chainage.example.org",
        "https://",
        "https://example.org:port",
    ],
)
def test_any_other_address_is_refused_unopened(url):
    with pytest.raises(InputError, match="https://"):
        checked_url(url)


def test_a_report_is_an_ordinary_frame_with_its_alert_before_any_worker_runs(device, work_off):
    urgent = report(100, came_from=(130, 115), boxes=[POTHOLE])
    assert post(device, urgent, urgent)["repeated"] == 1
    assert Alert.objects.get().title == "Pothole on High Street"
    assert Defect.objects.get().offset_m == pytest.approx(92, abs=2)
    assert post(device, urgent, report(115, unfit="It is too dark."))["repeated"] == 1
    work_off()
    assert sorted(Frame.objects.values_list("state", flat=True)) == ["examined", "unfit"]
    assert (Coverage.objects.count(), Alert.objects.count(), Estimate.objects.count()) == (1, 1, 1)
    assert Survey.objects.get().job.state == "done"


def test_a_retry_raises_the_alert_that_a_crash_cut_off(device):
    urgent = report(100, boxes=[POTHOLE])
    post(device, urgent)
    Alert.objects.all().delete()
    post(device, urgent)
    assert Alert.objects.count() == 1


def test_a_first_frame_is_turned_round_once_the_way_is_known(device):
    post(device, report(100, boxes=[POTHOLE]))
    post(device, report(85, came_from=[100]))
    assert set(Frame.objects.values_list("direction", flat=True)) == {-1}
    assert Alert.objects.get().defect == Defect.objects.get()
    assert Defect.objects.get(state="open").offset_m == pytest.approx(92, abs=2)
    assert max(Coverage.objects.values_list("to_m", flat=True)) < 100


def test_the_server_looks_for_itself_if_it_does_not_know_the_detector(device, work_off):
    post(device, report(100, detector="unheard of", boxes=[POTHOLE | {"kind": "debris"}]))
    assert not Defect.objects.exists()
    work_off()
    assert "debris" not in Defect.objects.values_list("kind", flat=True)
    assert Frame.objects.get().state == "examined"


def test_a_device_reaches_only_its_own_districts(town, signed_in):
    post(signed_in("device", "East"), report(100, boxes=[POTHOLE]))
    assert (Frame.objects.get().state, Defect.objects.count()) == ("rejected", 0)


def test_a_bad_report_is_refused_with_its_reason_and_the_rest_go_in(device):
    bad = {
        "line of JSON": b"",
        "position": report(10, position=[24.9, 95]),
        "time": report(20, time=float("nan")),
        "boxes": report(30, boxes=[POTHOLE | {"box": [0, 0, 1]}]),
        "not a JPEG": report(40).partition(b"\n")[0] + b"\nphoto",
    }
    answer = post(device, *bad.values(), report(100))
    assert answer["received"] == ["5.report"]
    for cause, refusal in zip(bad, answer["refused"], strict=True):
        assert cause in refusal["reason"]
    assert Frame.objects.count() == 1


def test_a_suspected_break_with_no_place_still_calls_a_reviewer(device, signed_in):
    lost = {"mode": "rail", "position": None, "path": [], "urgent": ["rail_break"]}
    post(device, report(100, **lost))
    assert post(device, report(100, **lost))["repeated"] == 1
    (alert,) = signed_in("manager").get("/api/v1/alerts/").json()["results"]
    assert alert["title"].startswith("Rail break with no GPS position")
    assert signed_in("crew").get("/api/v1/alerts/").json()["results"] == []


def test_a_video_and_its_nmea_log_count_once_however_they_come(chainage, edge, tmp_path):
    easts_m = [20, 30, 40, 50, 60]
    footage.write_video(tmp_path / "drive.mp4", easts_m, footage.START + timedelta(hours=2))
    (tmp_path / "drive.nmea").write_text(footage.nmea(footage.fixes(easts_m)))
    result = edge("drive.mp4", "--gps", "drive.nmea", "--spacing", 8)
    frames = Frame.objects.order_by("taken_at")
    assert result["frames"] == result["sent"] == len(frames) >= 4
    assert np.diff([frame.offset_m for frame in frames]) == pytest.approx(8, abs=0.5)
    assert frames[0].taken_at == footage.START
    assert edge("drive.mp4", "--gps", "drive.nmea")["skipped"] == 1
    assert chainage("survey", "drive.mp4", "--track", "drive.nmea", "--spacing", 8)["placed"] == 0


def test_a_folder_uses_its_own_track_and_lists_what_it_cannot_use(edge, tmp_path):
    folder = drive(tmp_path / "card", [300])
    (folder / "track.gpx").write_text(footage.gpx(footage.fixes([20, 30, 40])))
    for name, seconds in (("on.jpg", 1), ("off.jpg", 900)):
        clock = footage.START + timedelta(seconds=seconds)
        (folder / name).write_bytes(footage.untagged(30, clock))
    (folder / "cut.jpg").write_bytes(photo(50, 0)[:3000])
    reasons = {each["item"]: each["reason"] for each in edge(folder)["rejected"]}
    assert reasons.keys() == {"off.jpg", "cut.jpg"}
    assert "no position" in reasons["off.jpg"] and "truncated" in reasons["cut.jpg"]
    assert sorted(round(frame.offset_m) for frame in Frame.objects.all()) == [30, 300]


def test_running_its_survey_again_changes_nothing(chainage, edge, tmp_path):
    edge(drive(tmp_path / "card", range(20, 80, 15), ["pothole"]))
    before = list(Defect.objects.values()), list(Coverage.objects.values())
    chainage("survey", "--again", Survey.objects.get().pk)
    assert before[0] and (list(Defect.objects.values()), list(Coverage.objects.values())) == before


def test_a_wrong_setting_is_refused_before_the_drive(edge, signed_in, tmp_path):
    folder = drive(tmp_path / "card", [20])
    for cause, options, more in (
        ("not valid", [], {"token": "wrong"}),
        ("role does not allow", [], {"token": signed_in("crew").token}),
        ("no camera profile", ["--camera", "periscope"], {}),
        ("PEM certificate", ["--ca", folder / "0020.jpg"], {}),
    ):
        with pytest.raises(CommandError, match=cause):
            edge(folder, *options, **more)
    assert not Frame.objects.exists()


def test_on_rail_a_suspected_break_goes_at_once_to_a_reviewer(chainage, edge, signed_in, tmp_path):
    """The road weights stand in for both branches, with a pothole as the unvalidated break."""
    (road,), options = branches("road"), ["--mode", "rail"]
    card = Card.beside(road)
    for model, pothole in (("rail", "rail_break"), ("rail_context", "marking")):
        (weights := own_folder() / f"{model}-test.safetensors").symlink_to(road)
        converted_folder(weights).symlink_to(converted_folder(road))
        classes = [pothole if each == "pothole" else f"{model} {each}" for each in card.classes]
        replace(card, classes=classes, unvalidated=["rail_break"]).save_beside(weights)
        options += ["--weights", weights]
    line = geojson(tmp_path / "rail.geojson", [feature((0, 5), (150, 5), name="Main line")])
    chainage("import_network", line, "--mode", "rail")
    drive(drive(tmp_path / "card", [40]), [20], ["pothole"])

    result = edge(tmp_path / "card", *options)
    assert (result["sent"], result["urgent"]) == (2, 1)
    assert set(Frame.objects.values_list("state", "segment__mode")) == {("examined", "rail")}
    assert "already known" in Defect.objects.get().detections.get().rule
    (alert,) = signed_in("manager").get("/api/v1/alerts/").json()["results"]
    assert alert["title"] == "Rail break on Main line: unconfirmed, check now"


def test_the_spool_outlasts_outages_and_a_proxy_with_a_small_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(sending, "RETRY_S", 0.001)
    chance, taken = np.random.default_rng(0), []

    class FlakyLink:
        def post(self, files=(), data=None):
            if sum(len(content) for _, (_, content) in files) > 40:
                raise TooLargeError
            if chance.random() < 0.4:
                raise OfflineError
            taken.extend(content for _, (_, content) in files)
            fusion = {"rules": [], "per_image": True}
            names = [name for _, (name, _) in files]
            return {"received": names, "repeated": 0, "refused": [], "fusion": fusion}

    contents = [b"%d" % at for at in range(200)]
    with spools.opened(tmp_path) as spool:
        for at, content in enumerate([*contents, b"x" * 41]):
            spool.put(spools.ROUTINE if at % 7 else spools.URGENT, str(at), content)
        with pytest.raises(InputError, match="Another agent"), spools.opened(tmp_path):
            pass
    with spools.opened(tmp_path) as spool:
        sender = sending.Sender(spool, FlakyLink, print, 0)
        sender.start()
        list(sender.finishing(10))
        sender.close()
        assert sending.Sender(spool, FlakyLink, print, 0).table.per_image
    assert sorted(taken) == sorted(contents)
    assert [path.parent.name for path in tmp_path.glob("*/*.report")] == ["refused"]


def test_a_watched_name_comes_once_and_again_if_it_is_written_over(tmp_path, monkeypatch):
    monkeypatch.setattr("detection.edge.watching.RESCAN_S", 0)
    arrivals = Watcher(tmp_path).arrivals(threading.Event())
    (tmp_path / "DCIM").mkdir()
    for name, content in (("DCIM/1.jpg", b"a"), ("2.jpg", b"b"), ("DCIM/1.jpg", b"cc")):
        (tmp_path / ".hidden").write_bytes(content)
        (tmp_path / name).write_bytes(content)
        assert [(file.name, file.size) for file in next(arrivals)] == [(name, len(content))]


def test_a_receiver_carries_on_between_fixes_and_then_gives_up(tmp_path, stop):
    (tmp_path / "log").touch()
    gps = Receiver(str(tmp_path / "log"), None, print, stop)
    first, second = footage.nmea(footage.fixes([0, 20])).encode().splitlines()
    for at, line in ((100, first), (101, second), (101.2, first.replace(b"N,", b"S,"))):
        gps.hear(line, at)
    assert gps.position_at(101.5) == pytest.approx(spot(30, 0), abs=1e-6)
    assert gps.position_at(104) is None
    assert 101 + gps.clock_error_s == footage.START.timestamp() + 1


@pytest.mark.parametrize("kind", ["serial", "log", "tcp", "gpsd"])
def test_a_receiver_listens_to_each_kind_of_port(tmp_path, stop, kind):
    if kind == "serial":
        out, port = pty.openpty()
        gps = Receiver(os.ttyname(port), 9600, print, stop)
    elif kind == "log":
        out = os.open(tmp_path / "log", os.O_WRONLY | os.O_CREAT)
        gps = Receiver(str(tmp_path / "log"), None, print, stop)
    else:
        server = socket.create_server(("127.0.0.1", 0))
        gps = Receiver(f"{kind}://127.0.0.1:{server.getsockname()[1]}", None, print, stop)
        out = server.accept()[0].detach()
        assert kind == "tcp" or b"nmea" in os.read(out, 100)
    line = footage.nmea(footage.fixes([70])).encode()
    here = eventually(lambda: os.write(out, line) and gps.position_at(time.time()), 10)
    assert here == pytest.approx(spot(70, 0), abs=1e-6)


def test_a_live_stream_is_sampled_by_distance(tmp_path, stop):
    easts_m = iter([0, 1, 2, 3, 4.5, 4.5, 4.5, 4.5, 9, 10, 14] + [14] * 100)

    class Odometer:
        clock_error_s = 0

        def position_at(self, at):
            return spot(next(easts_m), 0)

    clip = footage.write_video(tmp_path / "clip.ts", [0, 10, 20], clock=None)
    server = socket.create_server(("127.0.0.1", 0))

    def stream():
        with server, server.accept()[0] as connection:
            connection.sendall(clip.read_bytes())

    threading.Thread(target=stream).start()
    address = f"tcp://127.0.0.1:{server.getsockname()[1]}"
    camera = Camera(address, Odometer(), 4, lambda news: stop.set())
    shots = [shot for burst in camera.bursts(stop) for shot in burst]
    assert [shot.position for shot in shots] == [spot(at, 0) for at in (0, 4.5, 9, 14)]
    assert isinstance(shots[-1].source, av.VideoFrame) and len(shots[-1].path) == 4
