"""Gathers segments' records and replays them. Late data gives the same state as data in order."""

from dataclasses import fields
from datetime import date

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets import selectors as assets
from assets.measures import all_measures
from assets.models import Segment
from mining.selectors import estimates
from twin.dynamics.assimilation import Records, Source, replay
from twin.dynamics.belief import Belief
from twin.dynamics.priors import PRIORS, drive
from twin.plans.recorded import left_by

DAYS_A_YEAR = 365.2425
TRACK = ["segment_id", "measure"]
BELIEF = [each.name for each in fields(Belief)]
COLUMNS = [*TRACK, "year", "seen_year", "seen_level", *BELIEF]
LEAST_SHARE = 0.1  # a reading of less of a segment than this is no noisier for it
# Measures of something other than the visible surface, which a camera says nothing of.
UNSEEN_BY_CAMERA = ("iri", "rut")


def year_of(day: date) -> float:
    return 1970 + (day - date(1970, 1, 1)).days / DAYS_A_YEAR


def date_of(year: float) -> date:
    return date.fromordinal(date(1970, 1, 1).toordinal() + round((year - 1970) * DAYS_A_YEAR))


def belief_of(states: pd.DataFrame) -> Belief:
    return Belief(*(states[name].to_numpy(float, copy=True) for name in BELIEF))


def work_out_states(segments: QuerySet[Segment], until: date | None = None) -> pd.DataFrame:
    """A row per segment and measure of which anything is known, from the records up to a day."""
    measures = all_measures()
    readings, seen, works = (
        assets.inspections(segments),
        estimates(segments),
        assets.works(segments),
    )
    if until:
        readings, seen, works = (
            t[t["date"] <= pd.Timestamp(until)] for t in (readings, seen, works)
        )
    if readings.empty and seen.empty and works.empty:
        return pd.DataFrame(columns=COLUMNS, dtype=float).astype(
            {"segment_id": int, "measure": "str"}
        )
    facts = assets.attributes(segments)

    readings = readings.assign(source=Source.INSPECTION, noise=np.nan)
    for name, rows in readings.groupby("measure"):
        readings.loc[rows.index, "value"] = (
            measures[name].degradation(rows["value"].to_numpy()).clip(0)
        )
        readings.loc[rows.index, "noise"] = (
            measures[name].noise / rows["share"].clip(LEAST_SHARE) ** 0.5
        )
    surface = readings[~readings["measure"].isin(UNSEEN_BY_CAMERA)].sort_values("date")
    latest = surface.groupby("segment_id")["measure"].last()
    seen = seen.assign(source=Source.CAMERA, value=1 - seen["score"] / 100)
    seen["measure"] = seen["segment_id"].map(latest).astype("str").fillna("pci")
    observed = pd.concat([readings, seen])
    works = works.assign(source=Source.WORK, noise=0.0, value=left_by(works, facts["mode"]))
    works = works.merge(observed[TRACK].drop_duplicates(), how="left").fillna(
        {"measure": "degradation"}
    )

    records = pd.concat([observed, works]).sort_values([*TRACK, "date", "source"])
    opens = ~records.duplicated(TRACK).to_numpy()
    tracks = records.loc[opens, TRACK].reset_index(drop=True)
    ceilings = tracks["measure"].map(
        {name: measures[name].ceiling for name in tracks["measure"].unique()}
    )
    replayed = replay(
        _prior(facts.loc[tracks["segment_id"]], ceilings.to_numpy(float, copy=True)),
        Records(
            track=opens.cumsum() - 1,
            year=1970 + records["date"].to_numpy("datetime64[D]").astype(int) / DAYS_A_YEAR,
            source=records["source"].to_numpy(int),
            value=records["value"].to_numpy(float),
            noise=records["noise"].to_numpy(float),
        ),
    )
    times = {name: getattr(replayed, name) for name in ("year", "seen_year", "seen_level")}
    return tracks.assign(**times, **vars(replayed.belief)).dropna(subset="year")


def _prior(facts: pd.DataFrame, ceilings: np.ndarray) -> Belief:
    belief = Belief(*np.zeros((len(BELIEF) - 1, len(facts))), ceilings)  # type: ignore[call-arg]
    inputs = facts[["thickness_mm", "modulus_mpa", "relative_traffic"]].to_numpy(float)
    for mode, prior in PRIORS.items():
        own = (facts["mode"] == mode).to_numpy()
        belief.drive[own], belief.drive_var[own] = drive(prior, *inputs[own].T)
        belief.feedback[own] = prior.feedback
    return belief
