"""Scores forecasts of hidden inspections, and makes the forecasts that they are compared with."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from twin.dynamics.chain import state_of
from twin.dynamics.columns import Floats, Ints
from twin.dynamics.records import Series

CHANCE_BINS = (0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98)
CHANGE_BINS = 10
MOST_CATEGORIES = 255


def baselines(
    series: Series,
    reading: Callable[[Floats], Floats],
    taught: tuple[Ints, Ints],
    origins: Ints,
    years: Floats,
) -> dict[str, Floats]:
    """Each one's reading, so many years after the inspections at `origins`.

    They learn from the `taught` pairs of rows. Boosting has the same inputs as the twin.
    """
    from sklearn.ensemble import HistGradientBoostingRegressor  # it takes a second to import

    records, (first, second) = series.records, taught
    value, before = reading(records.value), records.previous(records.inspected)
    count = pd.Series(records.inspected).groupby(records.segment).cumsum().to_numpy()
    kinds = np.array([pd.factorize(np.array(k))[0] for k in zip(*series.families, strict=True)]).T

    def inputs(rows: Ints, ahead: Floats) -> Floats:
        known = np.where(before[rows] >= 0, 1, np.nan)
        steps = [known * (each[rows] - each[before[rows]]) for each in (value, records.year)]
        drivers = [g[rows] for g in (records.structural, records.context, records.distress)]
        family = kinds[records.family[rows]].clip(max=MOST_CATEGORIES - 1)
        return np.column_stack([family, value[rows], ahead, count[rows], *steps, *drivers])

    last, gaps = value[origins], records.year[second] - records.year[first]
    if not len(first):
        return {"persistence": last}
    changes, taught_inputs = value[second] - value[first], inputs(first, gaps)
    told = ~np.isnan(taught_inputs).all(axis=0)
    trees = HistGradientBoostingRegressor(
        max_iter=200,
        learning_rate=0.05,
        early_stopping=False,
        random_state=0,
        categorical_features=[0, 1],
    ).fit(taught_inputs[:, told], changes)
    return {
        "persistence": last,
        "linear_drift": last + years * (gaps @ changes) / (gaps @ gaps),
        "boosting": last + trees.predict(inputs(origins, years)[:, told]),
    }


def errors(
    observed: Floats, predicted: Floats, level: Callable[[Floats], Floats]
) -> dict[str, Any]:
    """F1 is the mean over the states that occur. R2 is None if the readings are all alike."""
    mse, spread = float(np.mean((observed - predicted) ** 2)), float(observed.var())
    counts = np.zeros((3, 3), int)
    np.add.at(counts, (state_of(level(observed)), state_of(level(predicted))), 1)
    either = counts.sum(axis=0) + counts.sum(axis=1)
    return {
        "mae": float(abs(observed - predicted).mean()),
        "mse": mse,
        "rmse": mse**0.5,
        "r2": 1 - mse / spread if spread > 1e-12 else None,
        "accuracy": float(counts.trace() / counts.sum()),
        "f1": float(np.mean(2 * counts.diagonal()[either > 0] / either[either > 0])),
        "confusion": counts.tolist(),  # observed state x forecast state
    }


def scores(
    table: pd.DataFrame, rivals: list[str], level: Callable[[Floats], Floats]
) -> dict[str, Any]:
    """`table` has observed, last, value, value_low, value_high, p_failed and each rival."""
    observed, value = table["observed"].to_numpy(), table["value"].to_numpy()
    table = table.assign(failed=state_of(level(observed)) == 2, forecast=value - table["last"])
    table["change"] = observed - table["last"]
    by_chance = table.groupby(np.digitize(table["p_failed"], CHANCE_BINS))
    by_change = table.groupby(np.ceil(CHANGE_BINS * table["forecast"].rank(pct=True)))
    held = (table["value_low"] - 1e-9 <= observed) & (observed <= table["value_high"] + 1e-9)
    return errors(observed, value, level) | {
        "coverage": float(held.mean()),
        "brier": float(((table["p_failed"] - table["failed"]) ** 2).mean()),
        "baselines": {name: errors(observed, table[name].to_numpy(), level) for name in rivals},
        "reliability": _bins(by_chance, "p_failed", "failed"),
        "changes": _bins(by_change, "forecast", "change"),
    }


def _bins(groups: Any, forecast: str, observed: str) -> list[dict[str, float]]:
    means = {"forecast": (forecast, "mean"), "observed": (observed, "mean")}
    return groups.agg(**means, count=(forecast, "size")).round(5).to_dict("records")
