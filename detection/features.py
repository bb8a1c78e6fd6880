from typing import Any

from django.db.models import Max

from accounts.models import User
from assets.models import Segment
from assets.registry import Export, Section, registry
from detection import selectors

PHOTOS_SHOWN = 40


def photos(user: User, segment: Segment) -> dict[str, Any]:
    """The latest photos, those with the worst defects first."""
    frames = segment.frames.annotate(worst=Max("detections__defect__severity", default=0))
    frames = frames.order_by("-date", "-worst", "offset_m").select_related("survey")
    return {
        "frames": frames.prefetch_related("detections")[:PHOTOS_SHOWN],
        "frame_count": segment.frames.count(),
        "defects": segment.defects.order_by("-last_seen", "-severity", "offset_m"),
    }


registry.sections.append(Section(20, "detection/_photos.html", photos))
registry.exports["frames"] = Export(
    "Survey photos", selectors.frames_on, selectors.frame_table, selectors.POINT_BOUNDS
)
registry.exports["defects"] = Export(
    "Defects", selectors.defects_on, selectors.defect_table, selectors.POINT_BOUNDS
)
