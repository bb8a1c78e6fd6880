"""Made-up inspections, works and readings for the demo's segments."""

from datetime import date, datetime, timedelta

import numpy as np
import pandas as pd

from assets.measures import BUILT_IN
from twin.dynamics.priors import PRIORS

YEARS = 10
INSPECTED_EVERY = 2
NEVER_INSPECTED = 0.05
WORK_CHANCE = {"road": 0.12, "rail": 0.5}  # in a year, once a segment is worn
WORN = 0.5
SENSOR_DAYS, READINGS_A_DAY = 14, 144
PRACTICE = {"road": ("pci", "Mill and overlay", 0.25), "rail": ("level", "Tamping", 0.6)}


def simulate(
    segments: pd.DataFrame, today: date, chance: np.random.Generator
) -> tuple[pd.DataFrame, pd.DataFrame, pd.Series]:
    """Condition records, work records, and each segment's true degradation today."""
    inspections, works, levels = [], [], []
    for segment in segments.itertuples():
        name, treatment, keeps = PRACTICE[segment.mode]
        prior, measure = PRIORS[segment.mode], BUILT_IN[name]
        level, drive = (
            chance.beta(1, 4),
            (prior.structural + prior.context) * chance.lognormal(-0.2, 0.5),
        )
        is_inspected, turn = chance.random() > NEVER_INSPECTED, chance.integers(INSPECTED_EVERY)
        for year in range(YEARS):
            day = today - timedelta(days=365 * (YEARS - year) - int(chance.integers(100, 250)))
            level = min(1, level + drive + prior.feedback * level)
            if level > WORN and chance.random() < WORK_CHANCE[segment.mode]:
                level *= keeps
                works.append({"segment": segment.code, "date": day, "treatment": treatment})
            elif is_inspected and year % INSPECTED_EVERY == turn:
                reading = measure.reading(np.array(min(0.98, level + chance.normal(0, 0.025))))
                inspections.append({"segment": segment.code, "date": day, name: reading.round(1)})
        levels.append(level)
    return pd.DataFrame(inspections), pd.DataFrame(works), pd.Series(levels, segments.index)


def strains(segment: str, until: datetime, chance: np.random.Generator) -> pd.DataFrame:
    """A gauge that feels the day's traffic."""
    days = np.arange(-SENSOR_DAYS * READINGS_A_DAY, 0) / READINGS_A_DAY
    times = until + pd.to_timedelta(days, "D")
    busy = np.sin(np.pi * times.hour / 24) ** 2
    strain = (10 + busy * chance.gamma(4, 10, len(days))).round(1)
    return pd.DataFrame({"segment": segment, "sensor": "Gauge", "time": times, "strain": strain})
