from datetime import date

import numpy as np
import pandas as pd
import pytest

from assets.models import Segment
from core.models import Job
from crews.models import Alert
from sensors import selectors
from sensors.models import Channel, Day
from sensors.streams import clock, packing
from tests.samples import spot
from tests.sensors.feeds import START, at, every


def structural():
    return selectors.structural(Segment.objects.all())


@pytest.mark.parametrize("seed", range(5))
def test_ticks_agree_with_pandas_however_they_were_built_up(seed):
    chance = np.random.default_rng(seed)
    samples = np.zeros(500, packing.SAMPLE)
    samples["time_us"] = np.sort(chance.choice(7200, 500, replace=False)) * 10**6
    samples["value"] = chance.normal(-1500, 2, 500)
    ticks = clock.coarsened(clock.ticks_of(samples, 60 * 10**6), 600 * 10**6)
    peer = pd.Series(samples["value"], packing.as_moments(samples["time_us"])).resample("10min")
    assert ticks["mean"] == pytest.approx(peer.mean().to_numpy())
    assert ticks["spread"] / ticks["count"] == pytest.approx(peer.var(ddof=0).to_numpy())
    assert (ticks["low"].tolist(), ticks["high"].tolist()) == (list(peer.min()), list(peer.max()))


def test_channels_share_a_clock_with_short_gaps_filled_and_long_ones_left(device):
    minutes = [0, 1, 4, 5, 6, 20, 21]
    strain = [{"time": at(60 * m + 7), "segment": "001", "strain": m} for m in minutes]
    device.post(strain + every(20, range(9), quantity="deflection"))
    found = {each["quantity"]: each for each in device.listed("readings/series/?segment=001")}
    assert found["strain"]["mean"] == [0, 1, 2, 3, 4, 5, 6, 20, 21]
    assert np.flatnonzero(found["strain"]["filled"]).tolist() == [2, 3]
    assert found["deflection"]["time"] == found["strain"]["time"][:3]
    assert found["deflection"]["mean"] == [1, 4, 7]
    assert device.viewer.get("/segments/1/").text.count('class="filled"') == 2
    fine = device.listed("readings/series/?quantity=deflection&step=10")[0]
    assert fine["mean"][:3] == [0, 0.5, 1]
    assert device.viewer.get("/api/v1/readings/series/?step=0.001").status_code == 400


def test_a_waveform_is_measured_from_rest_and_slow_readings_as_they_are(device):
    wave = np.sin(2 * np.pi * np.arange(3000) / 20)
    device.post(every(0.05, -1500 + 40 * wave) + every(0.05, 9.81 + wave, quantity="az"))
    device.post(every(3600, [0.2, -0.7], quantity="deflection", segment="002"))
    first, second = structural().to_dict("records")
    assert first["date"].date() == START.date()
    assert (first["peak_strain"], first["vibration_rms"]) == pytest.approx((40, 0.5**0.5), rel=1e-3)
    assert (second["deflection_mm"], np.isnan(second["peak_strain"])) == (0.7, True)
    assert selectors.structural(Segment.objects.all(), date(2000, 1, 1)).empty


def test_days_are_local(device, settings):
    settings.TIME_ZONE = "Asia/Kolkata"
    device.post(every(1800, [1, 2, 3], start_s=17.5 * 3600))
    assert structural()["peak_strain"].tolist() == [2, 3]


def test_the_twin_hears_of_a_feature_only_when_it_moves(device):
    told = Job.objects.filter(task__endswith="refresh_states")
    before = told.count()
    for start_s, value in enumerate([100, 100.1, 200]):
        device.post(every(1, [value], start_s=start_s))
    assert [job.arguments for job in told.order_by("pk")[before:]] == [{"segment_ids": [1]}] * 2


def test_counters_and_weather_stations_give_moving_averages(device):
    hours = [hour for hour in range(24 * 30 + 5) if hour % 24 not in (7, 8)]
    lon, lat = spot(5000, 5000)
    device.post({"segment": "001", "time": [at(3600 * h) for h in hours], "vehicles": 100})
    device.post(
        {"lat": lat, "lon": lon, "time": [at(3600 * h) for h in range(24 * 30)], "rain": 0.1}
        | {"temperature": [-1, 5] * 360}
    )
    found = selectors.context(Segment.objects.all()).loc[1]
    assert found[["aadt", "temperature_c", "rain_mm", "freeze_thaw_days"]].tolist() == (
        pytest.approx([2400, 2, 2.4 * 365.25, 365.25])
    )


def test_an_abnormal_reading_raises_one_alert_which_its_correction_withdraws(device):
    usual = np.random.default_rng(0).normal(100, 10, 200)
    device.post(every(60, usual, route="A1", sensor="Pier 2", **{"from": 0.1}))
    assert device.alerts() == []

    def send(values):
        device.post(every(60, values, start_s=12_000, route="A1", sensor="Pier 2", **{"from": 0.1}))

    send([600])
    send([600, 700])
    (alert,) = device.alerts()
    assert alert["title"].startswith("Abnormal strain at Pier 2: 600 µm/m")
    assert (Alert.objects.get().segment.code, Alert.objects.get().chainage) == ("001", "0.100 km")
    assert 'class="abnormal"><title>' in device.viewer.get("/segments/1/").text
    send([101, 99])
    assert device.alerts() == []


def test_trains_that_come_daily_are_usual_but_one_thrice_as_heavy_is_not(device):
    day = [0] * 9 + [300] + [0] * 14
    device.post(every(3600, day * 6))
    assert device.alerts() == []
    device.post(every(3600, [0, 900], start_s=6 * 86_400))
    assert len(device.alerts()) == 1


def test_a_limit_needs_no_history_and_a_manager_may_change_it(device, signed_in):
    device.post(every(1, [30], quantity="deflection"))
    assert device.alerts() == []
    url, manager = f"/api/v1/channels/{Channel.objects.get().pk}/", signed_in("manager")
    assert device.viewer.patch(url, {"limit": 20}, "application/json").status_code == 403
    assert manager.patch(url, {"limit": -1}, "application/json").status_code == 400
    manager.patch(url, {"limit": 20}, "application/json")
    device.post(every(1, [31], quantity="deflection", start_s=1))
    assert len(device.alerts()) == Day.objects.filter(abnormal_us__isnull=False).count() == 1


def test_plots_zoom_and_take_any_period(device):
    device.post(every(0.5, range(600)) + every(86_400, [5], quantity="rain", segment="001"))
    for query, plots in (
        ("", 2),
        (f"?since={at(100)[:19]}&until={at(101)[:19]}", 1),
        ("?until=1999-01-01", 0),
    ):
        assert device.viewer.get(f"/segments/1/sensors/{query}").text.count("<figure") == plots
    assert "is not a date or time" in device.viewer.get("/segments/1/sensors/?since=x").text
    assert device.viewer.get("/segments/2/sensors/?since=0001-01-01").status_code == 200
