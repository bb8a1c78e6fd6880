import json
import random
from datetime import timedelta
from itertools import product

import pytest
from django.db import transaction
from django.utils import timezone

from crews.models import Alert
from sensors import batches, devices, listing, summing
from sensors.models import Block, Day, Device
from tests.samples import spot
from tests.sensors.feeds import START, Feed, at, every


def test_every_shape_of_batch_stores_the_same_readings(device):
    times, strains = [at(0), at(1)], [5, 6.5]
    assert device.post(every(1, strains))["added"] == 2
    seconds = [START.timestamp(), START.timestamp() + 1]
    shapes = [
        {
            "segment": "001",
            "readings": [{"time": t, "strain": s} for t, s in zip(times, strains, strict=True)],
        },
        {"segment": "001", "time": times, "strain": strains},
        {"Segment": "001", "timestamp": seconds, "Strain (µm/m)": ["5", "6,5"]},
        {"segment": "001", "time": [each * 1000 for each in seconds], "strain_m_m": [5e-6, 6.5e-6]},
    ]
    for batch in shapes:
        receipt = device.post(batch)
        assert (receipt["added"], receipt["changed"], receipt["repeated"]) == (0, 0, 2), batch
    assert device.post(every(1, [7], start_s=2)[0])["added"] == 1
    rows = device.listed()
    assert [row["strain"] for row in rows] == [5, 6.5, 7]
    assert (rows[0]["segment"], rows[0]["sensor"]) == ("001", device.user.username)


@pytest.mark.parametrize("seed", range(2))
def test_late_repeated_and_shuffled_readings_give_what_an_orderly_feed_does(device, seed):
    chance = random.Random(seed)
    values = [round(chance.gauss(0, 9), 2) for _ in range(120)]
    device.post(every(1500, values, segment="001"))
    muddle = every(1500, values, segment="002") * 2
    chance.shuffle(muddle)
    added = sum(device.post(muddle[start : start + 60])["added"] for start in range(0, 240, 60))
    assert added == 120
    assert [row["strain"] for row in device.listed("readings/?segment=002&limit=50")] == values

    def days(code):
        own = Day.objects.filter(channel__segment__code=code).order_by("date")
        return list(own.values_list("date", "readings", "peak", "rms", "covered", "minutes"))

    assert days("001") == days("002")
    assert len(days("001")) == 3


def test_a_reading_sent_again_with_another_value_corrects_it(device):
    device.post(every(60, [1, 80, 3]))
    assert device.post(every(60, [1, 2, 3]))["changed"] == 1
    assert [row["strain"] for row in device.listed()] == [1, 2, 3]
    assert Day.objects.values_list("readings", "peak").get() == (3, 3)


def test_each_bad_reading_gets_its_reason_and_the_rest_are_kept(device):
    good = {"time": at(0), "segment": "001", "strain": 1}
    faults = [{}, {"segment": "9"}, {"time": "soon"}, {"time": "2999-01-01"}, {"time": None}]
    faults += [{"strain": 1e9}, {"strain": "high"}, {"strain": None}, {"segment": None}]
    faults += [{"strain": True}, {"strain": {"a": [1]}}, {"sensor": "x" * 201}]
    receipt = device.post([good | fault for fault in faults])
    no_number = "is not a number from -100,000 to 100,000 um/m"
    assert (receipt["rows"], receipt["added"]) == (1, 1)
    assert [(each["item"], each["reason"]) for each in receipt["rejected"]] == [
        ("reading 2", "segment '9' is not in the network"),
        ("reading 3", "time 'soon' is not a date"),
        ("reading 4", "time '2999-01-01' is in the future"),
        ("reading 5", "it has no time"),
        ("reading 6", f"strain '1000000000.0' {no_number}"),
        ("reading 7", f"strain 'high' {no_number}"),
        ("reading 8", "it has no strain"),
        ("reading 9", "it names no segment, route or position"),
        ("reading 10", f"strain 'True' {no_number}"),
        ("reading 11", f"strain '{{'a': [1]}}' {no_number}"),
        ("reading 12", f"sensor '{'x' * 40}' is over 200 characters"),
    ]
    assert "it has no time" in device.viewer.get("/sensors/").text.lower()


def test_a_batch_that_cannot_be_used_says_why(device):
    faults = {
        "not JSON": "{",
        "recursion": "[" * 100_000,
        "must be an object": "[1]",
        "Send a reading": "5",
        "differ in length": {"time": [1, 2], "strain": [1]},
        "at most 100,000 readings": {"strain": [1] * (batches.MOST_READINGS + 1)},
        "at most 16 MB": " " * (batches.LARGEST_BYTES + 1),
        "column for strain": {"time": at(0), "segment": "001", "humidity": 1},
        "column for time": {"segment": "001", "strain": 1},
        "column for segment": {"time": at(0), "strain": 1},
        "seconds from the start": {"time": 5, "segment": "001", "strain": 1},
        "not in the network": {"time": at(0), "segment": "\0\ud800", "strain": 1},
        "is not a number": json.dumps({"time": at(0), "segment": "001", "strain": 10**400}),
        "is not a date": {"time": 1e300, "segment": "001", "strain": 1},
    }
    for cause, batch in faults.items():
        assert cause in device.post(batch, 400)["detail"], cause
    assert device.listed() == []


