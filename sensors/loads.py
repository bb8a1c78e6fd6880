"""Moving averages of traffic, from imported counts and from counters."""

from datetime import date

import pandas as pd
from django.db.models import QuerySet

from assets.models import Segment, Traffic
from core.bulk import read_rows
from sensors.models import Day

LOADS = ["aadt", "trucks", "tonnage"]
YEAR = pd.Timedelta(days=365)
WHOLE_DAY = 0.9  # a counter that covers less says little of the day's traffic


def yearly(segments: QuerySet[Segment], until: date) -> pd.DataFrame:
    """By segment id. Each figure's year ends at its latest record; stretches count by length."""
    records = Traffic.objects.filter(segment__in=segments, date__lte=until)
    rows = read_rows(records, "segment_id", "date", "start_share", "end_share", *LOADS)
    rows["weight"] = (rows["end_share"] - rows["start_share"]).clip(lower=1e-6)
    rows = pd.concat([rows, _counted(segments, until)], ignore_index=True)
    rows = rows.astype({"segment_id": "int64"})
    return pd.DataFrame({name: _mean(rows[rows[name].notna()], name) for name in LOADS})


def _mean(rows: pd.DataFrame, name: str) -> pd.Series:
    rows = rows[rows["date"] > rows.groupby("segment_id")["date"].transform("max") - YEAR]
    sums = rows.assign(part=rows[name] * rows["weight"]).groupby("segment_id")[["part", "weight"]]
    return sums.sum().pipe(lambda each: each["part"] / each["weight"])


def _counted(segments: QuerySet[Segment], until: date) -> pd.DataFrame:
    days = Day.objects.filter(
        channel__segment__in=segments, channel__quantity__in=["vehicles", *LOADS], date__lte=until
    )
    names = {"segment_id": "channel__segment", "quantity": "channel__quantity"}
    rows = read_rows(days, "date", "mean", "total", "covered", **names)
    key = ["segment_id", "date"]
    lanes = rows[(rows["quantity"] == "vehicles") & (rows["covered"] >= WHOLE_DAY)]
    lanes = lanes.assign(aadt=lanes["total"] / lanes["covered"])
    rates = rows.assign(**{name: rows["mean"].where(rows["quantity"] == name) for name in LOADS})
    both = [lanes.groupby(key, as_index=False)["aadt"].sum(), rates[[*key, *LOADS]]]
    return pd.concat(both).assign(weight=1.0)
