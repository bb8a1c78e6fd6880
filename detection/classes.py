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

    @property
    def unit(self) -> str:
        return "m²" if self.measured_by == "area" else "m"

    def size(self, length_m: float, width_m: float) -> float:
        return {"length": length_m, "width": width_m, "area": length_m * width_m}[self.measured_by]

    def severity(self, size: float) -> Severity:
        return Severity(1 + (size >= self.medium_from) + (size >= self.high_from))


# A class that is not here, such as a manhole or a patch, is context: it is kept, but is no defect.
DEFECT_CLASSES = {
    "longitudinal_crack": DefectClass("length", 3, 10),
    "transverse_crack": DefectClass("width", 1.5, 3.5),
    "alligator_crack": DefectClass("area", 3, 15),
    "pothole": DefectClass("width", 0.3, 0.6),
    "faded_marking": DefectClass("area", 10, float("inf")),
}
