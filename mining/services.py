from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from django.db import transaction

from assets.models import Mode, Segment
from core import counters, jobs
from core.bulk import among, read_rows, write_rows
from core.errors import InputError
from detection.models import Detection
from detection.vision.ground import SEEN_WIDTH_M
from detection.weights import card_in_use
from mining import selectors
from mining.models import DeductCurve, Estimate, Look
from mining.observing import DAY, observe
from mining.spatial import condition

CORRECTION_RANGE = (0.5, 3.0)
MOST_CURVE_POINTS = 50


@transaction.atomic
def estimate_condition(segment_ids: list[int]) -> None:
    """Work out each surveyed day afresh, so that repeated and late photos count properly."""
    counters.bump("estimates")  # first, since its lock keeps two workers from crossing
    for model in (Estimate, Look):
        model.objects.filter(segment__in=among(segment_ids)).delete()
    days, looks = observe(segment_ids)
    if days.empty:
        return
    found = _densities(segment_ids, days)
    densities = found["density"].unstack().reindex(days.index).fillna(0)
    points = condition.deducts(densities, selectors.curves())
    days = days.assign(score=condition.score(points), noise=condition.noise(days["coverage"]))
    workings = _workings(found, points)
    figures = days[["score", "coverage", "forward", "backward", "noise"]].to_dict("index")
    Estimate.objects.bulk_create(
        Estimate(
            segment_id=segment_id,
            date=day.date(),
            workings=workings[segment_id, day],
            deducts={each["kind"]: each["deduct"] for each in workings[segment_id, day]},
            **own,
        )
        for (segment_id, day), own in figures.items()
    )
    write_rows(Look, looks)


@transaction.atomic
def set_curve(kind: str, densities: Sequence[float], deducts: Sequence[float]) -> None:
    """Replace a class's deduct curve, and have the segments that it touches scored again."""
    if len(densities) != len(deducts) or not 1 <= len(deducts) <= MOST_CURVE_POINTS:
        raise InputError(
            f"A curve has 1 to {MOST_CURVE_POINTS} points, each with a density and a deduct."
        )
    x, y = np.array(sorted(zip(densities, deducts, strict=True)), float).T
    x, y = (x[1:], y[1:]) if len(x) > 1 and x[0] == y[0] == 0 else (x, y)
    if not np.isfinite(x).all() or not (np.diff(x, prepend=0) > 0).all():
        raise InputError("Each density must be above 0, and differ from the others.")
    if not (np.diff(y, prepend=0, append=100) >= 0).all():
        raise InputError("Deducts run from 0 to 100, and may not fall as density rises.")
    points = {"densities": x.tolist(), "deducts": y.tolist()}
    DeductCurve.objects.update_or_create(kind=kind, defaults=points)
    _score_again(kind)


@transaction.atomic
def reset_curve(kind: str) -> None:
    if DeductCurve.objects.filter(kind=kind).delete()[0]:
        _score_again(kind)


def _score_again(kind: str) -> None:
    showing = Detection.objects.filter(kind=kind, best_of_day=True).values("segment")
    if ids := sorted(Segment.objects.filter(pk__in=showing).values_list("pk", flat=True)):
        jobs.announce("sightings changed", segment_ids=ids)


def _densities(segment_ids: list[int], days: pd.DataFrame) -> pd.DataFrame:
    """By day and class: what was found, and its density in the unit of its curve."""
    sightings = selectors.sightings().filter(segment__in=among(segment_ids))
    defects = read_rows(sightings, *DAY, "kind", "size", "severity", "decision", "drawn")
    defects = defects.merge(days[["mode", "observed_m"]].reset_index())
    modes = {kind: curve.mode for kind, curve in condition.CURVES.items()}
    defects = defects[defects["kind"].map(modes).astype("str") == defects["mode"]]
    area = condition.damaged_m2(defects["kind"], defects["size"], defects["severity"])
    amount = (100 * area / SEEN_WIDTH_M).mask(defects["mode"] == Mode.RAIL, 1000).astype(float)
    defects["as_seen"] = amount / defects["observed_m"]
    defects["density"] = defects["as_seen"] * _corrections(defects)
    by_class = defects.assign(count=1).groupby([*DAY, "kind"])
    return by_class[["count", "size", "as_seen", "density"]].sum()


def _corrections(defects: pd.DataFrame) -> pd.Series:
    """Real damage per unit found: false alarms take some away, and misses add some."""
    figures: dict[str, Any] = {}
    for card in filter(None, map(card_in_use, defects["mode"].unique())):
        figures |= card.validation.get("classes", {})
    precision, recall = (
        defects["kind"].map({kind: own[name] for kind, own in figures.items() if own["recall"]})
        for name in ("precision", "recall")
    )
    real = precision.astype(float).mask(defects["decision"] != "", 1)
    factor = np.clip(real / recall.astype(float), *CORRECTION_RANGE)
    return factor.fillna(1).mask(defects["drawn"], 1)


def _workings(found: pd.DataFrame, points: pd.DataFrame) -> dict[Any, list[dict[str, Any]]]:
    by_day = defaultdict[Any, list[dict[str, Any]]](list)
    if found.empty:
        return by_day
    found = found.assign(
        correction=(found["density"] / found["as_seen"]).fillna(1),
        deduct=points.stack(),
        counted=condition.counted(points).stack(),
    ).sort_values("counted", ascending=False)
    decimals = {"size": 2, "density": 4, "correction": 2, "deduct": 1, "counted": 1}
    rows = found.drop(columns="as_seen").round(decimals).to_dict("index")
    for (segment_id, day, kind), row in rows.items():
        by_day[segment_id, day].append({"kind": kind, **row})
    return by_day
