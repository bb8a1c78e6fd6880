"""A 0 to 100 estimate of condition from what a camera saw. It is not an ASTM PCI."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray


@dataclass(frozen=True)
class Curve:
    """The points deducted at each density. It starts from nothing, and is level past its end."""

    mode: str
    densities: Sequence[float]
    deducts: Sequence[float]

    @property
    def unit(self) -> str:
        return "per km" if self.mode == "rail" else "% of area"


def _road(*deducts: float) -> Curve:
    return Curve("road", (0.1, 1, 5, 20, 60), deducts)


def _rail(*deducts: float) -> Curve:
    return Curve("rail", (1, 5, 20, 100, 500), deducts)


CURVES = {
    "longitudinal_crack": _road(1, 8, 22, 42, 55),
    "transverse_crack": _road(1, 8, 22, 42, 55),
    "alligator_crack": _road(4, 18, 36, 56, 72),
    "pothole": _road(18, 42, 66, 82, 88),
    "defective_fastener": _rail(1, 5, 15, 38, 65),
    "surface_defect": _rail(2, 7, 18, 42, 65),
    "missing_nut": _rail(3, 10, 24, 48, 65),
    "fishplate_failure": _rail(20, 40, 60, 78, 85),
    "rail_break": _rail(55, 70, 82, 88, 90),
}
UNSEEN_DEDUCT = 10  # for the ageing, rutting and geometry that a camera cannot judge
CRACK_BAND_M = 0.3  # the width of road that a single crack affects
SEVERITY_WEIGHTS = {1: 0.6, 2: 1.0, 3: 1.4}
NOISE = 0.18  # standard deviation, in degradation, when the whole segment was seen
LEAST_COVERAGE = 0.05


def damaged_m2(kinds: pd.Series, sizes: pd.Series, severities: pd.Series) -> pd.Series:
    area = (sizes * CRACK_BAND_M).mask(kinds == "alligator_crack", sizes)
    area = area.mask(kinds == "pothole", np.pi / 4 * sizes**2)
    return area * severities.map(SEVERITY_WEIGHTS)


def deducts(densities: pd.DataFrame, curves: Mapping[str, Curve] = CURVES) -> pd.DataFrame:
    """`densities` has a column for each class found, in its curve's unit."""
    points = {
        kind: np.interp(densities[kind], (0, *curve.densities), (0, *curve.deducts))
        for kind, curve in curves.items()
        if kind in densities
    }
    return pd.DataFrame(points, index=densities.index, dtype=float)


def counted(points: pd.DataFrame) -> pd.DataFrame:
    """The worst class counts in full, and each after it half as much as the one before."""
    return points * 0.5 ** (points.rank(axis=1, method="first", ascending=False) - 1)


def score(points: pd.DataFrame) -> NDArray[np.floating]:
    return (100 - UNSEEN_DEDUCT - counted(points).to_numpy(float).sum(axis=1)).clip(0)


def noise(coverage: pd.Series) -> pd.Series:
    return NOISE / np.sqrt(coverage.clip(LEAST_COVERAGE, 1))
