from typing import Any

import numpy as np
from django.db.models import Max
from django.utils import timezone

from accounts.models import User
from assets.models import Segment
from assets.network import Network
from assets.registry import GREY, Export, Layer, Painting, Section, registry
from core.bulk import read_rows
from detection import selectors
from detection.models import Coverage, Defect

PHOTOS_SHOWN = 40
AGE_FROM_DAYS = (31, 183, 366, 731)
AGES = (
    ("Not surveyed", GREY),
    ("In the last month", "#1a5fa8"),
    ("In 6 months", "#56a5d8"),
    ("In a year", "#e3c030"),
    ("In 2 years", "#f0902e"),
    ("Longer ago", "#a81832"),
)


def photos(user: User, segment: Segment) -> dict[str, Any]:
    """The latest photos, those with the worst defects first."""
    frames = segment.frames.annotate(worst=Max("detections__defect__severity", default=0))
    frames = frames.order_by("-date", "-worst", "offset_m").select_related("survey")
    defects = segment.defects.filter(state__in=Defect.REAL)
    seen = selectors.stretches_seen(segment.coverage.all(), by=["date"])
    return {
        "frames": frames.prefetch_related("detections")[:PHOTOS_SHOWN],
        "frame_count": segment.frames.count(),
        "defects": defects.order_by("-last_seen", "-severity", "offset_m"),
        "seen": list((seen["to_m"] - seen["from_m"]).groupby(seen["date"]).sum().items())[:-4:-1],
    }


def survey_age(user: User, network: Network, stop: int) -> Painting:
    latest = Coverage.objects.values("frame__segment").annotate(last=Max("date"))
    days = read_rows(latest, "last", segment="frame__segment").set_index("segment")["last"]
    age = (np.datetime64(timezone.localdate()) - days.reindex(network.ids)).dt.days.to_numpy()
    share = network.lengths_m[~np.isnan(age)].sum() / max(network.lengths_m.sum(), 1)
    values = np.where(np.isnan(age), 0, 1 + np.digitize(age, AGE_FROM_DAYS))
    return Painting(values, AGES, ["Now"], [("On surveyed segments", f"{share:.0%}")])


registry.layers["surveyed"] = Layer("Last surveyed", survey_age, order=1)
registry.sections.append(Section(20, "detection/_photos.html", photos))
registry.exports["frames"] = Export(
    "Survey photos", selectors.frames_on, selectors.frame_table, selectors.POINT_BOUNDS
)
registry.exports["defects"] = Export(
    "Defects", selectors.defects_on, selectors.defect_table, selectors.POINT_BOUNDS
)
registry.exports["coverage"] = Export(
    "Survey coverage", selectors.coverage_on, selectors.coverage_table
)
