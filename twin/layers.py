"""The map's colours: condition and failure probability."""

import threading
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
import pandas as pd
from django.utils import timezone

from accounts.models import User
from assets.network import FEW, Roster
from assets.registry import GREY, Column, Figures, Painting, banded, distance
from core import counters
from core.formatting import percent
from core.geometry import Floats, Ints
from twin import mirror, selectors
from twin.dynamics.belief import FAILED, Belief
from twin.forecasting import STALE_YEARS, yearly
from twin.history import year_of
from twin.models.states import State
from twin.states import BELIEF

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
POOR_BELOW = 55

_loading = threading.Lock()


def band(score: np.ndarray) -> np.ndarray:
    """An index into CONDITIONS."""
    return len(CONDITION_FROM) - np.digitize(np.round(score, 6), CONDITION_FROM)


def condition(user: User, network: Roster, stop: int) -> Painting:
    known, days = _known(network), yearly(timezone.localdate(), YEARS)
    if stop := min(stop, len(days)):
        belief, years = known.belief, known.years_until(year_of(days[stop - 1]))
        level = known.worst(belief.level + belief.gain(years) * belief.rate)
        note = f"Forecast if no work is done; {known.basis}."
    else:
        level = known.worst(known.states["seen_level"].to_numpy())
        stale = known.worst(known.states["seen_year"].to_numpy()) < year_of(days[0]) - STALE_YEARS
        length = distance(network.lengths_m[stale].sum())
        note = f"{length} of the network was last seen over five years ago." if stale.any() else ""
    score = (100 * (1 - level.clip(0, 1))).round(3)  # or 70 could fall just short of its band
    return of_scores(score, ["Last seen", *(str(day.year) for day in days)], note)


def of_scores(score: Floats, stops: list[str], note: str) -> Painting:
    column = Column("Condition", score, "{:.0f}".format, worse=-1)

    def figures(lengths_m: Floats) -> Figures:
        if not (mean := column.mean("Mean condition", lengths_m)):
            return []
        poor_m, known_m = ((lengths_m * own).sum() for own in (score < POOR_BELOW, score >= 0))
        return [*mean, ("Poor or worse", percent(poor_m / known_m))]

    bands = banded(score, CONDITION_FROM)
    best_first = (len(CONDITIONS) + 1 - bands) * (bands > 0)
    return Painting(best_first, [("Unknown", GREY), *CONDITIONS], stops, figures, note, column)


def failure(user: User, network: Roster, stop: int) -> Painting:
    known, days = _known(network), yearly(timezone.localdate(), YEARS)
    then = known.belief.advance(known.years_until(year_of(days[min(stop, YEARS)])))
    chance = known.worst(np.maximum(then.chance_past(FAILED), known.failed_already))
    column = Column("Chance of failure", chance, percent)
    return Painting(
        banded(chance, CHANCE_FROM),
        [("Unknown", GREY), *CHANCES],
        [str(day.year) for day in days],
        partial(column.mean, "Expected to have failed"),
        "The chance that condition is below 40, if no work is done.",
        column,
    )


@dataclass(frozen=True)
class Known:
    """A roster's states, laid out so that any year takes only a few passes over them."""

    states: pd.DataFrame
    slots: Ints | None  # of each state; None if that is simply its row
    size: int
    belief: Belief
    failed_already: Floats
    basis: str

    @classmethod
    def of(cls, network: Roster, states: pd.DataFrame) -> "Known":
        slots = network.slots(states["segment_id"])
        if (slots < 0).any():
            states, slots = states[slots >= 0], slots[slots >= 0]
        in_order = np.array_equal(slots, np.arange(size := len(network.ids)))
        belief = Belief(*(states[name].to_numpy() for name in BELIEF))
        failed, basis = belief.chance_past(FAILED), selectors.basis(states)
        return cls(states, None if in_order else slots, size, belief, failed, basis)

    def years_until(self, year: float) -> Floats:
        return np.maximum(year - self.states["year"].to_numpy(), 0)

    def worst(self, values: Floats) -> Floats:
        """By slot, the greatest of each segment's measures, or NaN."""
        if self.slots is None:
            return values
        greatest = np.full(self.size, -np.inf, values.dtype)
        np.maximum.at(greatest, self.slots, values)
        return np.where(greatest == -np.inf, np.nan, greatest)


def _known(network: Roster) -> Known:
    if len(network.ids) <= FEW:
        return Known.of(network, mirror.rows_of(network.narrowed(State.objects.all())))
    with _loading:
        return _all_states(network, counters.current("states"))


@lru_cache(maxsize=4)
def _all_states(network: Roster, revision: int) -> Known:
    return Known.of(network, mirror.every_state())
