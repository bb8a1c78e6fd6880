import numpy as np

from assets.models import Mode
from core.bulk import among, read_rows
from detection.models import Detection, Frame
from detection.vision.ground import FARTHEST_M, NEAREST_M, SEEN_WIDTH_M
from detection.weights import card_in_use
from mining.models import Estimate
from mining.spatial import condition

DAY = ["segment_id", "date"]
CORRECTION_RANGE = (0.5, 3.0)


def estimate_condition(segment_ids: list[int]) -> None:
    """Work out each surveyed day afresh, so that repeated and late photos count properly."""
    frames = Frame.objects.filter(segment__in=among(segment_ids), state=Frame.State.EXAMINED)
    views = read_rows(frames, *DAY, "offset_m", "direction", length_m="segment__length_m")
    if views.empty:
        return
    days = views.groupby(DAY)["length_m"].first().to_frame()
    near, far = (
        views["offset_m"] + views["direction"].astype(int) * m for m in (NEAREST_M, FARTHEST_M)
    )
    seen = condition.covered_m(np.fmin(near, far), np.fmax(near, far), views.groupby(DAY).ngroup())
    days["seen_m"] = np.fmin(seen.to_numpy(), days["length_m"].clip(lower=FARTHEST_M - NEAREST_M))

    sightings = Detection.objects.filter(frame__in=frames, defect__isnull=False)
    names = {"segment_id": "frame__segment_id", "date": "frame__date"}
    names |= {"size": "defect__size", "severity": "defect__severity"}
    defects = read_rows(sightings, "defect_id", "kind", **names).drop_duplicates()
    area = condition.damaged_m2(defects["kind"], defects["size"], defects["severity"])
    defects["area"] = area * defects["kind"].map(_corrections()).astype(float).fillna(1)
    areas = defects.groupby([*DAY, "kind"])["area"].sum().unstack().reindex(days.index).fillna(0)

    points = condition.deducts(100 * areas.div(days["seen_m"] * SEEN_WIDTH_M, axis=0))
    days["coverage"] = (days["seen_m"] / days["length_m"]).clip(upper=1)
    days = days.assign(score=condition.score(points), noise=condition.noise(days["coverage"]))
    Estimate.objects.filter(segment__in=among(segment_ids)).delete()
    Estimate.objects.bulk_create(
        Estimate(
            segment_id=segment_id,
            date=day.date(),
            deducts={
                kind: round(lost, 1) for kind, lost in points.loc[segment_id, day].items() if lost
            },
            **row[["score", "coverage", "noise"]],
        )
        for (segment_id, day), row in days.iterrows()
    )


def _corrections() -> dict[str, float]:
    """Real damage per unit found: false alarms take some away, and misses add some."""
    card = card_in_use(Mode.ROAD)
    figures = card.validation.get("classes", {}) if card else {}
    return {
        kind: float(np.clip(own["precision"] / own["recall"], *CORRECTION_RANGE))
        for kind, own in figures.items()
        if own["recall"]
    }
