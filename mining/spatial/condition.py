"""A 0 to 100 estimate of condition from what a camera saw. It is not an ASTM PCI."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

# Points deducted when a class covers so many per cent of the road that was seen.
DENSITIES = (0, 0.1, 1, 5, 20, 60)
DEDUCTS = {
    "longitudinal_crack": (0, 1, 8, 22, 42, 55),
    "transverse_crack": (0, 1, 8, 22, 42, 55),
    "alligator_crack": (0, 4, 18, 36, 56, 72),
    "pothole": (0, 18, 42, 66, 82, 88),
}
UNSEEN_DEDUCT = 10  # for the ageing, ravelling and rutting that a camera cannot judge
CRACK_BAND_M = 0.3  # the width of road that a single crack affects
SEVERITY_WEIGHTS = {1: 0.6, 2: 1.0, 3: 1.4}
NOISE = 0.18  # standard deviation, in degradation, when the whole segment was seen
LEAST_COVERAGE = 0.05


def damaged_m2(kinds: pd.Series, sizes: pd.Series, severities: pd.Series) -> pd.Series:
    area = (sizes * CRACK_BAND_M).mask(kinds == "alligator_crack", sizes)
    area = area.mask(kinds == "pothole", np.pi / 4 * sizes**2)
    return area * severities.map(SEVERITY_WEIGHTS)


def deducts(densities: pd.DataFrame) -> pd.DataFrame:
    """`densities` has a column of per cents for each class found."""
    points = {
        kind: np.interp(densities[kind], DENSITIES, DEDUCTS[kind])
        for kind in DEDUCTS
        if kind in densities
    }
    return pd.DataFrame(points, index=densities.index)


def score(points: pd.DataFrame) -> NDArray[np.floating]:
    """The worst class counts in full, and each after it half as much as the one before."""
    worst_first = -np.sort(-points.to_numpy(float), axis=1)
    total = worst_first @ 0.5 ** np.arange(worst_first.shape[1])
    return (100 - UNSEEN_DEDUCT - total).clip(0)


def noise(coverage: pd.Series) -> pd.Series:
    return NOISE / np.sqrt(coverage.clip(LEAST_COVERAGE, 1))
