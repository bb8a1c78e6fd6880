"""Starting values for dD/dt = l1 g1 + l2 g2 + l3 g3 - mu D. They are assumed, not calibrated."""

from dataclasses import dataclass

import numpy as np

from twin.dynamics.belief import Floats


@dataclass(frozen=True)
class Prior:
    structural: float  # l1
    context: float  # l2
    visual: float  # l3; future distress is projected as g3 = D
    recovery: float  # mu

    @property
    def feedback(self) -> float:
        return self.visual - self.recovery

    def years_to(self, level: float) -> float:
        """From new, for a typical segment."""
        drive = self.structural + self.context
        return float(np.log1p(level * self.feedback / drive) / self.feedback)


PRIORS = {"road": Prior(0.008, 0.010, 0.05, 0.01), "rail": Prior(0.010, 0.014, 0.06, 0.01)}

USUAL_THICKNESS_MM, USUAL_MODULUS_MPA = 120, 3000
TRAFFIC_POWER = 0.3
INPUT_RANGE = (0.4, 2.5)
# Standard deviations as shares: of the drive as a whole, and of a term whose input is missing.
OWN_SPREAD, MISSING_SPREAD = 0.35, 0.4


def drive(
    prior: Prior, thickness_mm: Floats, modulus_mpa: Floats, relative_traffic: Floats
) -> tuple[Floats, Floats]:
    """Mean and variance. Each g is 1 for a typical segment, and NaN inputs widen the variance."""
    stiffness = np.nan_to_num(modulus_mpa / USUAL_MODULUS_MPA, nan=1) ** (1 / 3)
    g1 = USUAL_THICKNESS_MM / thickness_mm / stiffness
    g2 = relative_traffic**TRAFFIC_POWER
    terms = ((prior.structural, g1, 1 / stiffness), (prior.context, g2, 1))
    mean = sum(
        weight * np.where(np.isnan(g), usual, g).clip(*INPUT_RANGE) for weight, g, usual in terms
    )
    unknown = sum((weight * MISSING_SPREAD) ** 2 * np.isnan(g) for weight, g, _ in terms)
    return np.asarray(mean), np.asarray((OWN_SPREAD * mean) ** 2 + unknown)
