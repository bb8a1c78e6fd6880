"""The parameters of dD/dt = l1 g1 + l2 g2 + l3 g3 - mu D, and their values until calibrated."""

from dataclasses import dataclass, field

import numpy as np

from twin.dynamics.belief import WANDER, Belief

WEIGHTS = ("structural", "context", "visual", "recovery")
MENDED_SDS = 2.5


@dataclass(frozen=True)
class Equation:
    """For one measure of one mode."""

    structural: float  # l1
    context: float  # l2
    visual: float  # l3; g3 is D, and any distress that was seen beyond it
    recovery: float  # mu
    noise: float = 0.05  # of one inspection, at the usual level
    wander: float = WANDER
    own_spread: float = 0.35  # of a segment's drive about its family's, as a share
    noise_power: float = 0.0  # how noise and wander grow with the level
    grain: float = 0.0  # the noise that coarse grades add at any level
    # An inspection that is better than the last by more than this shows unrecorded work.
    mended_by: float = np.inf
    families: dict[str, float] = field(default_factory=dict)  # factors on the drive

    @property
    def feedback(self) -> float:
        return self.visual - self.recovery

    def years_to(self, level: float) -> float | None:
        """From new, for a typical segment. None if it levels off first."""
        drive = self.structural + self.context
        new = Belief(*np.array([[0], [drive], [0], [0], [0], [self.feedback], [1]]))
        return years if np.isfinite(years := float(new.years_until(level)[0])) else None


# Track settles under its tonnage far more than with age, so its context weighs more.
PRIORS = {"road": Equation(0.008, 0.010, 0.05, 0.01), "rail": Equation(0.006, 0.018, 0.06, 0.01)}
