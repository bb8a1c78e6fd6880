"""What each class of finding means for a road."""

from dataclasses import dataclass
from typing import Literal

from django.db import models


class Severity(models.IntegerChoices):
    LOW = 1
    MEDIUM = 2
    HIGH = 3


@dataclass(frozen=True)
class DefectClass:
    measured_by: Literal["length", "width", "area"]
    medium_from: float
    high_from: float
    weight: float  # how much one matters, against a pothole

    @property
    def unit(self) -> str:
        return "m²" if self.measured_by == "area" else "m"

    def size(self, length_m: float, width_m: float) -> float:
        return {"length": length_m, "width": width_m, "area": length_m * width_m}[self.measured_by]

    def severity(self, size: float) -> Severity:
        return Severity(1 + (size >= self.medium_from) + (size >= self.high_from))


DEFECT_CLASSES = {
    "longitudinal_crack": DefectClass("length", 3, 10, 0.1),
    "transverse_crack": DefectClass("width", 1.5, 3.5, 0.1),
    "alligator_crack": DefectClass("area", 3, 15, 0.4),
    "pothole": DefectClass("width", 0.3, 0.6, 1),
    "faded_marking": DefectClass("area", 10, float("inf"), 0.05),
    "debris": DefectClass("width", 0.2, 0.4, 1),
    "snow": DefectClass("area", 10, float("inf"), 0.05),
}
# Any other class is context: it is kept, but is no defect.
ROAD_CLASSES = [*DEFECT_CLASSES, "manhole", "patch"]
FACE = "face"  # a box that a reviewer draws to have it blurred
DRAWN_CLASSES = [*ROAD_CLASSES, FACE]
