"""Replays segments' records into states. Late data gives the same state as data in order."""

from collections.abc import Mapping
from dataclasses import fields

import pandas as pd

from assets.measures import Measure
from twin.dynamics.belief import Belief
from twin.dynamics.parameters import Parameters
from twin.dynamics.present import present
from twin.history import History
from twin.models.calibrations import Calibration

BELIEF = [each.name for each in fields(Belief)]
COLUMNS = ["segment_id", "measure", "year", "seen_year", "seen_level", *BELIEF]
COLUMNS += ["noise", "whole", "version"]
DETAILS = ["structural", "context", "visual", "distress", "conflict"]

Fitted = Mapping[tuple[str, str], Parameters]  # by mode and measure


def belief_of(states: pd.DataFrame) -> Belief:
    return Belief(*(states[name].to_numpy(float, copy=True) for name in BELIEF))


def parameters_in_use(measures: Mapping[str, Measure]) -> Fitted:
    """What was fitted on a scale that has since been changed no longer applies."""
    if not (calibration := Calibration.objects.filter(accepted=True).last()):
        return {}
    return {
        (each["mode"], each["measure"]): Parameters.from_json(each, calibration.pk)
        for each in calibration.parameters
        if each["measure"] in measures and tuple(each["scale"]) == measures[each["measure"]].points
    }


def work_out_states(history: History) -> pd.DataFrame:
    """A row per segment and measure of which anything is known."""
    fitted, parts = parameters_in_use(history.measures), []
    for series in history.series():
        prior = Parameters.prior(series.mode, history.measures[series.measure].noise)
        parts.append(present(fitted.get((series.mode, series.measure), prior), series))
    if parts:
        return pd.concat(parts, ignore_index=True)
    types = {"segment_id": int, "measure": "str", "version": int}
    return pd.DataFrame(columns=[*COLUMNS, *DETAILS], dtype=float).astype(types)


def with_verify_order(states: pd.DataFrame) -> pd.DataFrame:
    """A segment is due for a look by its conflict, or else by its freshest state."""
    ranked = states[["segment_id", "conflict", "seen_year"]].sort_values(
        ["conflict", "seen_year"], ascending=False
    )
    leading = ranked.drop_duplicates("segment_id")
    return states.assign(verify_order=leading["seen_year"].mask(leading["conflict"] == 1, 0))
