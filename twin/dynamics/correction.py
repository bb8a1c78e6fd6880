"""The learnt part of the twin: what the shape of a segment's history says beyond the filter.

It shifts the level, scales the rate, and sets the near and far spread. What comes out is still a
`Belief`, so forecasts and plans keep their closed form.
"""

from dataclasses import dataclass, replace

import numpy as np

from twin.dynamics.assimilation import Replay
from twin.dynamics.belief import SLOWEST_RATE, Belief
from twin.dynamics.columns import Floats, Ints
from twin.dynamics.network import Networks
from twin.dynamics.traits import own_rate, traits

SHIFT, PACE, NEAR, FAR = OUTPUTS = range(4)
LIMITS = np.array([6, 4, 2, 2], np.float32)


@dataclass(frozen=True)
class Correction:
    networks: Networks | None = None
    labels: tuple[str, ...] = ()
    # Near and far: what it took for intervals to hold on the segments that were left out.
    widening: tuple[float, float] = (1, 1)

    def outputs(self, replay: Replay, rows: Ints) -> Floats:
        if self.networks is None:
            return np.zeros((len(rows), len(OUTPUTS)))
        return self.networks(traits(replay, rows, list(self.labels))).mean(axis=0)

    def apply(self, replay: Replay, rows: Ints, outputs: Floats) -> tuple[Belief, Floats]:
        """The beliefs after those inspections, and the noise of the next."""
        belief, outputs = replay.after[rows], outputs.clip(-LIMITS, LIMITS).astype(float)
        noise = replay.noise_at(belief.level)
        near, far = (np.exp(outputs[:, [NEAR, FAR]]) * self.widening).T
        corrected = replace(
            belief,
            level=belief.level + outputs[:, SHIFT] * noise,
            level_var=near**2 * belief.level_var,
            covariance=near * far * belief.covariance,
            drive_var=far**2 * belief.drive_var,
            wander=far * belief.wander,
        )
        rate = own_rate(replay, rows) * np.exp(outputs[:, PACE])
        return corrected.at_rate(rate.clip(SLOWEST_RATE)), near * noise
