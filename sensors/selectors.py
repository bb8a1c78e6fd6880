from datetime import date
from typing import Any

import pandas as pd
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.db.models.functions import Abs

from assets.models import Segment
from core.bulk import read_rows
from sensors import loads, weather
from sensors.models import Day, Jolt
from sensors.streams.quantities import AXES, QUANTITIES, STRUCTURAL

FEATURES = ["peak_strain", "vibration_rms", "deflection_mm"]


def structural(segments: QuerySet[Segment], until: date | None = None) -> pd.DataFrame:
    """A row per segment and day, with the highest figures among the segment's fixed sensors."""
    days = Day.objects.filter(
        channel__segment__in=segments, channel__quantity__in=STRUCTURAL, fixed=True
    )
    rows = read_rows(
        days.filter(date__lte=until or date.max),
        *("date", "peak", "rms"),
        segment_id="channel__segment",
        quantity="channel__quantity",
    )
    feature = rows["quantity"].map(STRUCTURAL)
    value = rows["rms"].where(feature == "vibration_rms", rows["peak"])
    rows = rows.assign(**{name: value.where(feature == name) for name in FEATURES})
    rows = rows.astype({"segment_id": "int64"})
    return rows.groupby(["segment_id", "date"], as_index=False)[FEATURES].max()


def context(segments: QuerySet[Segment], until: date | None = None) -> pd.DataFrame:
    """By segment id: means of load and weather over the latest year on record."""
    places = read_rows(segments.order_by("pk"), "id", "traffic", "west", "south", "east", "north")
    places = places.astype({"id": "int64"}).set_index("id")
    load = loads.yearly(segments, until or date.max).reindex(places.index)
    load["aadt"] = load["aadt"].fillna(places["traffic"])
    lon, lat = (places["west"] + places["east"]) / 2, (places["south"] + places["north"]) / 2
    return load.join(weather.yearly(lon, lat, until or date.max))


def latest_features(segment: Segment) -> dict[str, tuple[float, date]]:
    """Each structural feature on the last day that it was measured."""
    days = structural(Segment.objects.filter(pk=segment.pk)).set_index("date")
    last = {name: days[name].last_valid_index() for name in FEATURES}
    return {name: (days.loc[day, name], day.date()) for name, day in last.items() if day}


def measuring(segment: Segment) -> list[Any]:
    """Its channels that have readings: fixed ones first, then the latest, then the most upright."""
    channels = segment.channels.annotate(
        last=Max("days__date"),
        passing=Exists(Day.objects.filter(channel=OuterRef("pk"), fixed=False)),
        gravity=Max(Abs("days__mean"), filter=Q(quantity__in=AXES), default=0),
    )

    def rank(own: Any) -> tuple[Any, ...]:
        usual = list(QUANTITIES).index(own.quantity), own.sensor, own.share
        return own.passing, -own.last.toordinal(), -own.gravity * own.passing, *usual

    return sorted(channels.filter(last__isnull=False), key=rank)


def jolts_on(segments: QuerySet[Segment]) -> QuerySet[Jolt]:
    return Jolt.objects.filter(segment__in=segments)
