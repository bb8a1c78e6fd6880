"""Fits one measure's parameters to its history: the equation, the correction, then the chain."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag

from twin.dynamics import chain
from twin.dynamics.assimilation import Replay
from twin.dynamics.columns import Flags, Floats
from twin.dynamics.correction_training import train_correction
from twin.dynamics.fitting import fit_equation
from twin.dynamics.pairs import pairs_of
from twin.dynamics.parameters import Parameters
from twin.dynamics.priors import MENDED_SDS, WEIGHTS, Equation
from twin.dynamics.records import Series

NAMES = (*WEIGHTS, *chain.TERMS)
LEAST_PAIRS = 30


@dataclass(frozen=True)
class Learnt:
    """The log likelihood of the weights in NAMES is -|root @ (weights - centre)|^2 / 2."""

    prior: Equation
    parameters: Parameters
    root: Floats
    centre: Floats
    informed: Flags
    pairs: int


def learn(prior: Parameters, series: Series) -> Learnt | None:
    """None if too few inspections follow another with no work between."""
    records = series.records
    if records.follows(MENDED_SDS * prior.equation.noise).sum() < LEAST_PAIRS:
        return None
    fit = fit_equation(prior.equation, series)
    replay = Replay(fit.equation, series)
    pairs = pairs_of(records, fit.equation.mended_by)
    corrects, unseen = train_correction(replay, pairs)

    adjacent = records.previous(records.inspected)[pairs.second] == pairs.first
    first, second = records[pairs.first[adjacent]], records[pairs.second[adjacent]]
    belief, _ = corrects.apply(replay, pairs.first[adjacent], unseen[adjacent])
    weights, root, centre = chain.fit_weights(
        first, second, belief.advance(second.year - first.year)
    )
    until = float(records.year[records.inspected].max())
    return Learnt(
        prior.equation,
        Parameters(fit.equation, corrects, weights, fitted_until=until, whole=series.whole),
        block_diag(fit.root, root),
        np.concatenate([fit.centre, centre]),
        np.concatenate([fit.informed, (root**2).sum(axis=0) * chain.TERM_SD**2 > 0.1]),
        int(adjacent.sum()),
    )
