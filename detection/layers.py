"""Surveys on the map: defects, and how much was seen, how long ago."""

from functools import lru_cache, partial

import numpy as np
import pandas as pd
from django.db.models import Count, Max
from django.utils import timezone

from accounts.models import User
from assets.network import Roster, edition
from assets.registry import GREY, Column, Figures, Painting, banded
from core import counters
from core.bulk import read_rows
from core.formatting import percent
from core.geometry import Floats
from detection import selectors
from detection.classes import Severity
from detection.models import Coverage, Defect

UNSEEN = ("Not surveyed", GREY)
SEVERITIES = (
    ("None found", "#1a5fa8"),
    ("Low severity", "#e3c030"),
    ("Medium severity", "#f0902e"),
    ("High severity", "#a81832"),
)
SHARE_FROM = (0.25, 0.5, 0.9)
SHARES = (
    ("Under a quarter", "#dd4f2a"),
    ("Under half", "#e3c030"),
    ("Half or more", "#56a5d8"),
    ("90% or more", "#1a5fa8"),
)
AGE_FROM_DAYS = (31, 183, 366, 731)
AGES = (
    ("In the last month", "#1a5fa8"),
    ("In 6 months", "#56a5d8"),
    ("In a year", "#e3c030"),
    ("In 2 years", "#f0902e"),
    ("Longer ago", "#a81832"),
)


def defects(user: User, network: Roster, stop: int) -> Painting:
    standing = network.narrowed(Defect.objects.filter(state__in=Defect.STANDING))
    sums = standing.values("segment_id").annotate(count=Count("pk"), worst=Max("severity"))
    found = read_rows(sums, "segment_id", "count", "worst").set_index("segment_id")
    none = _ages(network) * 0  # NaN where nobody has looked
    count, worst = (np.fmax(network.spread(found[name]), none) for name in ("count", "worst"))
    column = Column("Defects", count, "{:,.0f}".format)
    return Painting(
        banded(worst, Severity.values),
        [UNSEEN, *SEVERITIES],
        ["Now"],
        partial(column.total, "Open defects"),
        "The worst defect that stands on each segment. A camera misses many.",
        column,
    )


def coverage(user: User, network: Roster, stop: int) -> Painting:
    seen = selectors.stretches_seen(network.narrowed(Coverage.objects.all()), by=["segment_id"])
    seen_m = network.spread((seen["to_m"] - seen["from_m"]).groupby(seen["segment_id"]).sum())
    share = np.minimum(seen_m / network.lengths_m, 1)
    column = Column("Seen", np.fmax(share, 0), percent, worse=-1)
    return Painting(
        banded(share, SHARE_FROM),
        [UNSEEN, *SHARES],
        ["Now"],
        partial(column.mean, "Seen in photos"),
        "How much of each segment the photos of all surveys show.",
        column,
    )


def survey_age(user: User, network: Roster, stop: int) -> Painting:
    age = _ages(network)

    def figures(lengths_m: Floats) -> Figures:
        share = (lengths_m * (age >= 0)).sum() / max(lengths_m.sum(), 1)
        return [("On surveyed segments", percent(share))]

    column = Column("Days ago", age, "{:,.0f}".format)
    return Painting(banded(age, AGE_FROM_DAYS), [UNSEEN, *AGES], ["Now"], figures, column=column)


def standing_defects() -> pd.DataFrame:
    return _standing(edition(), counters.current("defects"), counters.current("states"))


def _ages(network: Roster) -> Floats:
    """By where the camera was: a glimpse of the next segment is no survey of it."""
    seen = network.narrowed(Coverage.objects.all(), "frame__segment")
    latest = seen.values("frame__segment").annotate(last=Max("date"))
    days = read_rows(latest, "last", segment="frame__segment").set_index("segment")["last"]
    return network.spread((pd.Timestamp(timezone.localdate()) - days).dt.days.clip(0))


@lru_cache(maxsize=1)
def _standing(*revisions: object) -> pd.DataFrame:
    found = Defect.objects.filter(state__in=Defect.STANDING).order_by("-severity", "-pk")
    rows = read_rows(found, "segment_id", "lat", "lon", "severity", "kind", "state", photo="frame")
    label = rows.pop("kind").str.replace("_", " ").str.capitalize()
    label = label.mask(rows.pop("state") == Defect.State.GONE, label + ", proposed as repaired")
    return rows.assign(label=label, photo=rows["photo"].fillna(0))
