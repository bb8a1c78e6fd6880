"""Units that files arrive in, and how to reach the metric one that is stored."""

from typing import TypeVar

import pandas as pd

from core.errors import InputError

METRES = {"mm": 0.001, "cm": 0.01, "m": 1, "km": 1000, "in": 0.0254, "ft": 0.3048, "mi": 1609.344}
SIZES = (
    METRES,
    {"m²": 1, "ft²": 0.3048**2},
    {"m/km": 1, "in/mi": 1 / 63.36},
    {"km/h": 1, "mph": 1.609344, "m/s": 3.6},
    {"um/m": 1, "mm/m": 1e3, "m/m": 1e6},
    {"m/s2": 1, "g": 9.80665},
    {"s": 1, "ms": 0.001},
    {"C": 1, "F": 5 / 9},
)
ZEROS = {"F": 32}
LONG_NAMES = {"metres": "m", "meters": "m", "inches": "in", "feet": "ft", "miles": "mi"}
LONG_NAMES |= dict.fromkeys(("microstrain", "µm/m", "µε", "ue"), "um/m")
LONG_NAMES |= {"m/s²": "m/s2", "m/s^2": "m/s2", "sec": "s", "seconds": "s"}

Values = TypeVar("Values", float, pd.Series)


def alternatives(stored: str) -> dict[str, float]:
    return next((sizes for sizes in SIZES if stored in sizes), {})


def spellings(stored: str) -> dict[str, str]:
    """Lower-case names of the units that convert to the stored one."""
    short = {unit.lower(): unit for unit in alternatives(stored)}
    return short | {long: unit for long, unit in LONG_NAMES.items() if unit in short}


def named(given: str, stored: str) -> str:
    if unit := spellings(stored).get(given.lower().lstrip("°")):
        return unit
    choices = ", ".join(alternatives(stored))
    advice = f"Choose from: {choices}." if choices else "It takes no unit."
    raise InputError(f"'{given}' is not a unit for that field. {advice}")


def convert(values: Values, given: str, wanted: str) -> Values:
    if given == wanted:
        return values
    sizes = alternatives(wanted)
    return (values - ZEROS.get(given, 0)) * (sizes[given] / sizes[wanted]) + ZEROS.get(wanted, 0)
