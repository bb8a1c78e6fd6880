"""Forecasts as tables, for the command and the API."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np
import pandas as pd
from django.db.models import QuerySet
from django.utils import timezone

from assets.exports import marked
from assets.measures import all_measures
from assets.models import Segment
from core.bulk import read_rows
from core.errors import InputError
from twin import indicators, selectors
from twin.dynamics.scenarios import Scenario
from twin.forecasting import each_day, what_if, yearly
from twin.history import History
from twin.states import work_out_states

MOST_YEARS = 100
ROWS_AT_ONCE = 500_000
SCENARIO_LIMITS = {
    "traffic": (-100, 1000),
    "traffic_growth": (-20, 20),
    "rain": (-100, 300),
    "warming": (-10, 10),
}
SCENARIO_HELP = {
    "traffic": "per cent more traffic or tonnage, from today",
    "traffic_growth": "per cent more traffic or tonnage, each year",
    "rain": "per cent more rain",
    "warming": "degrees Celsius warmer",
}


@dataclass(frozen=True)
class Question:
    years: int = 10
    at: date | None = None
    measure: str = ""
    details: bool = False
    scenario: Scenario = field(default_factory=Scenario)

    def __post_init__(self) -> None:
        latest = timezone.localdate().year + MOST_YEARS
        if not 0 <= self.years <= MOST_YEARS or (self.at and self.at.year > latest):
            raise InputError(f"A forecast runs for 0 to {MOST_YEARS} years.")
        if self.measure:
            check_measure(self.measure)
        for name, (least, most) in SCENARIO_LIMITS.items():
            if not least <= getattr(self.scenario, name) <= most:
                raise InputError(f"A what-if takes {least} to {most:,} {SCENARIO_HELP[name]}.")
        if self.scenario and self.is_past:
            raise InputError("A what-if starts today, so it cannot be for a past date.")

    @property
    def days(self) -> list[date]:
        return [self.at] if self.at else yearly(timezone.localdate(), self.years)

    @property
    def is_past(self) -> bool:
        return self.days[0] < timezone.localdate()


def check_measure(name: str) -> None:
    if name not in (measures := all_measures()):
        raise InputError(f"There is no measure '{name}'. Choose from: {', '.join(measures)}.")


def forecast_tables(segments: QuerySet[Segment], asked: Question) -> Iterator[pd.DataFrame]:
    """Every segment on every day, some segments at a time. An unknown one has no figures."""
    names = read_rows(segments.order_by("pk"), "mode", "simulated", segment_id="id", segment="code")
    ids, size = names.pop("segment_id").to_numpy(int), ROWS_AT_ONCE // max(len(asked.days), 10)
    names = marked(names[["segment", "mode", "simulated"]])
    for start in range(0, len(ids), size):
        some = ids[start : start + size]
        figures = _figures(segments.filter(pk__range=(some[0], some[-1])), some, asked)
        own = names.iloc[np.arange(start, start + len(some)).repeat(len(asked.days))]
        own = own.reset_index(drop=True)
        yield pd.concat([own.pop("segment"), figures, own], axis=1)


def network_outlook(segments: QuerySet[Segment], asked: Question) -> pd.DataFrame:
    """By day: mean condition and the share failed, by length, as things are and in the what-if."""
    facts = read_rows(segments, "mode", "length_m", segment_id="id")
    if (states := selectors.states(segments, detailed=True).merge(facts)).empty:
        return pd.DataFrame()
    lengths_m = states.groupby("segment_id")["length_m"].first().to_numpy()
    added = what_if(states, asked.scenario, timezone.localdate(), asked.days)
    table = pd.DataFrame({"date": pd.to_datetime(asked.days)})
    for name, change in (("now", None), ("then", added)):
        means = [
            np.average(part[["degradation", "p_failed"]], axis=0, weights=lengths_m)
            for part in each_day(states, asked.days, added=change)
        ]
        level, table[f"failed_{name}"] = np.transpose(means)
        table[f"condition_{name}"] = 100 * (1 - level)
    return table


def _figures(segments: QuerySet[Segment], ids: Sequence[int], asked: Question) -> pd.DataFrame:
    days, until = asked.days, asked.at if asked.is_past else None
    if until:
        states = work_out_states(History.of(segments, until))
    else:
        states = selectors.states(segments, detailed=asked.details or bool(asked.scenario))
    added = None
    if asked.scenario:
        states = states.merge(read_rows(segments, "mode", segment_id="id"))
        added = what_if(states, asked.scenario, timezone.localdate(), days)
    measure = (asked.measure, all_measures()[asked.measure]) if asked.measure else None
    parts = each_day(states, days, measure, added, with_chain=True)
    table = pd.concat(part.set_index("segment_id").reindex(ids) for part in parts)
    table["date"] = np.array(days, "datetime64[s]").repeat(len(ids))
    if asked.details:
        table = table.join(indicators.of(segments, states, until))
    table["version"] = states.groupby("segment_id")["version"].max().astype("Int64")
    table = table.iloc[np.argsort(table.index.to_numpy(), kind="stable")].reset_index(drop=True)

    # Rounded so that the three chances still sum to 1.
    past = (table["p_degraded"] + table["p_failed"]).round(4)
    table = table.assign(p_healthy=1 - past, p_degraded=past - table["p_failed"].round(4))
    return table.round(dict.fromkeys(table.select_dtypes(float), 4) | {"alpha": 6, "beta": 6})
