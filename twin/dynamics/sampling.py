"""The posterior of the weights, as a PyMC model sampled by nutpie. Only calibration imports this.

The history enters as a small matrix, so a draw costs the same however long the history is.
"""

import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

with warnings.catch_warnings(action="ignore", category=FutureWarning):  # ArviZ's news of itself
    import arviz
    import nutpie
    import pymc
    import pytensor
    from nutpie.compiled_pyfunc import from_pyfunc

from twin.dynamics.chain import TERM_SD, TERMS
from twin.dynamics.columns import Floats
from twin.dynamics.fitting import PRIOR_SDS, coordinates
from twin.dynamics.learning import NAMES, Learnt
from twin.dynamics.priors import WEIGHTS, Equation

DRAWS, CHAINS, TUNING = 10_000, 4, 400
SDS = np.append(PRIOR_SDS[: len(WEIGHTS)], np.full(len(TERMS), TERM_SD))
SIZE = len(NAMES)


@dataclass(frozen=True)
class Posterior:
    draws: Floats  # draw x weight, in the order of NAMES
    rhat: Floats


def data_of(learnt: Learnt) -> dict[str, Floats]:
    def point(equation: Equation, chain: Floats) -> Floats:
        return np.append(coordinates(equation)[: len(WEIGHTS)], chain)

    fitted = point(learnt.parameters.equation, learnt.parameters.chain)
    # The sum of l1 and l2 is always learnt; their ratio, and mu, only if the data can tell.
    moves = np.ones(SIZE)
    moves[1 : len(WEIGHTS)] = learnt.informed[1 : len(WEIGHTS)]
    return {
        "fitted": fitted,
        "prior": point(learnt.prior, np.zeros(len(TERMS))) - fitted,
        "moves": moves,
        "root": learnt.root,
        "centre": learnt.centre,
    }


def model_of(data: dict[str, Floats]) -> pymc.Model:
    with pymc.Model() as model:
        given = {name: pymc.Data(name, each, shape=each.shape) for name, each in data.items()}
        offset = pymc.Normal("offset", given["prior"], SDS, initval=np.zeros(SIZE))
        misfit = (given["root"] * (_weights(given, offset) - given["centre"])).sum(axis=1)
        pymc.Potential("history", -(misfit**2).sum() / 2)
    return model


def sample(learnt: Learnt) -> Posterior:
    data, (model, density) = data_of(learnt), _compiled()
    pymc.set_data(data, model)

    def log_density(offset: Floats) -> tuple[float, Floats]:
        value, gradient = density(offset)
        return float(value), gradient

    sampled = from_pyfunc(
        SIZE,
        lambda: log_density,
        lambda *seeds: lambda offset: {"offset": offset},
        [np.dtype(float)],
        [(SIZE,)],
        ["offset"],
        make_initial_point_fn=lambda seed: np.random.default_rng(seed).uniform(-0.5, 0.5, SIZE),
    )
    options = {"chains": CHAINS, "cores": 1, "seed": 0, "progress_bar": False}
    trace = nutpie.sample(sampled, draws=DRAWS // CHAINS, tune=TUNING, **options)
    return posterior_of(trace, data)


def posterior_of(trace: Any, data: dict[str, Floats]) -> Posterior:
    offsets = trace.posterior["offset"].to_numpy().reshape(-1, SIZE)
    weights = _weights(data, pytensor.tensor.constant(offsets))
    draws = weights.eval(mode=pytensor.compile.Mode("py", "None"))
    return Posterior(draws, arviz.rhat(trace, var_names=["offset"])["offset"].to_numpy())


def _weights(data: dict[str, Any], offset: Any) -> Any:
    at = offset * data["moves"] + data["fitted"]
    total, share = pymc.math.exp(at[..., :1]), pymc.math.sigmoid(at[..., 1:2])
    rest = pymc.math.exp(at[..., 2 : len(WEIGHTS)]), at[..., len(WEIGHTS) :]
    return pymc.math.concatenate([total * share, total * (1 - share), *rest], axis=-1)


@cache
def _compiled() -> tuple[pymc.Model, Any]:
    """Once for every measure. PyTensor keeps it on disk; nutpie's own compiler keeps little."""
    vectors = dict.fromkeys(("fitted", "prior", "moves", "centre"), np.zeros(SIZE))
    model = model_of(vectors | {"root": np.eye(SIZE)})
    [offset], logp = model.value_vars, model.logp()
    outputs = [logp, pytensor.grad(logp, offset)]
    return model, pymc.compile([offset], outputs, mode="NUMBA", trust_input=True)
