"""Histories made from known parameters."""

import numpy as np
import pandas as pd
from scipy.special import exprel

from twin.dynamics.priors import Equation
from twin.dynamics.records import Records, Series, Source

TRUTH = Equation(0.012, 0.006, 0.06, 0.025, noise=0.015, wander=0.01, own_spread=0.2)


def series(count, years=8, seed=0, *, varied=True, truth=TRUTH, family_factors=(1,)):
    chance = np.random.default_rng(seed)
    g1, g2 = chance.lognormal(0, 0.4 * varied, (2, count))
    distress = varied * chance.uniform(0, 0.4, count)
    family = chance.integers(len(family_factors), size=count)
    drive = (truth.structural * g1 + truth.context * g2) * np.array(family_factors)[family]
    drive = (drive + truth.visual * distress) * chance.normal(1, truth.own_spread, count)
    levels = [chance.uniform(0.05, 0.45, count)]
    for _ in range(years - 1):
        rise = (drive + truth.feedback * levels[-1]) * exprel(truth.feedback)
        levels.append(levels[-1] + rise + chance.normal(0, truth.wander, count))
    values = np.transpose(levels).ravel() + chance.normal(0, truth.noise, count * years)
    segment = np.arange(count).repeat(years)
    records = Records(
        segment,
        2010.5 + np.tile(np.arange(years), count),
        np.full(len(values), Source.INSPECTION),
        values,
        np.ones(len(values)),
        *(each[segment] for each in (family, g1, g2, distress)),
        structural_unknown=0.0,
        context_unknown=0.0,
    )
    families = [(f"s{each}", "") for each in range(len(family_factors))]
    return Series("road", "degradation", records, families, ceiling=5)


def roughness(count, years=7, seed=0):
    """A network and its yearly inspections, as tables to import."""
    records = series(count, years, seed, varied=False, family_factors=(0.6, 1.5)).records
    readings = pd.DataFrame(
        {
            "segment": [f"S{each}" for each in records.segment],
            "date": records.year.astype(int),
            "iri": (0.6 + 3 * records.value).round(3),
        }
    )
    first = records.opens
    network = {
        "id": readings["segment"][first],
        "length": 100,
        "surface": records.family[first] + 1,
    }
    return pd.DataFrame(network), readings
