"""Replays dated records into beliefs: every segment's first record at once, then every second."""

from dataclasses import replace

import numpy as np

from twin.dynamics.belief import WORKMANSHIP, Belief
from twin.dynamics.columns import Flags, Floats, Ints
from twin.dynamics.priors import Equation
from twin.dynamics.records import Series, Source

TRUSTED_YEARS = 3  # for this long, no camera estimate improves on an inspection
MISSING_SPREAD = 0.4  # standard deviation of a term whose inputs are all missing, as a share
USUAL_LEVEL, LEVEL_OFFSET = 0.3, 0.2


class Replay:
    """Holds, for every record, what was `expected` just before it and the belief `after` it."""

    def __init__(self, equation: Equation, series: Series) -> None:
        self.equation, self.series, self.records = equation, series, (records := series.records)
        factors = [equation.families.get(name, 1.0) for name in series.family_names]
        factor = np.array(factors)[records.family]
        self.structural = factor * equation.structural * records.structural
        self.context = factor * equation.context * records.context
        self.usual = self.structural + self.context + equation.visual * records.distress
        self.usual_var = (equation.own_spread * self.usual) ** 2 + MISSING_SPREAD**2 * (
            self.structural**2 * records.structural_unknown
            + self.context**2 * records.context_unknown
        )

        work, opens = records.source == Source.WORK, records.opens
        self.mended = records.mended(equation.mended_by)
        self.restarts = opens | self.mended | (work & (records.value == 0))
        last = records.latest(records.inspected)
        self.lately_inspected = (last >= 0) & (records.year - records.year[last] <= TRUSTED_YEARS)
        self.noise = np.where(work, WORKMANSHIP, records.noise)
        self.noise[records.inspected] *= self.noise_at(records.value[records.inspected])
        self.after = Belief(
            level=records.value.copy(),
            drive=self.usual.copy(),
            level_var=self.noise**2,
            covariance=np.zeros_like(self.usual),
            drive_var=self.usual_var.copy(),
            feedback=np.full_like(self.usual, equation.feedback),
            ceiling=np.full_like(self.usual, series.ceiling),
            wander=equation.wander * self._size(records.value),
        )
        self.expected, self.expected_var = np.full((2, len(opens)), np.nan)
        self.run(~opens)

    def noise_at(self, level: Floats) -> Floats:
        return np.hypot(self.equation.noise * self._size(level), self.equation.grain)

    def run(self, pending: Flags) -> None:
        """Work out the pending rows, each from the row before it."""
        if not (rows := np.flatnonzero(pending)).size:
            return
        nth = rows - self.records.latest(~pending)[rows]
        order = np.argsort(nth, kind="stable")
        for some in np.split(rows[order], np.flatnonzero(np.diff(nth[order])) + 1):
            self._step(some)

    def _step(self, rows: Ints) -> None:
        records = self.records
        source, value, restart = records.source[rows], records.value[rows], self.restarts[rows]
        work, inspected = source == Source.WORK, source == Source.INSPECTION
        state = self.after[rows - 1].advance(records.year[rows] - records.year[rows - 1])
        level = np.minimum(state.level, state.ceiling)
        noise = np.where(inspected, records.noise[rows] * self.noise_at(level), self.noise[rows])
        self.expected[rows], self.expected_var[rows] = level, state.level_var + noise**2

        if (some := np.flatnonzero(work | restart)).size:
            left = (value[some] / level[some].clip(0.01)).clip(0, 1)
            keeps = np.where(work[some], value[some], left)
            state[some] = state[some].treat(keeps)
            renewed = (1 - keeps**2) * (self.usual_var[rows[some]] - state.drive_var[some])
            state.drive_var[some] += renewed.clip(0)
            state.level[restart], state.covariance[restart] = value[restart], 0
            state.level_var[restart] = self.noise[rows[restart]] ** 2
        overruled = ~inspected & self.lately_inspected[rows] & (value < state.level)
        some = np.flatnonzero(~work & ~restart & ~overruled)
        state[some] = state[some].observe(value[some], noise[some], inspected[some])

        drive = self.usual[rows] + state.own_drive
        wander = self.equation.wander * self._size(state.level)
        self.after[rows] = replace(state, drive=drive, wander=wander)

    def _size(self, level: Floats) -> Floats:
        relative = (level.clip(0, 3) + LEVEL_OFFSET) / (USUAL_LEVEL + LEVEL_OFFSET)
        return relative**self.equation.noise_power
