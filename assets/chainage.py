"""Distance along a route, as agencies write it: 12.5 km, 7.77 mi, or the point 012+500."""

import pandas as pd

from core.tables.values import DecimalMark, as_numbers, as_text, per_value
from core.units import METRES

KILOMETRE_POINT = r"(-?\d{1,5})\s*([+-])\s*(\d{3,4}(?:[.,]\d+)?)"
NOTATIONS = ("km", "mi", "m", "ft", "kp")


def metres_per_unit(notation: str) -> float:
    """For a bare number. On a route of kilometre points it is in kilometres."""
    return METRES.get(notation, METRES["km"])


def read_chainage(
    cells: pd.Series, mark: DecimalMark = "probably ."
) -> tuple[pd.Series, pd.Series]:
    """Kilometre points in metres, and bare numbers as written; NaN where a cell is the other."""
    if pd.api.types.is_numeric_dtype(cells):
        return cells * float("nan"), cells.astype(float)
    points = per_value(as_text(cells), _kilometre_points)
    return points, as_numbers(cells.where(points.isna()), 1e8, mark)


def spell(metres: float, notation: str) -> str:
    if notation == "kp":
        whole = round(metres)
        kilometres, rest = divmod(whole, 1000)
        return f"000-{-whole:03}" if -1000 < whole < 0 else f"{kilometres:03}+{rest:03}"
    decimals = 3 if notation in ("km", "mi") else 0
    return f"{metres / metres_per_unit(notation):,.{decimals}f} {notation}"


def _kilometre_points(text: pd.Series) -> pd.Series:
    parts = text.str.extract(rf"(?i)^(?:pk|kp|km)?\s*{KILOMETRE_POINT}$")
    metres = parts[2].str.replace(",", ".").astype(float)
    return parts[0].astype(float) * 1000 + metres.where(parts[1] == "+", -metres)
