"""The quick fit: reweighted least squares on the errors of the twin's own one-step forecasts.

Each forecast allows for the segment's own pace and for noise in its readings. A regression of
change on level would mistake both for feedback.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, ndtri

from twin.dynamics.assimilation import Replay
from twin.dynamics.columns import Flags, Floats
from twin.dynamics.priors import MENDED_SDS, WEIGHTS, Equation
from twin.dynamics.records import Series

TAILS = 4  # degrees of freedom of the errors' t distribution
MOST_RECORDS, MOST_ROUNDS = 20_000, 20  # it gets close on a sample of segments
MOST_FULL_ROUNDS, SETTLED_SDS, LONGEST_STEP = 3, 0.3, 1.0
NUDGE = 1e-4
# Standard deviations of the priors on: the logs of l1 + l2, of l1 / l2, of l3 and of mu; the logs
# of noise, wander and own spread; and the noise's power.
PRIOR_SDS = np.array([1.0, 1.0, 0.8, 0.5, 0.7, 0.7, 0.7, 0.5])
SPLIT, RECOVERY = 1, 3
FAMILY_SD, FAMILY_RANGE = 0.3, (0.3, 3)
LEAST_GRAIN, GRAIN_A_STEP = 0.002, 0.6


@dataclass(frozen=True)
class Fit:
    equation: Equation
    # The data's log likelihood near the fit is -|root @ (weights - centre)|^2 / 2.
    root: Floats
    centre: Floats
    informed: Flags  # which of the WEIGHTS the data can tell


def coordinates(equation: Equation) -> Floats:
    e = equation
    logged = (e.structural + e.context, e.structural / e.context, e.visual, e.recovery)
    return np.append(np.log([*logged, e.noise, e.wander, e.own_spread]), e.noise_power)


def weights_of(equation: Equation) -> Floats:
    return np.array([getattr(equation, name) for name in WEIGHTS])


def mended_by(series: Series, stated_noise: float) -> float:
    """Allows for as much as two readings' stated noise, or one's if the history is steadier."""
    records = series.records
    before = records.previous(records.inspected)
    changes = (records.value - records.value[before])[records.inspected & (before >= 0)]
    if not len(changes):
        return MENDED_SDS * stated_noise
    # From the lower half, since the upper holds real jumps.
    spread = np.diff(np.quantile(changes, (0.25, 0.5)))[0] / ndtri(0.75)
    return MENDED_SDS * float(np.clip(spread, stated_noise, np.sqrt(2) * stated_noise))


def grain(series: Series, mended_by: float) -> float:
    """Coarse grades mostly repeat, and then drop a whole step.

    Without noise of that size the drops would pass for outliers, and nothing would seem to decay.
    """
    records = series.records
    changes = abs(records.value - records.value[records.previous(records.inspected)])
    changes = changes[records.follows(mended_by)]
    step = np.median(changes[changes > 0]) if changes.any() else 0
    return max(float(GRAIN_A_STEP * step * np.mean(changes == 0)), LEAST_GRAIN)


def fit_equation(prior: Equation, series: Series) -> Fit:
    by = mended_by(series, prior.noise)
    prior = replace(prior, mended_by=by, grain=grain(series, by))
    records, free = series.records, np.ones(len(PRIOR_SDS), bool)
    followed = np.roll(records.follows(prior.mended_by), -1)
    varies = [np.ptp(g[followed]) > 0.01 for g in (records.structural, records.context)]
    free[SPLIT], free[RECOVERY] = any(varies), np.ptp(records.distress[followed]) > 0.01

    segments = np.unique(records.segment[followed])
    count = int(len(segments) * MOST_RECORDS / np.isin(records.segment, segments).sum())
    chosen = np.random.default_rng(0).permutation(segments)[: max(count, 1)]
    sample = replace(series, records=records[np.isin(records.segment, chosen)])
    at = coordinates(prior)
    for some, rounds in ((sample, MOST_ROUNDS), (series, MOST_FULL_ROUNDS)):
        for _ in range(rounds):
            errors = _Errors(prior, at, free, some)
            step, settled = errors.step()
            at = at + step
            if settled:
                break
    equation = _equation(prior, at)
    root, centre = errors.likelihood()
    informed = np.array([free[SPLIT], free[SPLIT], True, free[RECOVERY]])
    return Fit(replace(equation, families=errors.families()), root, centre, informed)


def _equation(prior: Equation, at: Floats) -> Equation:
    total, _, visual, recovery, noise, wander, spread = np.exp(at[:-1]).tolist()
    share = float(expit(at[SPLIT]))
    weights = dict(
        zip(WEIGHTS, (total * share, total * (1 - share), visual, recovery), strict=True)
    )
    spreads = {"noise": noise, "wander": wander, "own_spread": spread}
    return replace(prior, **weights, **spreads, noise_power=float(at[-1]))


class _Errors:
    """Standardised errors at some coordinates, and how their means and variances move."""

    def __init__(self, prior: Equation, at: Floats, free: Flags, series: Series) -> None:
        self.series, self.free, self.rows = series, free, series.records.follows(prior.mended_by)
        self.equation = _equation(prior, at)
        nudged = [_equation(prior, at + NUDGE * way) for way in np.eye(len(at))[free]]
        means, variances = np.stack([self._forecast(e) for e in (self.equation, *nudged)], axis=-1)
        sd = np.sqrt(variances[:, :1])
        self.errors = (series.records.value[self.rows] - means[:, 0]) / sd[:, 0]
        self.weights = (TAILS + 1) / (TAILS + self.errors**2)
        self.mean_slopes = (means[:, 1:] - means[:, :1]) / sd / NUDGE
        self.spread_slopes = np.log(variances[:, 1:] / variances[:, :1]) / NUDGE
        moves = [(weights_of(e) - weights_of(self.equation)) / NUDGE for e in nudged]
        self.weight_slopes = np.array(moves)[: free[: len(WEIGHTS)].sum()]
        # The score and Fisher information, of the data alone and of the prior alone.
        self.score = (
            self.mean_slopes.T @ (self.weights * self.errors)
            + self.spread_slopes.T @ (self.weights * self.errors**2 - 1) / 2
        )
        self.information = (
            (TAILS + 1) * self.mean_slopes.T @ self.mean_slopes
            + TAILS / 2 * self.spread_slopes.T @ self.spread_slopes
        ) / (TAILS + 3)
        self.prior_information = np.diag(PRIOR_SDS[free] ** -2)
        self.prior_score = self.prior_information @ (coordinates(prior) - at)[free]

    def step(self) -> tuple[Floats, bool]:
        """Fisher scoring: the step, and whether it is too short to matter."""
        score, step = self.score + self.prior_score, np.zeros(len(self.free))
        step[self.free] = np.linalg.solve(self.information + self.prior_information, score)
        settled = step[self.free] @ score / self.free.sum() < SETTLED_SDS**2
        return step / max(1, np.abs(step).max() / LONGEST_STEP), settled

    def likelihood(self) -> tuple[Floats, Floats]:
        """Errors are close to linear in the weights, so a small matrix stands for them all.

        The noise, wander and spread are integrated out, under their priors.
        """
        count = len(self.weight_slopes)
        others = np.arange(len(self.score)) >= count
        information = self.information + self.prior_information * np.where(others, 1, 1e-9)
        covariance = np.linalg.inv(information)
        shift = (covariance @ (self.score + others * self.prior_score))[:count]
        root = np.zeros((len(WEIGHTS), len(WEIGHTS)))
        whiten = np.linalg.inv(np.linalg.cholesky(covariance[:count, :count]))
        root[:count] = whiten @ np.linalg.pinv(self.weight_slopes.T)
        return root, weights_of(self.equation) + shift @ self.weight_slopes

    def families(self) -> dict[str, float]:
        """Each family's drive against the rest's, shrunk towards it."""
        family, names = self.series.records.family[self.rows], self.series.family_names
        slope = self.mean_slopes[:, 0]
        score = np.bincount(family, slope * self.weights * self.errors, len(names))
        information = np.bincount(family, slope**2, len(names)) * (TAILS + 1) / (TAILS + 3)
        factors = (1 + score / (information + FAMILY_SD**-2)).clip(*FAMILY_RANGE)
        if len(known := np.unique(family)) < 2:
            return {}
        return {names[each]: round(float(factors[each]), 4) for each in known}

    def _forecast(self, equation: Equation) -> Floats:
        replay = Replay(equation, self.series)
        return np.stack([replay.expected[self.rows], replay.expected_var[self.rows]])
