"""The map's colours: condition and failure probability."""

from functools import lru_cache

import numpy as np
import pandas as pd
from django.utils import timezone

from accounts.models import User
from assets.models import Segment
from assets.network import Network
from assets.registry import GREY, Painting
from core import counters
from twin import selectors
from twin.forecasting import STALE_YEARS, forecast, yearly
from twin.history import year_of

YEARS = 10
# Blue to red, through no green: it reads with any common colour blindness.
CONDITION_FROM = (10, 25, 40, 55, 70, 85)
CONDITIONS = (
    ("Good, 85 up", "#1a5fa8"),
    ("Satisfactory, 70", "#56a5d8"),
    ("Fair, 55", "#e3c030"),
    ("Poor, 40", "#f0902e"),
    ("Very poor, 25", "#dd4f2a"),
    ("Serious, 10", "#a81832"),
    ("Spent, under 10", "#55102c"),
)
CHANCE_FROM = (0.1, 0.25, 0.5, 0.75, 0.9)
CHANCES = (
    ("Under 10%", "#56a5d8"),
    ("10 to 25%", "#e3c030"),
    ("25 to 50%", "#f0902e"),
    ("50 to 75%", "#dd4f2a"),
    ("75 to 90%", "#a81832"),
    ("Over 90%", "#55102c"),
)


def band(score: np.ndarray) -> np.ndarray:
    """An index into CONDITIONS."""
    return len(CONDITION_FROM) - np.digitize(np.round(score, 6), CONDITION_FROM)


def condition(user: User, network: Network, stop: int) -> Painting:
    states, days = _states(network), yearly(timezone.localdate(), YEARS)
    stop = min(stop, len(days))
    if stop:
        level = forecast(states, [days[stop - 1]]).set_index("segment_id")["degradation"]
        note = f"Forecast if no work is done; {selectors.basis(states)}."
    else:
        seen = states.groupby("segment_id")[["seen_level", "seen_year"]].max()
        level, stale = (
            seen["seen_level"].clip(0, 1),
            seen["seen_year"] < year_of(days[0]) - STALE_YEARS,
        )
        stale_km = network.lengths_m[np.isin(network.ids, seen.index[stale])].sum() / 1000
        note = f"{stale_km:,.1f} km was last seen over five years ago." if stale.any() else ""
    score = 100 * (1 - level.reindex(network.ids).to_numpy())
    return Painting(
        np.where(np.isnan(score), 0, 1 + band(score)),
        [("Unknown", GREY), *CONDITIONS],
        ["Last seen", *(str(day.year) for day in days)],
        _mean("Mean condition", score, network, "{:.0f}"),
        note,
    )


def failure(user: User, network: Network, stop: int) -> Painting:
    days = yearly(timezone.localdate(), YEARS)
    chances = forecast(_states(network), [days[min(stop, YEARS)]]).set_index("segment_id")[
        "p_failed"
    ]
    chance = chances.reindex(network.ids).to_numpy()
    return Painting(
        np.where(np.isnan(chance), 0, 1 + np.digitize(chance, CHANCE_FROM)),
        [("Unknown", GREY), *CHANCES],
        [str(day.year) for day in days],
        _mean("Expected to have failed", chance, network, "{:.0%}"),
        "The chance that condition is below 40, if no work is done.",
    )


def _mean(label: str, values: np.ndarray, network: Network, style: str) -> list[tuple[str, str]]:
    known = ~np.isnan(values)
    if not known.any():
        return []
    return [(label, style.format(np.average(values[known], weights=network.lengths_m[known])))]


def _states(network: Network) -> pd.DataFrame:
    states = _all_states(counters.current("states"))
    return states[states["segment_id"].isin(network.ids)]


@lru_cache(maxsize=1)
def _all_states(revision: int) -> pd.DataFrame:
    return selectors.states(Segment.objects.all())
