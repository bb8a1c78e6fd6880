"""Getis-Ord Gi* with binary weights, and control of the false discovery rate."""

from dataclasses import dataclass

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft
from scipy.sparse import csr_array

from core.geometry import Floats, Ints

LEVELS = 512  # that values are rounded to, for the distribution of their sums
LEAST_CHANCE = 1e-12  # below this, a Fourier transform gives only its own rounding


@dataclass(frozen=True)
class Test:
    z: Floats
    p: Floats  # two-sided
    q: Floats  # the lowest false discovery rate at which it is found
    size: Ints  # of the neighbourhood, itself included


def gi_star(values: Floats, neighbours: csr_array) -> Test:
    """`neighbours` holds each place's own entry too."""
    count, size = len(values), np.diff(neighbours.indptr)
    if not count or np.ptp(values) <= 1e-9 * np.abs(values).max():
        return Test(np.zeros(count), np.ones(count), np.ones(count), size)
    spread = values.std() * np.sqrt(size * (count - size) / (count - 1))
    excess = neighbours @ (values - values.mean())
    z = np.divide(excess, spread, out=np.zeros(count), where=spread > 0)
    p = _chances(values, neighbours, size, z > 0)
    return Test(z, p, _benjamini_hochberg(p), size)


def _chances(values: Floats, neighbours: csr_array, size: Ints, high: np.ndarray) -> Floats:
    """The chance of so extreme a sum, had the neighbourhood been drawn at random.

    Distress is mostly zeros, so z is far from normal; and shuffling cannot reach the small
    chances that a large network needs. But the sum's distribution depends only on the
    neighbourhood's size: it is the histogram of values, convolved that many times.
    """
    levels = ((values - values.min()) / np.ptp(values) * (LEVELS - 1)).round()
    histogram = np.bincount(levels.astype(int)) / len(values)
    sums, tails = (neighbours @ levels).astype(int), np.empty(len(values))
    for drawn in np.unique(size).tolist():
        own, reach = size == drawn, next_fast_len(drawn * LEVELS, real=True)
        chances = irfft(rfft(histogram, reach) ** drawn, reach)
        at_least, at_most = chances[::-1].cumsum()[::-1], chances.cumsum()
        tails[own] = np.where(high[own], at_least[sums[own]], at_most[sums[own]])
    return (2 * tails).clip(LEAST_CHANCE, 1)


def _benjamini_hochberg(p: Floats) -> Floats:
    order, q = np.argsort(-p), np.empty(len(p))
    q[order] = np.minimum.accumulate(p[order] * len(p) / np.arange(len(p), 0, -1))
    return q