def test_a_reading_may_be_placed_by_chainage_or_position(device):
    lon, lat = spot(100, 3)
    device.post(every(1, [1], route="A1", **{"from": 0.7}) + every(1, [2], lat=lat, lon=lon))
    places = [(row["segment"], row["start_share"]) for row in device.listed()]
    assert places == [("001", pytest.approx(0.25, abs=1e-3)), ("002", 0.5)]


def test_a_device_and_a_viewer_keep_to_their_districts(town, signed_in, work_off, device):
    east = Feed(signed_in, work_off, "East")
    batch = every(1, [1], segment="001") + every(1, [2], segment="003")
    receipt = east.post([*batch, {"time": at(0), "rain": 4}])
    assert [each["item"] for each in receipt["rejected"]] == ["reading 1", "reading 3"]
    device.post(every(1, [777], segment="001"))
    east.viewer = signed_in("manager", "East")
    for path in ("readings/", "readings/series/", "readings/days/", "channels/", "devices/"):
        assert {row["segment"] for row in east.listed(path)} == {"003"}, path
        assert {row["segment"] for row in device.listed(path)} == {"001", "003"}, path
    assert "777" not in east.viewer.get("/api/v1/exports/sensor.csv").getvalue().decode()
    assert "High Street" not in east.viewer.get("/sensors/").text
    assert east.viewer.get("/segments/1/sensors/").status_code == 404


def test_pages_hold_each_reading_once_though_many_share_a_time(device):
    device.post(
        [row for name in "abcdefg" for row in every(1, range(40), segment="001", sensor=name)]
    )
    for start_s in (50, 60, 70):
        device.post(every(0.1, range(99), start_s=start_s))
    rows = device.listed("readings/?limit=9")
    assert len({(row["time"], row["sensor"]) for row in rows}) == len(rows) == 280 + 297
    since = at(38).replace("+00:00", "Z")
    assert len(device.listed(f"readings/?sensor=c&since={since}&until={START.date()}")) == 2
    assert device.viewer.get("/api/v1/readings/?since=soon").status_code == 400


@pytest.mark.parametrize("few", [1, 1000])
def test_small_pages_of_segments_on_one_clock_add_up_to_one_large_page(device, monkeypatch, few):
    for code, name in product(("003", "001", "004", "002"), "ba"):
        device.post(every(1, range(3), segment=code, sensor=name))
        device.post(every(1, [5], start_s=9, segment=code, sensor=name))
    whole = device.listed("readings/")
    monkeypatch.setattr(listing, "FEW", few)
    assert len(whole) == 32
    assert [device.listed(f"readings/?limit={limit}") for limit in (1, 2, 3)] == [whole] * 3


def test_a_districts_list_of_channels_follows_new_sensors(device, signed_in):
    east = signed_in("viewer", "East")
    for count, code in ((0, "001"), (1, "003"), (2, "004")):
        device.post(every(1, [1], segment=code))
        assert len(east.get("/api/v1/channels/").json()["results"]) == count


def test_a_worker_that_is_overtaken_does_not_save_what_it_read_before(device):
    device.client.post("/api/v1/readings/", every(1, [1]), "application/json")
    others = [lambda: device.post(every(1, [9], start_s=1))]

    def batch(done, total):
        while others:
            others.pop()()
        return transaction.atomic()

    summing.catch_up(Block.objects.all(), batch, print)
    assert Day.objects.values_list("readings", "peak").get() == (2, 9)


def test_a_silent_device_is_flagged_once_and_cleared_when_it_is_heard(device):
    def wait(**time):
        Device.objects.update(heard_at=timezone.now() - timedelta(**time))
        devices.flag_silent()
        device.work_off()

    device.post(every(1, [1]))
    wait(hours=1)
    device.post(every(1, [1], start_s=1))
    wait(hours=2.9)
    assert not Alert.objects.exists()
    wait(hours=3.1)
    wait(hours=9)
    (alert,) = device.alerts()
    assert "silent since" in alert["title"]
    assert device.listed("devices/?silent=true")[0]["segment"] == "001"
    device.post([])
    assert device.alerts() == device.listed("devices/?silent=true") == []


def test_a_manager_sets_how_long_a_device_may_be_quiet(device, signed_in):
    device.post(every(1, [1]))
    signed_in("manager").post(f"/sensors/devices/{device.user.pk}/", {"patience_s": 30})
    Device.objects.update(heard_at=timezone.now() - timedelta(seconds=31))
    devices.flag_silent()
    assert Device.objects.get().silent
