"""Forecasts from states. A segment is as degraded as its worst measure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
from dateutil.relativedelta import relativedelta

from assets.measures import DEGRADED, FAILED, Measure
from twin.dynamics import chain
from twin.dynamics.belief import Belief
from twin.dynamics.columns import Floats
from twin.dynamics.scenarios import Scenario
from twin.history import year_of
from twin.states import belief_of

STALE_YEARS = 5
DRIVERS = ("structural", "context", "visual")


def yearly(start: date, years: int) -> list[date]:
    return [start + relativedelta(years=each) for each in range(years + 1)]


def worst_states(states: pd.DataFrame, day: date) -> pd.DataFrame:
    """Each segment's governing state, brought forward to the day, by segment id."""
    then = states.assign(**vars(belief_on(states, day)))
    then["stale"] = (
        year_of(day) - then.groupby("segment_id")["seen_year"].transform("max") > STALE_YEARS
    )
    then = then.sort_values(["segment_id", "level"]).drop_duplicates("segment_id", keep="last")
    return then.set_index("segment_id")


def belief_on(states: pd.DataFrame, day: date) -> Belief:
    return belief_of(states).advance((year_of(day) - states["year"].to_numpy()).clip(0))


def shares(states: pd.DataFrame, level: Floats) -> dict[str, Floats]:
    """Each driver's part of l1 g1 + l2 g2 + l3 g3. The states need their DETAILS."""
    visual = states["visual"] * (level.clip(0, 1) + states["distress"])
    terms = np.array([states["structural"], states["context"], visual])
    return dict(zip(DRIVERS, terms / terms.sum(axis=0), strict=True))


def readings(belief: Belief, states: pd.DataFrame, measure: Measure) -> dict[str, Floats]:
    """What an inspection would read, with its own noise in the interval."""
    read = replace(belief, level_var=belief.level_var + states["noise"].to_numpy() ** 2)
    value, *ends = (measure.reading(level) for level in (read.level, *read.interval()))
    value = np.where(states["whole"], value.round(), value)
    ends.append(value)
    return {"value": value, "value_low": np.min(ends, axis=0), "value_high": np.max(ends, axis=0)}


def what_if(states: pd.DataFrame, scenario: Scenario, start: date, days: Sequence[date]) -> Floats:
    """(Level, drive) x day x state: what it adds. The states need their DETAILS and mode."""
    belief, added = belief_on(states, start), np.zeros((2, len(days), len(states)))
    driven = belief.rate * shares(states, belief.level)["context"]
    years = np.array([year_of(day) - year_of(start) for day in days])
    for mode, own in states.groupby("mode").indices.items():
        feedbacks, which = np.unique(belief.feedback[own], return_inverse=True)
        added[..., own] = driven[own] * scenario.response(mode, feedbacks, years)[..., which]
    return added


def each_day(
    states: pd.DataFrame,
    days: Sequence[date],
    measure: tuple[str, Measure] | None = None,
    added: Floats | None = None,
    with_chain: bool = False,
) -> Iterator[pd.DataFrame]:
    """For each day, a row per known segment, if no work is done. `added` is from `what_if`."""
    order = np.argsort(states["segment_id"].to_numpy(int), kind="stable")
    states = states.iloc[order]
    ids, starts = np.unique(states["segment_id"].to_numpy(int), return_index=True)
    belief, years = belief_of(states), states["year"].to_numpy()

    def worst(values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, starts) if len(ids) < len(values) else values

    def chances(then: Belief, earlier: Floats | float) -> Floats:
        """Without work nothing recovers, so the chance of having crossed never falls."""
        degraded, failed = (worst(then.chance_past(at)) for at in (DEGRADED, FAILED))
        return np.maximum([np.maximum(degraded, failed), failed], earlier)

    past = chances(belief, 0)
    for nth, day in enumerate(days):
        then = belief.advance((year_of(day) - years).clip(0))
        if added is not None:
            level, drive = added[:, nth, order]
            then = replace(then, level=then.level + level, drive=then.drive + drive)
        past = chances(then, past)
        low, high = then.interval()
        levels = {"degradation": then.level, "low": low, "high": high}
        part = {name: worst(level).clip(0, 1) for name, level in levels.items()}
        part |= {"p_healthy": 1 - past[0], "p_degraded": past[0] - past[1], "p_failed": past[1]}
        if measure:
            own = (states["measure"] == measure[0]).to_numpy()
            for name, values in readings(then[own], states[own], measure[1]).items():
                part[name] = np.full(len(ids), np.nan)
                part[name][np.searchsorted(ids, states["segment_id"][own])] = values
        if with_chain:
            later = chances(then.advance(chain.STEP_YEARS), past)
            part["alpha"], part["beta"] = chain.transitions(past, later)
        yield pd.DataFrame({"segment_id": ids, "date": pd.Timestamp(day), **part}, copy=False)


def forecast(states: pd.DataFrame, days: Sequence[date]) -> pd.DataFrame:
    return pd.concat(each_day(states, days), ignore_index=True)
