"""Rank correlation, with an interval that allows for readings that are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from core.geometry import Floats, Ints

FEWEST_GROUPS = 5
BINS = 5
SURE = 1 - 1e-9


@dataclass(frozen=True)
class Association:
    correlation: float
    low: float  # of the 95% interval
    high: float
    within_class: float  # with each class's mean ranks taken away


def associate(x: Floats, y: Floats, classes: Ints, groupings: Sequence[Ints]) -> Association:
    """Spearman's rho. Each grouping gives a jackknife interval, and the widest stands.

    Readings that share a value of `x` are one grouping: a thousand streets under one weather
    station are one sample of weather.
    """
    ranks = pd.DataFrame({"x": x, "y": y}).rank(pct=True) - 0.5
    u, v = ranks.to_numpy().T
    terms = np.array([np.ones(len(u)), u, v, u * u, v * v, u * v])
    sums = terms.sum(axis=1, keepdims=True)
    rho, reach = _pearson(sums)[0], 0.0
    for grouping in (pd.factorize(each)[0] for each in (x, *groupings)):
        if (count := grouping.max() + 1) >= FEWEST_GROUPS:
            left_out = np.array([np.bincount(grouping, term) for term in terms])
            spread = np.arctanh(_pearson(sums - left_out)).std() * np.sqrt(count - 1)
            reach = max(reach, spread * stdtrit(count - 1, 0.975))
    u, v = (ranks - ranks.groupby(classes).transform("mean")).to_numpy().T
    varies = min(u.std(), v.std()) > 1e-9
    low, high = np.tanh(np.arctanh(rho) + np.array([-reach, reach]))
    return Association(rho, low, high, np.corrcoef(u, v)[0, 1] if varies else np.nan)


def binned(x: Floats, y: Floats) -> pd.DataFrame:
    """The mean and quartiles of y, in each fifth of x."""
    pairs = pd.DataFrame({"x": x, "y": y})
    bins = pairs.groupby(np.ceil(pairs["x"].rank(pct=True) * BINS))
    low, high = (bins["y"].quantile(share) for share in (0.25, 0.75))
    figures = bins.agg(at=("x", "median"), readings=("y", "size"), mean=("y", "mean"))
    return figures.assign(low=low, high=high)


def _pearson(sums: Floats) -> Floats:
    n, u, v, uu, vv, uv = sums
    scale = np.sqrt(((uu - u * u / n) * (vv - v * v / n)).clip(0))
    return np.divide(uv - u * v / n, scale, out=np.zeros(len(n)), where=scale > 1e-9).clip(
        -SURE, SURE
    )
