import numpy as np
import pandas as pd

from assets.classes import typical
from assets.models import Mode
from core.bulk import among, read_rows
from detection.models import Coverage, Detection
from detection.selectors import stretches_seen
from detection.vision.ground import SEEN_WIDTH_M
from detection.weights import card_in_use
from mining.models import Estimate
from mining.spatial import condition

DAY = ["segment_id", "date"]
CORRECTION_RANGE = (0.5, 3.0)
LEAST_SEEN_M = 10  # so that a glimpse of one pothole does not condemn a street
ENOUGH_FROM_NEXT_DOOR = 0.5  # coverage, for a segment that no frame was taken on


def estimate_condition(segment_ids: list[int]) -> None:
    """Work out each surveyed day afresh, so that repeated and late photos count properly."""
    Estimate.objects.filter(segment__in=among(segment_ids)).delete()
    if (days := _days_seen(segment_ids)).empty:
        return
    sightings = Detection.objects.filter(segment__in=among(segment_ids), best_of_day=True)
    defects = read_rows(sightings, *DAY, "kind", "size", "severity", "decision", "drawn")
    area = condition.damaged_m2(defects["kind"], defects["size"], defects["severity"])
    defects["area"] = area * _corrections(defects)
    areas = defects.groupby([*DAY, "kind"])["area"].sum().unstack().reindex(days.index).fillna(0)

    points = condition.deducts(100 * areas.div(days["seen_m2"], axis=0))
    days = days.assign(score=condition.score(points), noise=condition.noise(days["coverage"]))
    figures = days[["score", "coverage", "noise"]].to_dict("index")
    Estimate.objects.bulk_create(
        Estimate(
            segment_id=segment_id,
            date=day.date(),
            deducts={kind: round(lost, 1) for kind, lost in deducts.items() if lost},
            **figures[segment_id, day],
        )
        for (segment_id, day), deducts in points.to_dict("index").items()
    )


def _days_seen(segment_ids: list[int]) -> pd.DataFrame:
    coverage = Coverage.objects.filter(segment__in=among(segment_ids))
    facts = {name: f"segment__{name}" for name in ("length_m", "width_m", "mode", "category")}
    looks = read_rows(coverage, *DAY, taken_on="frame__segment_id", **facts)
    looks["driven"] = looks.pop("taken_on") == looks["segment_id"]
    days = looks.sort_values("driven").groupby(DAY).last()

    def metres(by: list[str]) -> pd.Series:
        seen = stretches_seen(coverage, by)
        return (seen["to_m"] - seen["from_m"]).groupby([seen[key] for key in DAY]).sum()

    either_way = metres(DAY)
    both_ways = metres([*DAY, "direction"]) - either_way
    width_m = days["width_m"].fillna(typical(days["mode"], days["category"])["width_m"])
    days["seen_m2"] = either_way.clip(lower=LEAST_SEEN_M) * SEEN_WIDTH_M
    days["seen_m2"] += both_ways * (width_m - SEEN_WIDTH_M).clip(0, SEEN_WIDTH_M)
    days["coverage"] = (either_way / days["length_m"]).clip(upper=1)
    return days[days["driven"] | (days["coverage"] >= ENOUGH_FROM_NEXT_DOOR)]


def _corrections(defects: pd.DataFrame) -> pd.Series:
    """Real damage per unit found: false alarms take some away, and misses add some."""
    card = card_in_use(Mode.ROAD)
    figures = card.validation.get("classes", {}) if card else {}
    precision, recall = (
        defects["kind"].map({kind: own[name] for kind, own in figures.items() if own["recall"]})
        for name in ("precision", "recall")
    )
    real = precision.astype(float).mask(defects["decision"] != "", 1)
    factor = np.clip(real / recall.astype(float), *CORRECTION_RANGE)
    return factor.fillna(1).mask(defects["drawn"], 1)
