from datetime import date

import pandas as pd
import pytest

from assets.models import Segment
from sensors import selectors
from tests.samples import NETWORKS, needs_shared, spot


def context(until=None):
    codes = dict(Segment.objects.values_list("pk", "code"))
    return selectors.context(Segment.objects.all(), until).rename(index=codes)


def test_with_no_records_everything_is_unknown(town):
    assert context().shape == (4, 6)
    assert context().isna().all(axis=None)
    assert selectors.structural(Segment.objects.all()).empty
    assert selectors.context(Segment.objects.none()).empty


def test_traffic_is_the_mean_of_the_latest_year_on_record(chainage, town, table):
    rows = ["001,2015-06-01,100,9", "001,2020-01-01,1000,", "001,2020-06-01,3000,"]
    chainage("import_table", "traffic", table("\n".join(["segment,date,aadt,trucks", *rows])))
    assert context().loc["001", ["aadt", "trucks"]].tolist() == [2000, 9]
    assert context(date(2019, 1, 1)).loc["001", "aadt"] == 100
    assert context().loc["002"].isna().all()


def test_each_segment_takes_the_nearest_station_that_measured_each_figure(chainage, town, table):
    days = pd.date_range("2020-01-01", "2020-12-31")
    west, east = (dict(zip(("lon", "lat"), spot(x, 0), strict=True)) for x in (0, 1000))
    stations = [
        pd.DataFrame({"date": days, "tmin": -2, "tmax": 6, "rain": 2, **west}),
        pd.DataFrame({"date": days, "tmin": 4, "tmax": 10, **east}),
    ]
    chainage("import_table", "weather", table(pd.concat(stations).to_csv(index=False)))
    figures = context()[["rain_mm", "temperature_c", "freeze_thaw_days"]]
    assert figures.loc["001"].tolist() == pytest.approx([730.5, 2, 365.25])
    assert figures.loc["002"].tolist() == pytest.approx([730.5, 7, 0])


def test_monthly_rain_is_not_taken_for_daily(chainage, town, table):
    months = "".join(f"2020-{month:02},50\n" for month in range(1, 13))
    chainage("import_table", "weather", table("date,rain\n" + months))
    assert context()["rain_mm"].tolist() == pytest.approx([600] * 4)


@needs_shared
def test_bostons_year_matches_a_plain_sum_of_its_days(chainage, town):
    file = NETWORKS.parent / "context/boston_logan_daily_weather.csv.gz"
    chainage("import_table", "weather", file, "--unit", "tmin=F", "--unit", "rain=in")
    days = pd.read_csv(file).rename(columns=str.lower).query("'2019' <= date < '2020'")
    found = context(date(2019, 12, 31)).loc["001"]
    assert found["rain_mm"] == pytest.approx(days["prcp"].sum() * 25.4, rel=0.002)
    thaws = ((days["tmin"] < 32) & (days["tmax"] > 32)).sum()
    assert found["freeze_thaw_days"] == pytest.approx(thaws, rel=0.002)
