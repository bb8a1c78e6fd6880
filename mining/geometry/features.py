from typing import Any

from accounts.models import User
from assets.models import Mode, Segment
from assets.registry import Export, Registry, Section
from detection.selectors import POINT_BOUNDS
from mining.geometry import limits, selectors

FAULTS_SHOWN = 30


def faults(user: User, segment: Segment) -> dict[str, Any]:
    if segment.mode != Mode.RAIL:
        return {}
    readings = segment.inspection_set.filter(measure__in=limits.MEASURES)
    return {
        "geometry_measured": readings.order_by("date").values_list("date", flat=True).last(),
        "faults": segment.faults.order_by("-grade", "offset_m")[:FAULTS_SHOWN],
        "fault_count": segment.faults.count(),
    }


def register(registry: Registry) -> None:
    registry.sections.append(Section(15, "mining/geometry/_faults.html", faults))
    registry.exports["faults"] = Export(
        "Track geometry faults", selectors.faults_on, selectors.fault_table, POINT_BOUNDS
    )
