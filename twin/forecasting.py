"""Forecasts from states. A segment is as degraded as its worst measure."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
from dateutil.relativedelta import relativedelta

from assets.measures import DEGRADED, FAILED, Measure
from twin.states import belief_of, year_of

STALE_YEARS = 5


def yearly(start: date, years: int) -> list[date]:
    return [start + relativedelta(years=each) for each in range(years + 1)]


def worst_states(states: pd.DataFrame, day: date) -> pd.DataFrame:
    """Each segment's governing state, brought forward to the day, by segment id."""
    belief = belief_of(states).advance((year_of(day) - states["year"].to_numpy()).clip(0))
    then = states.assign(**vars(belief))
    then["stale"] = (
        year_of(day) - then.groupby("segment_id")["seen_year"].transform("max") > STALE_YEARS
    )
    then = then.sort_values(["segment_id", "level"]).drop_duplicates("segment_id", keep="last")
    return then.set_index("segment_id")


def forecast(
    states: pd.DataFrame, days: Sequence[date], measure: tuple[str, Measure] | None = None
) -> pd.DataFrame:
    """A row per known segment and day, if no work is done."""
    states = states.sort_values("segment_id", kind="stable")
    ids, starts = np.unique(states["segment_id"].to_numpy(int), return_index=True)
    belief, years = belief_of(states), states["year"].to_numpy()

    def worst(values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, starts) if len(ids) else values

    # Without work nothing recovers, so the chance of having crossed a threshold never falls.
    past = {threshold: worst(belief.chance_past(threshold)) for threshold in (DEGRADED, FAILED)}
    parts = []
    for day in days:
        then = belief.advance((year_of(day) - years).clip(0))
        past = {at: np.maximum(chance, worst(then.chance_past(at))) for at, chance in past.items()}
        low, high = then.interval()
        part = pd.DataFrame({"segment_id": ids, "date": pd.Timestamp(day)})
        for name, level in (("degradation", then.level), ("low", low), ("high", high)):
            part[name] = worst(level).clip(0, 1)
        part["p_healthy"], part["p_degraded"] = 1 - past[DEGRADED], past[DEGRADED] - past[FAILED]
        part["p_failed"] = past[FAILED]
        if measure:
            own = (states["measure"] == measure[0]).to_numpy()
            read = replace(then[own], level_var=then.level_var[own] + measure[1].noise ** 2)
            value, *ends = (measure[1].reading(level) for level in (read.level, *read.interval()))
            values = {"value": value, "value_low": np.fmin(*ends), "value_high": np.fmax(*ends)}
            part = part.join(pd.DataFrame(values, states["segment_id"][own]), on="segment_id")
        parts.append(part)
    return pd.concat(parts, ignore_index=True)
