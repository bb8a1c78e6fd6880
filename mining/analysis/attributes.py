"""What can be analysed: condition, each measure, and what photos show."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from django.utils.module_loading import autodiscover_modules

from assets.measures import DEGRADED, FAILED, Measure, all_measures
from assets.models import Inspection
from core.formatting import words
from detection.classes import DEFECT_CLASSES
from mining.analysis import readers
from mining.analysis.readers import Segments
from mining.models import Look
from mining.spatial.condition import CURVES

Reader = Callable[[Segments], pd.DataFrame]

CONDITION, ESTIMATE = "condition", "estimate"
BANDS = np.array([0.15, DEGRADED, 0.45, FAILED])  # in degradation
MENDED_SDS = 3.5  # two readings that differ by so many of one's errors have work between them


@dataclass(frozen=True)
class Attribute:
    label: str
    unit: str
    spans: Reader
    history: Reader  # segment_id, date and value, with the `series` that each belongs to
    mode: str = ""
    worse: int = 1  # -1 where a lower value is worse
    bands: tuple[float, ...] = ()  # its values at BANDS, if it has a scale
    mended_by: float = np.inf  # an improvement that only work explains
    total_unit: str | None = None  # for what has a sum, as well as a mean
    headline: str = "mean"  # track geometry is judged by its worst

    @property
    def decimals(self) -> int:
        """That are worth showing."""
        return 2 if self.bands and abs(self.bands[-1] - self.bands[0]) < 3 else 1


# Condition blends ratings, photos and works, which is the twin's job; its module `supplied` puts
# a reader of segment_id, date and value here.
supplied: dict[str, Reader] = {}


def all_attributes() -> dict[str, Attribute]:
    measures, bands = all_measures(), tuple(100 * (1 - BANDS))
    mended_by = 100 * MENDED_SDS * measures["pci"].noise
    found = {_own(name): _measure(name, measure) for name, measure in measures.items()} | {
        CONDITION: Attribute("Condition", "", _condition, readers.scores, "", -1, bands, mended_by),
        ESTIMATE: Attribute(
            "Estimate from photos", "", readers.estimated, readers.estimates, "", -1, bands
        ),
    }
    return found | {kind: _distress(kind) for kind in CURVES}


def recorded(segments: Segments, mode: str) -> list[str]:
    """The attributes of which these segments have any record, with condition first."""
    rated = Inspection.objects.filter(segment__in=segments).values_list("measure", flat=True)
    names = sorted(map(_own, rated.distinct()))
    if Look.objects.filter(segment__in=segments).exists():
        names += [ESTIMATE, *(kind for kind, curve in CURVES.items() if curve.mode == mode)]
    return [CONDITION, *names]


def _measure(name: str, measure: Measure) -> Attribute:
    best, degraded = measure.points[:2]
    return Attribute(
        measure.label,
        measure.unit,
        partial(readers.worst if measure.is_deviation else readers.rated, name),
        partial(readers.ratings, name, measure),
        measure.mode,
        worse=1 if degraded > best else -1,
        bands=tuple(measure.reading(BANDS)),
        mended_by=MENDED_SDS * measure.noise * abs(degraded - best) / DEGRADED,
        headline="worst" if measure.is_deviation else "mean",
    )


def _distress(kind: str) -> Attribute:
    unit = DEFECT_CLASSES[kind].unit if kind.endswith("_crack") else ""
    return Attribute(
        words(kind).capitalize(),
        f"{unit} per km".strip(),
        partial(readers.found, kind, bool(unit)),
        partial(readers.rates, kind, "per_km" if unit else "count_per_km"),
        CURVES[kind].mode,
        total_unit=unit,
    )


def _condition(segments: Segments) -> pd.DataFrame:
    autodiscover_modules("supplied")
    return readers.whole(supplied[CONDITION](segments), segments)


def _own(measure: str) -> str:
    """An agency may have given its scale one of our names."""
    return f"{measure}_rating" if measure in (CONDITION, ESTIMATE, *CURVES) else measure
