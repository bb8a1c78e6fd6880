"""What is believed of many segments' degradation D, under dD/dt = drive + feedback * D."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import exprel, ndtr

Floats = NDArray[np.floating]

WANDER = 0.02  # standard deviation that a year of unforeseen events adds to D
WORKMANSHIP = 0.03  # standard deviation that a whole treatment adds
SLOWEST_DRIVE = 0.001  # nothing mends itself
INTERVAL_SDS = 1.6449  # a 90% interval


@dataclass(frozen=True)
class Belief:
    """A normal distribution over each segment's level and drive. Time is in years."""

    level: Floats
    drive: Floats
    level_var: Floats
    covariance: Floats
    drive_var: Floats
    feedback: Floats
    ceiling: Floats  # the worst level that the measure can show

    def __getitem__(self, rows: Any) -> "Belief":
        return Belief(*(getattr(self, each.name)[rows] for each in fields(self)))

    def __setitem__(self, rows: Any, other: "Belief") -> None:
        for each in fields(self):
            getattr(self, each.name)[rows] = getattr(other, each.name)

    def advance(self, years: Floats | float) -> "Belief":
        """The closed-form solution. The level is not capped, so that its spread stays right."""
        growth, gain = np.exp(self.feedback * years), years * exprel(self.feedback * years)
        return replace(
            self,
            level=growth * self.level + gain * self.drive,
            level_var=growth**2 * self.level_var
            + 2 * growth * gain * self.covariance
            + gain**2 * self.drive_var
            + WANDER**2 * years * exprel(2 * self.feedback * years),
            covariance=growth * self.covariance + gain * self.drive_var,
        )

    def observe(self, value: Floats, noise: Floats, teaches_rate: NDArray[np.bool_]) -> "Belief":
        """A Kalman step. A reading that may be biased moves the level, but not the drive."""
        level, spread = self._capped(), self.level_var + noise**2
        level_gain, drive_gain = self.level_var / spread, teaches_rate * self.covariance / spread
        return replace(
            self,
            level=level + level_gain * (value - level),
            drive=np.maximum(self.drive + drive_gain * (value - level), SLOWEST_DRIVE),
            level_var=(1 - level_gain) * self.level_var,
            covariance=(1 - level_gain) * self.covariance,
            drive_var=self.drive_var - drive_gain * self.covariance,
        )

    def restart(self, value: Floats, noise: Floats) -> "Belief":
        return replace(self, level=value, level_var=noise**2, covariance=np.zeros_like(value))

    def treat(self, keeps: Floats | float) -> "Belief":
        """Work leaves the share `keeps` of the degradation."""
        return replace(
            self,
            level=keeps * self._capped(),
            level_var=keeps**2 * self.level_var + (1 - keeps) * WORKMANSHIP**2,
            covariance=keeps * self.covariance,
        )

    def interval(self) -> tuple[Floats, Floats]:
        reach = INTERVAL_SDS * np.sqrt(self.level_var)
        return self.level - reach, self.level + reach

    def chance_past(self, threshold: float) -> Floats:
        return ndtr((self.level - threshold) / np.sqrt(self.level_var))

    def _capped(self) -> Floats:
        return np.minimum(self.level, self.ceiling)
