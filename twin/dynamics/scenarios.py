"""What-if runs. Their inputs vary with time, so `odeint` solves them."""

from dataclasses import dataclass

import numpy as np

from twin.dynamics.columns import Floats
from twin.dynamics.drivers import context_factor


@dataclass(frozen=True)
class Scenario:
    traffic: float = 0  # per cent more, from now on
    traffic_growth: float = 0  # per cent more each year
    rain: float = 0  # per cent more
    warming: float = 0  # degrees Celsius

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def factor(self, mode: str, years: float) -> float:
        traffic = (1 + self.traffic / 100) * (1 + self.traffic_growth / 100) ** years
        return context_factor(mode, traffic, 1 + self.rain / 100, self.warming)

    def response(self, mode: str, feedback: Floats, years: Floats) -> Floats:
        """(Level, drive) x year x feedback: what it adds, per unit of rate that context drives.

        The equation is linear, so one solution serves every segment with that feedback.
        """
        from scipy.integrate import odeint  # every command would otherwise wait for it

        def slope(extra: Floats, year: float) -> Floats:
            return feedback * extra + self.factor(mode, year) - 1

        times = np.append(0, years.clip(0))
        level = odeint(slope, np.zeros(len(feedback)), times, rtol=1e-10, atol=1e-12)[1:]
        drive = [[self.factor(mode, year) - 1] for year in times[1:]]
        return np.stack(np.broadcast_arrays(level, drive))
