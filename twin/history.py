"""Gathers what is recorded of some segments, and lays it out for the mathematics."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets import classes
from assets import selectors as assets
from assets.measures import Measure, all_measures
from assets.models import Segment, Traffic
from core.bulk import read_rows
from mining import selectors as mining
from sensors import selectors as sensors
from twin.dynamics import drivers
from twin.dynamics.records import Records, Series, Source
from twin.plans.recorded import left_by

DAYS_A_YEAR = 365.2425
LEAST_SHARE = 0.1  # a reading of less of a segment than this is no noisier for it
# Measures of something other than the visible surface, which a camera says nothing of.
UNSEEN_BY_CAMERA = ("iri", "rut")
CAMERA_MEASURE = {"road": "pci", "rail": "degradation"}  # where there is no other
DISTRESSES = ("cracking", "rut")  # measures that are visual inputs to the others
DAY = ["segment_id", "date"]
LOADS = ["aadt", "trucks", "tonnage"]
CLIMATE = ["rain_mm", "temperature_c", "freeze_thaw_days"]
RESPONSE_DAYS = 30  # measured days over which a sensor's figures are smoothed
MOSTLY = 0.95
FUTURE = np.datetime64("9999", "s")


def year_of(day: date) -> float:
    return 1970 + (day - date(1970, 1, 1)).days / DAYS_A_YEAR


def years_of(days: pd.Series) -> np.ndarray:
    return 1970 + (days - pd.Timestamp(0)).dt.days.to_numpy(float) / DAYS_A_YEAR


def dates_of(years: np.ndarray) -> np.ndarray:
    return np.round((years - 1970) * DAYS_A_YEAR).astype("datetime64[D]").astype("datetime64[s]")


def date_of(year: float) -> date:
    return dates_of(np.array(year)).item().date()


@dataclass(frozen=True)
class History:
    """`facts` is by segment id. The other tables have a segment_id and a date."""

    measures: dict[str, Measure]
    facts: pd.DataFrame
    works: pd.DataFrame
    readings: pd.DataFrame
    estimates: pd.DataFrame
    traffic: pd.DataFrame
    responses: pd.DataFrame
    distress: pd.DataFrame

    @classmethod
    def of(cls, segments: QuerySet[Segment], until: date | None = None) -> "History":
        def dated(rows: pd.DataFrame) -> pd.DataFrame:
            rows = rows.astype({"segment_id": "int64", "date": "datetime64[s]"})
            return rows[rows["date"] <= pd.Timestamp(until)] if until else rows

        works, readings, estimates = (
            dated(read(segments)) for read in (assets.works, assets.inspections, mining.estimates)
        )
        if works.empty and readings.empty and estimates.empty:
            segments = segments.none()  # nothing can be forecast, so the inputs are not read
        facts = _facts(segments)
        lately = sensors.context(segments, until)
        counts = Traffic.objects.filter(segment__in=segments)
        counts = dated(read_rows(counts, "segment_id", "date", *LOADS))
        latest = (
            lately[LOADS]
            .dropna(how="all")
            .rename_axis("segment_id")
            .reset_index()
            .assign(date=FUTURE)
        )
        return cls(
            all_measures(),
            facts.join(lately[CLIMATE]),
            works.assign(value=left_by(works, facts["mode"])),
            readings,
            estimates,
            pd.concat([counts.groupby(DAY, as_index=False).mean(), latest]),
            _smoothed(dated(sensors.structural(segments, until))),
            dated(drivers.distress(mining.distress(segments))),
        )

    def up_to(self, last_days: pd.Series, works_until: pd.Series) -> "History":
        """Without what came after the days given for some segments."""

        def cut(rows: pd.DataFrame, days: pd.Series) -> pd.DataFrame:
            return rows[~(rows["date"].to_numpy() > days.reindex(rows["segment_id"]).to_numpy())]

        names = ("readings", "estimates", "traffic", "responses", "distress")
        tables = {name: cut(getattr(self, name), last_days) for name in names}
        return replace(self, works=cut(self.works, works_until), **tables)

    def series(self, measure: str = "") -> Iterator[Series]:
        """Of each mode and measure that has records, or of one measure."""
        rows = self._records()
        if measure:
            rows = rows[rows["measure"] == measure]
        rows = rows.assign(mode=self.facts["mode"].reindex(rows["segment_id"]).array)
        for (mode, name), own in rows.groupby(["mode", "measure"]):
            own = own.iloc[np.lexsort([own[key] for key in ("source", "date", "segment_id")])]
            # Lesser work on a segment of unknown condition leaves it unknown.
            telling = (own["source"] != Source.WORK) | (own["value"] == 0)
            if len(own := own[telling.groupby(own["segment_id"]).cummax()]):
                yield self._series(mode, name, own.reset_index(drop=True))

    def levels(self, readings: pd.DataFrame) -> pd.Series:
        levels = readings["value"].copy()
        for name, values in levels.groupby(readings["measure"]):
            levels[values.index] = self.measures[name].degradation(values.to_numpy())
        return levels

    def _records(self) -> pd.DataFrame:
        track = ["segment_id", "measure"]
        readings = self.readings.assign(
            source=Source.INSPECTION,
            value=self.levels(self.readings),
            noise=self.readings["share"].clip(LEAST_SHARE) ** -0.5,
        )
        seen = self.estimates.assign(source=Source.CAMERA, value=1 - self.estimates["score"] / 100)
        surface = readings[readings["segment_id"].isin(seen["segment_id"])]
        unseen = [name for name, measure in self.measures.items() if measure.is_deviation]
        surface = surface[~surface["measure"].isin([*UNSEEN_BY_CAMERA, *unseen])]
        latest = surface.sort_values(["date", "measure"]).groupby("segment_id")["measure"].last()
        usual = seen["segment_id"].map(self.facts["mode"]).map(CAMERA_MEASURE).astype("str")
        seen["measure"] = seen["segment_id"].map(latest).astype("str").fillna(usual)
        observed = pd.concat([readings, seen])
        worked = observed.loc[observed["segment_id"].isin(self.works["segment_id"]), track]
        works = self.works.assign(source=Source.WORK, noise=0.0).sort_values("value")
        works = works.merge(worked.drop_duplicates(), how="left").fillna({"measure": "degradation"})
        return pd.concat([observed, works])[[*track, "date", "source", "value", "noise"]]

    def _series(self, mode: str, measure: str, rows: pd.DataFrame) -> Series:
        slot = self.facts.index.get_indexer(rows["segment_id"])
        family = self.facts.groupby(["surface", "category"])
        facts = self.facts.select_dtypes("number").iloc[slot].reset_index(drop=True)
        # The forecast runs on from a segment's last record, so that one takes the latest inputs.
        last = rows["segment_id"].diff(-1) != 0
        asked = rows[["segment_id"]].assign(date=rows["date"].mask(last, FUTURE))
        renewals = self.works[self.works["value"] < 1].assign(since=lambda own: own["date"])
        since = _as_of(asked, renewals, "since")

        def measured(table: pd.DataFrame, name: str) -> pd.Series:
            """What was measured before the last treatment no longer holds."""
            if table.empty:
                return pd.Series(np.nan, asked.index)
            table = table.dropna(subset=name).assign(on=lambda own: own["date"])
            return _as_of(asked, table, name).mask(_as_of(asked, table, "on") < since)

        inputs = facts.assign(
            **{name: _as_of(asked, self.traffic, name) for name in LOADS},
            **{name: measured(self.responses, name) for name in sensors.FEATURES},
        )
        inputs["aadt"] = inputs["aadt"].fillna(facts["traffic"])
        others = self.readings[self.readings["measure"].isin({*DISTRESSES} - {measure})]
        others = others.assign(distress=self.levels(others).clip(0, 1))
        sources = [self.distress, *(own for _, own in others.groupby("measure"))]
        seen = np.fmax.reduce([measured(each, "distress").to_numpy(float) for each in sources])
        known = rows["value"].where(rows["source"] == Source.INSPECTION)
        known = known.groupby(rows["segment_id"]).ffill().fillna(rows["value"]).to_numpy()

        g1, g2 = drivers.structural(mode, inputs), drivers.context(mode, inputs)
        records = Records(
            segment=rows["segment_id"].to_numpy(int),
            year=years_of(rows["date"]),
            source=rows["source"].to_numpy(int),
            value=rows["value"].to_numpy(float),
            noise=rows["noise"].to_numpy(float),
            family=family.ngroup().to_numpy()[slot],
            structural=g1.factor,
            context=g2.factor,
            distress=np.nan_to_num(seen - known).clip(0, 1),
            structural_unknown=g1.unknown,
            context_unknown=g2.unknown,
        )
        families = family.size().index.tolist()
        scale = self.measures[measure]
        read = scale.reading(records.value[records.inspected])
        whole = np.isclose(read, read.round()).sum() > MOSTLY * len(read)
        return Series(mode, measure, records, families, scale.ceiling, bool(whole))


def _facts(segments: QuerySet[Segment]) -> pd.DataFrame:
    names = ("mode", "surface", "category", "traffic")
    sizes = ("width_m", "thickness_mm", "modulus_mpa")
    rows = read_rows(segments, "id", *names, *sizes).astype({"id": "int64"}).set_index("id")
    typical = classes.typical(rows["mode"], rows["category"])
    return rows.assign(
        relative_width=rows["width_m"] / typical["width_m"],
        typical_traffic=typical["traffic"],
    )


def _smoothed(days: pd.DataFrame) -> pd.DataFrame:
    """One overloaded lorry is an alert, not a weaker structure."""
    if days.empty:
        return days
    days = days.sort_values(DAY)
    recent = days.groupby("segment_id")[sensors.FEATURES].rolling(RESPONSE_DAYS, 1).median()
    return days[DAY].join(recent.droplevel(0))


def _as_of(asked: pd.DataFrame, table: pd.DataFrame, name: str) -> pd.Series:
    """For each segment and date asked, the column's latest value up to then."""
    table = table.loc[table[name].notna(), ["segment_id", "date", name]]
    if table.empty:
        return table[name].reindex(asked.index)
    asked = asked.sort_values("date")
    found = pd.merge_asof(asked, table.sort_values("date"), on="date", by="segment_id")
    return found[name].set_axis(asked.index).sort_index()
