"""Typical width and traffic by class, for segments whose agency gave none."""

import re
from functools import lru_cache

import pandas as pd

from assets.models import Mode
from core.tables.values import per_value

# The first pattern found in a road's class decides. Traffic is vehicles, or trains, a day.
ROADS = {
    "footway|path|steps|cycle|trail|sidewalk|corridor|platform|pedestrian": (2.5, 50),
    "motorway|interstate|freeway|expressway|autoroute|trunk": (11.0, 40_000),
    "arterial|artère|primary|principal": (11.0, 15_000),
    "collect|secondary|tertiary": (9.0, 5_000),
    "service|alley|dead end": (6.0, 200),
}
LOCAL_ROAD = (7.5, 1_000)
TRACK = (1.0, 60)  # track is costed by length alone


@lru_cache(maxsize=1000)
def typical_road(category: str) -> tuple[float, float]:
    return next((ROADS[key] for key in ROADS if re.search(key, category, re.I)), LOCAL_ROAD)


def typical(modes: pd.Series, categories: pd.Series) -> pd.DataFrame:
    def by_class(column: int) -> pd.Series:
        def look_up(names: pd.Series) -> pd.Series:
            return names.map(lambda name: typical_road(name)[column]).astype(float)

        return per_value(categories, look_up).mask(modes == Mode.RAIL, TRACK[column])

    return pd.DataFrame({"width_m": by_class(0), "traffic": by_class(1)})
