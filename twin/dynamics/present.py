"""Each segment's state after its last record, from which forecasts and plans start."""

from dataclasses import replace

import numpy as np
import pandas as pd

from twin.dynamics import chain
from twin.dynamics.assimilation import Replay
from twin.dynamics.belief import SLOWEST_RATE
from twin.dynamics.columns import Floats, Ints
from twin.dynamics.pairs import errors_of
from twin.dynamics.parameters import Parameters
from twin.dynamics.records import Series, Source

CONFLICT_SDS = 2


def present(parameters: Parameters, series: Series) -> pd.DataFrame:
    records, equation, correction = series.records, parameters.equation, parameters.correction
    replay = Replay(equation, series)
    last, latest = np.flatnonzero(records.closes), records.latest(records.inspected)
    rated = latest[last] >= 0
    inspections = latest[last][rated]
    noise, surprise = np.full(len(last), equation.noise), np.full(len(last), np.nan)
    surprise[rated] = _surprises(parameters, replay, inspections)

    # The correction is learnt on inspections, so it acts at the last; what followed is run again.
    outputs = correction.outputs(replay, inspections)
    replay.after[inspections], noise[rated] = correction.apply(replay, inspections, outputs)
    replay.run(np.isin(latest, inspections) & ~records.inspected)

    now, belief = records[last], replay.after[last]
    belief = belief.at_rate(belief.rate.clip(SLOWEST_RATE))
    structural, context = replay.structural[last], replay.context[last]
    drivers = [structural / equation.structural, context / equation.context]
    g = np.array([*drivers, now.distress + belief.level, -belief.level])
    belief = replace(
        belief,
        drive_var=belief.drive_var + (g * (parameters.covariance @ g)).sum(axis=0),
        own_drive=belief.own_drive + equation.visual * now.distress,
        **chain.shifts(parameters.chain, now),
    )
    seen = records.latest(replay.restarts | (records.source != Source.WORK))[last]
    disagreement = abs(now.value - replay.expected[last]) / np.sqrt(replay.expected_var[last])
    return pd.DataFrame(
        {
            "segment_id": now.segment,
            "measure": series.measure,
            "year": now.year,
            "seen_year": records.year[seen],
            "seen_level": np.where(now.inspected, now.value, belief.level).clip(0),
            **vars(belief),
            "noise": noise,
            "whole": parameters.whole,
            "version": parameters.version,
            "structural": structural,
            "context": context,
            "visual": equation.visual,
            "distress": now.distress,
            "surprise": surprise,
            "conflict": (now.source == Source.CAMERA)
            & replay.lately_inspected[last]
            & (disagreement > CONFLICT_SDS),
        }
    )


def _surprises(parameters: Parameters, replay: Replay, rows: Ints) -> Floats:
    """Errors in standard deviations, for the inspections that calibration never saw."""
    records, correction = replay.records, parameters.correction
    fresh = (records.year[rows] > parameters.fitted_until + 1e-6) & records.follows(
        parameters.equation.mended_by
    )[rows]
    surprises, before = np.full(len(rows), np.nan), records.previous(records.inspected)[rows[fresh]]
    if fresh.any():
        belief, noise = correction.apply(replay, before, correction.outputs(replay, before))
        errors, sd = errors_of(records, before, rows[fresh], belief, noise)
        surprises[fresh] = errors / sd
    return surprises
