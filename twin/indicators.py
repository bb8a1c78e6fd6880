"""What the twin says of a segment besides its curve: when, why, and how its structure is going."""

from datetime import date

import numpy as np
import pandas as pd
from django.db.models import QuerySet
from django.utils import timezone

from assets import selectors as assets
from assets.measures import DEGRADED, FAILED
from assets.models import Segment
from core.bulk import read_rows
from mining.selectors import distress
from sensors.selectors import structural
from twin.forecasting import belief_on, shares, worst_states
from twin.history import RESPONSE_DAYS, years_of
from twin.plans.recorded import left_by
from twin.states import belief_of

CRACKS = ("longitudinal_crack", "transverse_crack")  # those that are measured by length
LEAST_YEARS_APART = 0.25
FURTHEST_YEARS = 100
LEAST_LEVEL = 0.1


def of(segments: QuerySet[Segment], states: pd.DataFrame, until: date | None) -> pd.DataFrame:
    """By segment id, as of that day or today. The states need their DETAILS."""
    day = until or timezone.localdate()
    every, worst = belief_on(states, day), worst_states(states, day)
    belief, table = belief_of(worst), pd.DataFrame(index=worst.index.astype("int64"))
    for name, threshold in (("degraded", DEGRADED), ("failed", FAILED)):
        years = pd.Series(every.years_until(threshold)).groupby(states["segment_id"].to_numpy(int))
        table[f"years_to_{name}"] = years.min().loc[lambda soonest: soonest <= FURTHEST_YEARS]
    for name, share in shares(worst, belief.level).items():
        table[f"share_{name}"] = share

    found, responses = distress(segments), structural(segments, day)
    if found.empty and responses.empty:
        return table.assign(crack_growth_m_per_km_year=np.nan, modulus_loss=np.nan)
    works = assets.works(segments)
    works = works[works["date"] <= pd.Timestamp(day)]
    modes = read_rows(segments, "id", "mode").set_index("id")["mode"]
    treated = works[left_by(works, modes) < 1].groupby("segment_id")["date"].max()

    def since_treated(rows: pd.DataFrame) -> pd.DataFrame:
        earlier = rows["date"].to_numpy() < treated.reindex(rows["segment_id"]).to_numpy()
        return rows[~earlier & (rows["date"] <= pd.Timestamp(day))].sort_values("date")

    pace = pd.Series(belief.rate / belief.level.clip(LEAST_LEVEL), table.index)
    table["crack_growth_m_per_km_year"] = _crack_growth(since_treated(found), pace)
    table["modulus_loss"] = _modulus_loss(since_treated(responses))
    return table


def _crack_growth(found: pd.DataFrame, pace: pd.Series) -> pd.Series:
    """The slope through the surveys. With only one, cracks are taken to grow in step with D."""
    cracks = found[found["kind"].isin(CRACKS)]
    days = cracks.groupby(["segment_id", "date"], as_index=False)["per_km"].sum()
    ids, length = days["segment_id"].to_numpy(int), days["per_km"]
    year = pd.Series(years_of(days["date"]))
    apart = year - year.groupby(ids).transform("mean")
    slope = (apart * length).groupby(ids).sum() / (apart**2).groupby(ids).sum()
    measured = year.groupby(ids).max() - year.groupby(ids).min() >= LEAST_YEARS_APART
    return slope.clip(0).where(measured, length.groupby(ids).last() * pace.reindex(slope.index))


def _modulus_loss(responses: pd.DataFrame) -> pd.Series:
    """Under like loads, deflection is inversely proportional to modulus."""
    days = responses[responses["deflection_mm"] > 0]
    ids = days["segment_id"].to_numpy(int)
    nth, count = days.groupby(ids).cumcount(), days.groupby(ids)["date"].transform("size")
    end = np.minimum(count // 2, RESPONSE_DAYS)
    first, last = (
        days["deflection_mm"].where(within).groupby(ids).median()
        for within in (nth < end, nth >= count - end)
    )
    return (1 - first / last).clip(0)
