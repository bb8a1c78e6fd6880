from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import shapely
from django.db.models import Count, Max, QuerySet

from accounts.models import User
from assets.exports import marked
from assets.imports import kinds
from assets.models import Import, Segment
from assets.network import Roster
from assets.registry import GREY, Column, Export, Layer, Painting, Section, banded, registry
from core.bulk import read_rows
from detection.selectors import POINT_BOUNDS
from sensors import charts, files, jolts, listing, selectors
from sensors.models import Day, Jolt
from sensors.streams.quantities import AXES

PLOTS_SHOWN, JOLTS_SHOWN = 4, 8
JOLTS_FROM = (1, 2, 5)
JOLT_COUNTS = (
    ("Not driven", GREY),
    ("None", "#1a5fa8"),
    ("One", "#e3c030"),
    ("Two to four", "#f0902e"),
    ("Five or more", "#a81832"),
)


def section(user: User, segment: Segment) -> dict[str, Any]:
    channels = selectors.measuring(segment)
    if not channels:
        return {}
    shown = [each for each in channels[:PLOTS_SHOWN] if not each.passing] or channels[:1]
    return {
        "channel_count": len(channels),
        "sensor_features": selectors.latest_features(segment),
        "plots": [*filter(None, map(charts.plot, shown))],
        "jolts": segment.jolts.order_by("-time__date", "-kind", "-score")[:JOLTS_SHOWN],
        "jolt_count": segment.jolts.count(),
    }


def jolts_felt(user: User, network: Roster, stop: int) -> Painting:
    """On the day that each segment was last driven, so that driving it often adds none."""
    driven = Day.objects.filter(channel__quantity__in=AXES, fixed=False)
    last = driven.values("channel__segment").annotate(last=Max("date"))
    latest = read_rows(last, segment="channel__segment", date="last")
    potholes = Jolt.objects.filter(kind="pothole").values("segment", "time__date", "sensor")
    counts = read_rows(potholes.annotate(felt=Count("pk")), "segment", "felt", date="time__date")
    felt = latest.merge(counts, how="left").fillna({"felt": 0}).groupby("segment")["felt"].max()
    column = Column("Jolts", network.spread(felt), "{:,.0f}".format)
    return Painting(
        banded(column.values, JOLTS_FROM),
        JOLT_COUNTS,
        ["Now"],
        partial(column.total, "Pothole jolts"),
        "Felt on the day that it was last driven.",
        column,
    )


def jolt_table(rows: QuerySet[Jolt]) -> pd.DataFrame:
    names = {"jolt": "id", "class": "kind", "segment": "segment__code"}
    own = {name: name for name in ("offset_m", "lat", "lon", "time", "sensor", "score", "peak")}
    table = read_rows(rows.order_by("pk"), **names, **own, simulated="segment__simulated")
    points = shapely.points(table[["lon", "lat"]].to_numpy())
    return marked(table.assign(geometry=np.where(table["lat"].isna(), None, points)))


kinds.LATER[Import.Kind.SENSOR] = files
registry.evidence["jolt"] = jolts.evidence
registry.layers["jolts"] = Layer("Pothole jolts", jolts_felt, 33, "Surveys and sensors")
registry.sections.append(Section(40, "sensors/_section.html", section))
registry.exports["sensor"] = Export("Sensor readings", listing.blocks_on, listing.export_table)
registry.exports["jolts"] = Export("Jolts", selectors.jolts_on, jolt_table, POINT_BOUNDS)
