"""Turns what the networks say of a box into the chance that it is right."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from detection.vision.boxes import Floats, Ints

# Ridge penalties. With few findings to learn from, scores stay near the detector's own.
WEIGHT_PULL, CLASS_PULL = 1.0, 4.0
LEAST_SLOPE = 0.2  # a surer detector must never mean a lower score

Evidence = Mapping[str, Floats]  # by source, a chance for each box


@dataclass(frozen=True)
class Calibration:
    """A weighted sum of log odds, with an offset for each class."""

    weights: dict[str, float] = field(default_factory=lambda: {"detector": 1.0})
    offsets: list[float] = field(default_factory=list)

    def chance(self, evidence: Evidence, classes: Ints) -> Floats:
        odds = np.array([*self.weights.values()]) @ [logit(evidence[name]) for name in self.weights]
        return expit(odds + (np.take(self.offsets, classes) if self.offsets else 0))

    def least_detector_score(self, chance: float) -> float:
        odds = logit(np.array(chance)) - max(self.offsets, default=0)
        return float(expit(odds / self.weights["detector"]))


def calibrate(evidence: Evidence, classes: Ints, right: np.ndarray, count: int) -> Calibration:
    """Logistic regression."""
    from scipy.optimize import minimize  # slow to import, and only training needs it

    names = list(evidence)
    columns = np.column_stack(
        [*(logit(evidence[n]) for n in names), np.ones(len(classes)), np.eye(count)[classes]]
    )
    prior = np.r_[[name == "detector" for name in names], np.zeros(count + 1)]
    pull = np.r_[np.full(len(names) + 1, WEIGHT_PULL), np.full(count, CLASS_PULL)]

    def cost(terms: Floats) -> tuple[float, Floats]:
        odds, moved = columns @ terms, terms - prior
        total = np.logaddexp(0, odds).sum() - odds @ right + pull @ moved**2 / 2
        return total, columns.T @ (expit(odds) - right) + pull * moved

    bounds = [(LEAST_SLOPE if each else None, None) for each in prior]
    terms = minimize(cost, prior, jac=True, bounds=bounds).x
    weights, (shared, *own) = terms[: len(names)], terms[len(names) :]
    return Calibration(
        dict(zip(names, weights.round(4).tolist(), strict=True)),
        np.round(shared + np.array(own), 4).tolist(),
    )


def logit(chance: Floats) -> Floats:
    chance = np.clip(chance, 1e-6, 1 - 1e-6, dtype=float)
    return np.log(chance / (1 - chance))


def expit(odds: Floats) -> Floats:
    return (1 + np.tanh(odds / 2)) / 2
