from dataclasses import replace

import pandas as pd
from django.db.models import Count, QuerySet, Sum

from assets.models import Segment
from core.bulk import read_rows
from detection.models import Detection
from mining.models import DeductCurve, Estimate, Look
from mining.observing import DAY
from mining.spatial.condition import CURVES, Curve


def estimates(segments: QuerySet[Segment]) -> pd.DataFrame:
    found = Estimate.objects.filter(segment__in=segments)
    return read_rows(found, "segment_id", "date", "score", "noise")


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
