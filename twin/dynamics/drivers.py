"""The g functions. g1 and g2 are 1 for a typical segment, and a missing input counts as typical."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from twin.dynamics.columns import Floats

# Each input's typical value, and the power of its ratio to that.
STRUCTURE = {
    "road": {
        "thickness_mm": (120, -1),
        "modulus_mpa": (3000, -1 / 3),
        "relative_width": (1, -0.3),  # a narrow road takes every wheel on one path
        "peak_strain": (150, 0.5),
        "deflection_mm": (0.5, 0.5),
        "vibration_rms": (0.3, 0.2),
    },
    "rail": {
        "thickness_mm": (300, -0.5),  # of ballast
        "peak_strain": (300, 0.5),
        "deflection_mm": (1.5, 0.5),
        "vibration_rms": (2, 0.2),
    },
}
STRUCTURE_RANGE = (0.4, 2.5)
USUAL_TRUCK_SHARE, USUAL_TONNAGE = 0.08, 15e6  # of a road's vehicles; gross tonnes a year
LOAD_POWER = {"road": 0.3, "rail": 0.7}
LOAD_RANGE = {"road": (0.4, 2.5), "rail": (0.2, 5)}
USUAL_RAIN_MM, RAIN_POWER = 800, 0.25
USUAL_TEMPERATURE_C, PER_DEGREE = 11, 0.02
USUAL_FREEZE_THAW_DAYS, PER_FREEZE_THAW_DAY = 50, 0.003
WEATHER_RANGE = (0.6, 1.7)
# The amount of each class, per km, that alone is distress of 1 - 1/e.
SEVERE = {
    "longitudinal_crack": 2500,
    "transverse_crack": 2500,
    "alligator_crack": 1000,
    "pothole": 40,
    "defective_fastener": 100,
    "surface_defect": 100,
    "missing_nut": 20,
}


@dataclass(frozen=True)
class Driver:
    factor: Floats
    unknown: Floats  # the share of its inputs that are missing


def structural(mode: str, inputs: pd.DataFrame) -> Driver:
    factors = np.array(
        [
            (np.abs(inputs[name].to_numpy(float)) / usual).clip(0.01) ** power
            for name, (usual, power) in STRUCTURE[mode].items()
        ]
    )
    # Any two of them say much of what the rest would.
    unknown = (1 - (~np.isnan(factors)).sum(axis=0) / 2).clip(0)
    return Driver(np.nanprod(factors, axis=0).clip(*STRUCTURE_RANGE), unknown)


def context(mode: str, inputs: pd.DataFrame) -> Driver:
    """The load is tonnage or trucks where counted, else all traffic against its class's."""
    heavy = (
        inputs["tonnage"] / USUAL_TONNAGE
        if mode == "rail"
        else inputs["trucks"] / (USUAL_TRUCK_SHARE * inputs["typical_traffic"])
    )
    relative = heavy.fillna(inputs["aadt"] / inputs["typical_traffic"]).to_numpy(float)
    load = np.nan_to_num(relative, nan=1) ** LOAD_POWER[mode]
    climate = np.array(
        [
            (inputs["rain_mm"] / USUAL_RAIN_MM) ** RAIN_POWER,
            np.exp(PER_DEGREE * (inputs["temperature_c"] - USUAL_TEMPERATURE_C)),
            np.exp(PER_FREEZE_THAW_DAY * (inputs["freeze_thaw_days"] - USUAL_FREEZE_THAW_DAYS)),
        ],
        float,
    )
    return Driver(
        load.clip(*LOAD_RANGE[mode]) * np.nanprod(climate, axis=0).clip(*WEATHER_RANGE),
        0.75 * np.isnan(relative) + 0.25 * np.isnan(climate).all(axis=0),
    )


def context_factor(mode: str, traffic: float, rain: float, warming_c: float) -> float:
    """How g2 changes when traffic and rain are multiplied, and it is warmer."""
    return traffic ** LOAD_POWER[mode] * rain**RAIN_POWER * np.exp(PER_DEGREE * warming_c)


def distress(found: pd.DataFrame) -> pd.DataFrame:
    """From a row per segment, date and kind, to `distress` from 0 to 1 per segment and date."""
    sized = found["kind"].str.endswith("_crack")
    amount = found["per_km"].where(sized, found["count_per_km"])
    severity = amount / found["kind"].astype(object).map(SEVERE).astype(float)
    total = severity.groupby([found["segment_id"], found["date"]]).sum()
    return (1 - np.exp(-total)).rename("distress").reset_index()
