"""Everything that forecasts of one measure depend on, and how it is stored."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from twin.dynamics.chain import TERMS
from twin.dynamics.columns import Floats
from twin.dynamics.correction import Correction
from twin.dynamics.network import Networks
from twin.dynamics.priors import MENDED_SDS, PRIORS, WEIGHTS, Equation


@dataclass(frozen=True)
class Parameters:
    equation: Equation
    correction: Correction = field(default_factory=Correction)
    chain: Floats = field(default_factory=lambda: np.zeros(len(TERMS)))
    covariance: Floats = field(default_factory=lambda: np.zeros((len(WEIGHTS),) * 2))
    fitted_until: float = np.inf  # the year of the last inspection that they learnt from
    whole: bool = False  # whether inspections read whole numbers
    version: int = 0

    @classmethod
    def prior(cls, mode: str, noise: float) -> "Parameters":
        mended_by = MENDED_SDS * noise * 2**0.5  # a change holds the noise of two readings
        return cls(replace(PRIORS[mode], noise=noise, mended_by=mended_by))

    def as_json(self) -> dict[str, Any]:
        return _plain(asdict(self))

    @classmethod
    def from_json(cls, stored: dict[str, Any], version: int) -> "Parameters":
        def array(numbers: Any) -> Floats:
            return np.array(numbers, np.float32)

        correction = stored["correction"]
        if networks := correction["networks"]:
            layers = ([*map(array, networks[name])] for name in ("weights", "biases"))
            networks = Networks(array(networks["centre"]), array(networks["spread"]), *layers)
        return cls(
            Equation(**stored["equation"]),
            Correction(networks, tuple(correction["labels"]), tuple(correction["widening"])),
            np.array(stored["chain"]),
            np.array(stored["covariance"]),
            stored["fitted_until"],
            stored["whole"],
            version,
        )


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
