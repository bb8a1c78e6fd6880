from dataclasses import replace

import pandas as pd
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum

from assets.exports import marked
from assets.models import Segment
from core.bulk import read_rows
from detection.models import Coverage, Detection
from mining.models import DeductCurve, Estimate, Look
from mining.observing import DAY
from mining.spatial.condition import CURVES, UNSEEN_DEDUCT, Curve


def estimates(segments: QuerySet[Segment]) -> pd.DataFrame:
    return read_rows(estimates_on(segments), "segment_id", "date", "score", "noise")


def estimates_on(segments: QuerySet[Segment]) -> QuerySet[Estimate]:
    return Estimate.objects.filter(segment__in=segments)


def said_if_simulated(rows: QuerySet[Estimate]) -> QuerySet[Estimate]:
    own = {"segment": OuterRef("segment"), "date": OuterRef("date")}
    made_up = Exists(Coverage.objects.filter(frame__survey__simulated=True, **own))
    return rows.annotate(simulated=Q(segment__simulated=True) | Q(made_up))


def estimate_table(rows: QuerySet[Estimate]) -> pd.DataFrame:
    """With the points that each class took off, so that they and the score add up to 100."""
    names = {"segment": "segment__code", "mode": "segment__mode"}
    own = ("date", "score", "noise", "coverage", "forward", "backward")
    rows = rows.order_by("pk")
    table = read_rows(said_if_simulated(rows), **names, **{n: n for n in (*own, "simulated")})
    workings = rows.values_list("workings", flat=True).iterator()
    points = pd.DataFrame(
        [{each["kind"]: each["counted"] for each in day} for day in workings], columns=list(CURVES)
    )
    points = points.astype(float).dropna(axis="columns", how="all").fillna(0)
    table = table.round(dict.fromkeys(own[1:], 3)).assign(unseen=UNSEEN_DEDUCT)
    return marked(table.join(points))


def curves() -> dict[str, Curve]:
    """Ours, with the agency's own in their place."""
    return CURVES | {
        own.kind: replace(CURVES[own.kind], densities=own.densities, deducts=own.deducts)
        for own in DeductCurve.objects.filter(kind__in=CURVES)
    }


def sightings() -> QuerySet[Detection]:
    """Each defect once a day, however many frames and passes show it."""
    return Detection.objects.filter(best_of_day=True, kind__in=CURVES)


def distress(segments: QuerySet[Segment]) -> pd.DataFrame:
    """A row per segment, surveyed day and class of its mode, with 0 where none was found.

    `per_km` is size, and `count_per_km` is defects, per km really observed. Both are as the
    detector and reviewers found them. A day that was not surveyed has no rows.
    """
    looks = Look.objects.filter(segment__in=segments).values(*DAY)
    looks = looks.annotate(metres=Sum("observed_m"))
    days = read_rows(looks, *DAY, mode="segment__mode", observed_m="metres")
    kinds = pd.DataFrame({"kind": list(CURVES), "mode": [each.mode for each in CURVES.values()]})
    sums = sightings().filter(segment__in=segments).values(*DAY, "kind")
    sums = sums.annotate(amount=Sum("size"), count=Count("pk"))
    found = read_rows(sums, *DAY, "kind", "amount", "count")
    rows = days.merge(kinds).merge(found, how="left").sort_values([*DAY, "kind"], ignore_index=True)
    km = rows["observed_m"] / 1000
    return rows[[*DAY, "kind"]].assign(
        per_km=rows["amount"].fillna(0) / km,
        count_per_km=rows["count"].astype(float).fillna(0) / km,
        observed_km=km,
    )
