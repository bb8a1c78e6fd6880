"""What inspections measure, and how each maps to degradation: 0 when new, 1 when spent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from assets.models import Mode, Scale
from core.geometry import Floats
from core.tables.columns import Field

DEGRADED, FAILED = 0.3, 0.6
ANCHORS = (0, DEGRADED, FAILED, 1)
USUAL_WORDS = {
    "excellent": 0.05,
    "very_good": 0.12,
    "good": 0.2,
    "fair": 0.4,
    "poor": 0.62,
    "very_poor": 0.78,
    "failed": 0.95,
}


@dataclass(frozen=True)
class Measure:
    label: str
    mode: str  # empty when it suits both
    unit: str
    points: tuple[float, float, float, float]  # its readings at the ANCHORS
    limits: tuple[float, float] | None = None  # of a believable reading, if wider than the points
    noise: float = 0.05  # standard deviation of one reading, in degradation
    own_words: Mapping[str, float] = field(default_factory=dict)

    @property
    def span(self) -> tuple[float, float]:
        return self.limits or (min(self.points), max(self.points))

    @property
    def is_deviation(self) -> bool:
        """Track geometry is signed, and is judged by its worst value, never by a mean."""
        return self.mode == Mode.RAIL and self.limits is not None and self.limits[0] < 0

    @property
    def ceiling(self) -> float:
        return float(self.degradation(np.array(self.span)).max())

    @property
    def words(self) -> Mapping[str, float]:
        usual = self.reading(np.array(list(USUAL_WORDS.values()))).round(2).tolist()
        return self.own_words or dict(zip(USUAL_WORDS, usual, strict=True))

    def degradation(self, readings: Floats) -> Floats:
        """Carries straight on past the ends of the scale."""
        return _along(self.points, ANCHORS, np.abs(readings) if self.is_deviation else readings)

    def reading(self, degradation: Floats) -> Floats:
        lowest, highest = self.span
        readings = _along(ANCHORS, self.points, degradation)
        return readings.clip(0 if self.is_deviation else lowest, highest)

    def as_field(self) -> Field:
        return Field(self.unit, *self.span, words=self.words)


def _along(xs: Sequence[float], ys: Sequence[float], at: Floats) -> Floats:
    """Linear interpolation that goes on past the ends."""
    x, y = np.array(sorted(zip(xs, ys, strict=True)), dtype=float).T
    piece = np.searchsorted(x[1:-1], at)
    return y[piece] + (at - x[piece]) * (np.diff(y) / np.diff(x))[piece]


def _track(label: str, degraded_mm: float, failed_mm: float, worst_mm: float) -> Measure:
    return Measure(label, Mode.RAIL, "mm", (0, degraded_mm, failed_mm, worst_mm), (-150, 150))


BUILT_IN = {
    "pci": Measure("PCI", Mode.ROAD, "", (100, 70, 40, 0)),
    "paser": Measure("PASER", Mode.ROAD, "", (10, 6.5, 3.5, 1), noise=0.07),
    "iri": Measure("Roughness", Mode.ROAD, "m/km", (0.6, 1.5, 2.68, 4.5), (0.1, 20), 0.03),
    "rut": Measure("Rut depth", Mode.ROAD, "mm", (0, 5, 10, 20), (0, 150)),
    "cracking": Measure("Cracking", Mode.ROAD, "%", (0, 5, 20, 50), (0, 100), 0.08),
    "level": _track("Longitudinal level", 10, 17, 26),
    "cross_level": _track("Cross level", 10, 20, 32),
    "twist": _track("Twist", 9, 15, 21),
    "gauge": _track("Gauge deviation", 15, 28, 35),
    "alignment": _track("Alignment", 8, 12, 17),
    "dip": _track("Dip", 10, 17, 26),
    "degradation": Measure("Degradation", "", "", (0, DEGRADED, FAILED, 1)),
}


def all_measures() -> dict[str, Measure]:
    measures = dict(BUILT_IN)
    for scale in Scale.objects.order_by("name"):
        points = (scale.best, scale.degraded, scale.failed, scale.worst)
        base = BUILT_IN.get(scale.name, Measure(scale.name, scale.mode, "", points, noise=0.07))
        measures[scale.name] = replace(base, points=points, own_words=scale.words)
    return measures
