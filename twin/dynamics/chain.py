"""The Markov chain over healthy, degraded and failed, and the fit of its logistic terms."""

import numpy as np
from scipy.special import expit

from twin.dynamics.belief import DEGRADED, FAILED, Belief
from twin.dynamics.columns import Floats, Ints
from twin.dynamics.records import Records

STEP_YEARS = 1 / 12  # so short that next to nothing goes from healthy to failed in one
TERMS = ("alpha", "alpha_structural", "alpha_context", "beta", "beta_visual")
TERM_SD = 0.5  # of each weight's prior, whose mean is 0
ALPHA, BETA = slice(3), slice(3, None)
ROUNDS = 25


def terms(records: Records) -> Floats:
    ones = np.ones(len(records.year))
    logs = np.log(records.structural), np.log(records.context)
    return np.column_stack([ones, *logs, ones, records.distress])


def shifts(weights: Floats, records: Records) -> dict[str, Floats]:
    parts = terms(records) * weights
    return {"alpha_shift": parts[:, ALPHA].sum(axis=1), "beta_shift": parts[:, BETA].sum(axis=1)}


def state_of(level: Floats) -> Ints:
    """0, 1 or 2. A reading that is on a threshold has crossed it."""
    return np.digitize(level.round(9), (DEGRADED, FAILED))


def transitions(past: Floats, past_a_step_on: Floats) -> tuple[Floats, Floats]:
    """Alpha and beta, from the chances of being past each threshold; 0 for an empty state."""
    held = np.stack([1 - past[0], past[0] - past[1]])
    moved = np.divide(past_a_step_on - past, held, out=np.zeros_like(held), where=held > 1e-12)
    alpha, beta = moved.clip(0, 1)
    return alpha, beta


def fit_weights(first: Records, second: Records, expected: Belief) -> tuple[Floats, Floats, Floats]:
    """Logistic regressions of crossings between inspections, offset by the equation's log odds.

    Gives the weights, and the `root` and `centre` of their likelihood.
    """
    blocks = []
    for state, (threshold, own) in enumerate(((DEGRADED, ALPHA), (FAILED, BETA))):
        at_risk = state_of(first.value) <= state
        design = np.zeros((at_risk.sum(), len(TERMS)))
        design[:, own] = terms(first[at_risk])[:, own]
        crossed = state_of(second.value[at_risk]) > state
        blocks.append((design, expected[at_risk].log_odds_past(threshold), crossed))
    design, offset, crossed = map(np.concatenate, zip(*blocks, strict=True))

    weights, prior = np.zeros(len(TERMS)), np.eye(len(TERMS)) / TERM_SD**2
    for _ in range(ROUNDS):
        chance = expit(offset + design @ weights)
        information = design.T * (chance * (1 - chance)) @ design
        score = design.T @ (crossed - chance) - prior @ weights
        weights = weights + np.linalg.solve(information + prior, score).clip(-0.5, 0.5)
    information += 1e-6 * prior  # so that a term which never varied still has a root
    centre = weights + np.linalg.solve(information, prior @ weights)
    return weights, np.linalg.cholesky(information).T, centre
