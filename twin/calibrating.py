"""Fits the twin to the stored history, and notices when its forecasts have stopped holding."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from django.db.models import QuerySet

from assets.models import Inspection, Segment
from core.bulk import among, read_rows
from core.errors import InputError
from twin.dynamics.belief import INTERVAL_SDS
from twin.dynamics.learning import LEAST_PAIRS, NAMES, Learnt, learn
from twin.dynamics.parameters import Parameters
from twin.dynamics.priors import WEIGHTS
from twin.history import History
from twin.models.calibrations import Calibration
from twin.models.states import State

MOST_SEGMENTS = 50_000  # of a larger network, a random sample is fitted
MOST_RHAT = 1.05
DRIFT_WINDOW, LEAST_FOR_DRIFT, MOST_OUTSIDE = 5_000, 50, 0.25


def inspected_segments(measure: str = "", among_them: Iterable[int] = ()) -> QuerySet[Segment]:
    """Retired ones too, since their histories still teach."""
    found = Inspection.objects.filter(**{"measure": measure} if measure else {})
    ids = np.sort(read_rows(found.distinct(), "segment_id")["segment_id"].to_numpy(int))
    ids = np.random.default_rng(0).permutation(ids)[:MOST_SEGMENTS]
    return Segment.objects.filter(pk__in=among({*ids, *among_them}))


def fit(calibration: Calibration, progress: Callable[[str, int, int], None]) -> None:
    """Fills the calibration in, without saving it."""
    history, learnt = History.of(inspected_segments()), {}
    every = list(history.series())
    for done, series in enumerate(every):
        progress("Fitting measures", done, len(every))
        prior = Parameters.prior(series.mode, history.measures[series.measure].noise)
        if own := learn(prior, series):
            learnt[series.mode, series.measure] = own
    if not learnt:
        raise InputError(
            f"Calibration needs {LEAST_PAIRS} inspections of one measure that each follow an "
            "earlier one, with no work between. Import more history."
        )
    progress("Fitting measures", len(every), len(every))
    progress("Sampling", 0, len(learnt))
    from twin.dynamics import sampling  # PyMC takes seconds to import

    calibration.measures, calibration.parameters, rhats = [], [], []
    for done, ((mode, measure), own) in enumerate(learnt.items(), 1):
        posterior = sampling.sample(own)
        rhats.append(posterior.rhat.max())
        stored = own.parameters.as_json()
        stored["covariance"] = np.cov(posterior.draws[:, : len(WEIGHTS)].T).tolist()
        named = {"mode": mode, "measure": measure}
        calibration.parameters.append(named | stored | {"scale": history.measures[measure].points})
        calibration.measures.append(named | _summary(own, posterior.draws))
        calibration.draws = len(posterior.draws)
        progress("Sampling", done, len(learnt))
    worst = float(np.max(rhats))
    calibration.max_rhat = worst if np.isfinite(worst) else None
    calibration.accepted = worst < MOST_RHAT


def _summary(learnt: Learnt, draws: np.ndarray) -> dict[str, Any]:
    equation = learnt.parameters.equation
    values = [*(getattr(equation, name) for name in WEIGHTS), *learnt.parameters.chain.tolist()]
    lows, highs = np.quantile(draws, (0.05, 0.95), axis=0).tolist()
    rows = zip(NAMES, values, lows, highs, learnt.informed.tolist(), strict=True)
    return {
        "pairs": learnt.pairs,
        "weights": {
            name: {"value": value, "low": low, "high": high, "prior_only": not informed}
            for name, value, low, high, informed in rows
        },
        "corrected": learnt.parameters.correction.networks is not None,
    }


def drift(calibration: Calibration) -> str:
    """What has gone wrong with forecasts of the latest inspections, if anything has."""
    fresh = State.objects.filter(surprise__isnull=False).order_by("-pk")[:DRIFT_WINDOW]
    rows = read_rows(fresh, "measure", "surprise", "version")
    rows = rows[rows["version"] == calibration.pk]
    outside = (rows["surprise"].abs() > INTERVAL_SDS).groupby(rows["measure"])
    return " ".join(
        f"Of {len(own):,} new {measure} inspections, {own.mean():.0%} fell outside the 90% "
        f"intervals of calibration {calibration.pk}."
        for measure, own in outside
        if len(own) >= LEAST_FOR_DRIFT and own.mean() > MOST_OUTSIDE
    )
