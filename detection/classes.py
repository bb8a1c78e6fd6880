"""What each class of finding means for a road or a track."""

from dataclasses import dataclass
from typing import Literal

from django.db import models

from detection.vision.kinds import RAIL_CONTEXT, VEHICLE


class Severity(models.IntegerChoices):
    LOW = 1
    MEDIUM = 2
    HIGH = 3


@dataclass(frozen=True)
class DefectClass:
    measured_by: Literal["length", "width", "area", "count"]
    medium_from: float
    high_from: float
    weight: float  # how much one matters, against a pothole
    urgent: bool = False  # at high severity it is safety work

    @property
    def unit(self) -> str:
        return {"area": "m²", "count": ""}.get(self.measured_by, "m")

    def size(self, length_m: float, width_m: float) -> float:
        sizes = {"length": length_m, "width": width_m, "area": length_m * width_m, "count": 1}
        return sizes[self.measured_by]

    def severity(self, size: float) -> Severity:
        return Severity(1 + (size >= self.medium_from) + (size >= self.high_from))


NEVER = float("inf")
ROAD_DEFECTS = {
    "longitudinal_crack": DefectClass("length", 3, 10, 0.1),
    "transverse_crack": DefectClass("width", 1.5, 3.5, 0.1),
    "alligator_crack": DefectClass("area", 3, 15, 0.4),
    "pothole": DefectClass("width", 0.3, 0.6, 1, urgent=True),
    "faded_marking": DefectClass("area", 10, NEVER, 0.05),
    "debris": DefectClass("width", 0.2, 0.4, 1, urgent=True),
    "snow": DefectClass("area", 10, NEVER, 0.05),
}
# A photo of track gives no size to go by, so the class sets the severity.
RAIL_DEFECTS = {
    "defective_fastener": DefectClass("count", 1, NEVER, 1),
    "surface_defect": DefectClass("count", NEVER, NEVER, 1),
    "missing_nut": DefectClass("count", 1, NEVER, 2),
    "fishplate_failure": DefectClass("count", 1, 1, 5, urgent=True),
    "rail_break": DefectClass("count", 1, 1, 20, urgent=True),
}
DEFECT_CLASSES = ROAD_DEFECTS | RAIL_DEFECTS
# Any other class is context: it is kept, but is no defect.
CLASSES = {
    "road": [*ROAD_DEFECTS, "manhole", "patch", VEHICLE],
    "rail": [*RAIL_DEFECTS, *RAIL_CONTEXT],
}
ALL_CLASSES = [*CLASSES["road"], *CLASSES["rail"]]
FACE = "face"  # a box that a reviewer draws to have it blurred
DRAWN_CLASSES = [*ALL_CLASSES, FACE]


def suits(kind: str, model: str) -> bool:
    """A class of the agency's own suits any detector; ours each have their own."""
    homes = {"road": CLASSES["road"], "rail": RAIL_DEFECTS, "rail_context": RAIL_CONTEXT}
    return kind in homes[model] or kind not in ALL_CLASSES
