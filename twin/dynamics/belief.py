"""What is believed of many segments' degradation D, under dD/dt = drive + feedback * D."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import expit, logit

from twin.dynamics.columns import Columns, Flags, Floats

__all__ = ["Belief", "Floats"]

DEGRADED, FAILED = 0.3, 0.6  # where every measure's scale is anchored
WANDER = 0.02  # standard deviation that a year of unforeseen events adds to D
WORKMANSHIP = 0.03  # standard deviation that a whole treatment adds
SLOWEST_RATE = 0.0005  # nothing mends itself
INTERVAL_SDS = 1.6449  # a 90% interval
# Real errors have heavier tails than the normal. This logistic curve has the same 90% interval.
LOG_ODDS_AN_SD = float(logit(0.95) / INTERVAL_SDS)
SURPRISING_SDS = 1.5  # a reading further off than this is partly a jump, and partly a bad reading
NEARLY_ZERO = 1e-12


@dataclass(frozen=True)
class Belief(Columns):
    """The mean and covariance of each segment's level and drive. Time is in years."""

    level: Floats
    drive: Floats
    level_var: Floats
    covariance: Floats
    drive_var: Floats
    feedback: Floats
    ceiling: Floats  # the worst level that the measure can show
    own_drive: Any = 0.0  # the part of the drive that belongs to the present surface
    wander: Any = WANDER
    alpha_shift: Any = 0.0  # added to the log odds of having degraded
    beta_shift: Any = 0.0  # and of having failed

    @property
    def rate(self) -> Floats:
        return self.drive + self.feedback * self.level

    def gain(self, years: Floats | float) -> Floats:
        """What a rate of 1 now adds to the level in so many years."""
        feedback = self.feedback + NEARLY_ZERO
        return np.expm1(feedback * years) / feedback

    def advance(self, years: Floats | float) -> "Belief":
        """The closed-form solution. The level is not capped, so that its spread stays right."""
        gain = self.gain(years)
        growth = 1 + self.feedback * gain
        covariance = growth * self.covariance + gain * self.drive_var
        return replace(
            self,
            level=growth * self.level + gain * self.drive,
            level_var=growth * (growth * self.level_var + gain * self.covariance)
            + gain * (covariance + self.wander**2 * (1 + growth) / 2),
            covariance=covariance,
        )

    def observe(self, value: Floats, noise: Floats, inspected: Flags) -> "Belief":
        """A Kalman step. A camera may be biased, so it moves the level but not the drive."""
        level = self._capped()
        error, spread = value - level, self.level_var + noise**2
        excess = inspected * np.maximum(error**2 / SURPRISING_SDS**2 - spread, 0)
        level_var, spread = self.level_var + excess * self.level_var / spread, spread + excess
        level_gain, drive_gain = level_var / spread, inspected * self.covariance / spread
        return replace(
            self,
            level=level + level_gain * error,
            drive=self.drive + drive_gain * error,
            own_drive=self.own_drive + drive_gain * error,
            level_var=(1 - level_gain) * level_var,
            covariance=(1 - level_gain) * self.covariance,
            drive_var=self.drive_var - drive_gain * self.covariance,
        )

    def treat(self, keeps: Floats | float) -> "Belief":
        """Work leaves the share `keeps` of the degradation, and of the surface's own pace."""
        return replace(
            self,
            level=keeps * self._capped(),
            drive=self.drive - (1 - keeps) * self.own_drive,
            own_drive=keeps * self.own_drive,
            level_var=keeps**2 * self.level_var + (1 - keeps) * WORKMANSHIP**2,
            covariance=keeps * self.covariance,
        )

    def at_rate(self, rate: Floats) -> "Belief":
        change = rate - self.rate
        return replace(self, drive=self.drive + change, own_drive=self.own_drive + change)

    def interval(self) -> tuple[Floats, Floats]:
        reach = INTERVAL_SDS * np.sqrt(self.level_var)
        return self.level - reach, self.level + reach

    def log_odds_past(self, threshold: float) -> Floats:
        """As the equation has it, before the chain's adjustment."""
        return LOG_ODDS_AN_SD * (self.level - threshold) / np.sqrt(self.level_var)

    def chance_past(self, threshold: float) -> Floats:
        shift = self.beta_shift if threshold >= FAILED else self.alpha_shift
        return expit(self.log_odds_past(threshold) + shift)

    def years_until(self, threshold: float) -> Floats:
        """Until the expected level is there: 0 if it already is, and infinite if never."""
        feedback = self.feedback + NEARLY_ZERO
        needed = feedback * (threshold - self.level).clip(0) / self.rate.clip(NEARLY_ZERO)
        with np.errstate(divide="ignore"):
            return np.log1p(needed.clip(-1)) / feedback

    def _capped(self) -> Floats:
        return np.minimum(self.level, self.ceiling)
