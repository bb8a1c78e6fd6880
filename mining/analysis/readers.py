"""Records as spans of segments, or as histories.

A span has `segment_id` and `date`; `start` and `end`, as shares of the segment; its `value`;
and `covered`, `observed` and `amount`, which add up. The first two are metres: of the line, and
of what was really seen. A mean is `amount` over `observed`.
"""

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets import selectors as assets
from assets.measures import Measure, all_measures
from assets.models import Inspection, Segment
from core.bulk import read_rows
from mining import selectors
from mining.models import Look
from mining.observing import DAY
from mining.spatial import intervals
from mining.spatial.condition import CURVES

Segments = QuerySet[Segment]

CAMPAIGN = pd.Timedelta(days=90)  # ratings this close are parts of one inspection
RECENT = pd.Timedelta(days=365)


def _spans(rows: pd.DataFrame, covered: pd.Series) -> pd.DataFrame:
    return rows.assign(covered=covered, observed=covered, amount=covered * rows["value"])


def whole(rows: pd.DataFrame, segments: Segments) -> pd.DataFrame:
    rows = rows.merge(read_rows(segments, "length_m", segment_id="id"))
    return _spans(rows.assign(start=0.0, end=1.0), rows["length_m"])


def worst(name: str, segments: Segments) -> pd.DataFrame:
    rows = ratings(name, all_measures()[name], segments).sort_values("date")
    return whole(rows.drop_duplicates("segment_id", keep="last"), segments)


def rated(name: str, segments: Segments) -> pd.DataFrame:
    """The latest inspection's stretches. Where they overlap, the length counts once."""
    records = Inspection.objects.filter(segment__in=segments, measure=name)
    place = {"start": "start_share", "end": "end_share", "length_m": "segment__length_m"}
    rows = read_rows(records, *DAY, "value", **place)
    rows = rows[rows["date"] >= rows.groupby("segment_id")["date"].transform("max") - CAMPAIGN]
    latest = rows.groupby(["segment_id", "start", "end"])["date"].transform("max")
    rows = rows[rows["date"] == latest]
    # Spot readings stand for a segment that has nothing better.
    spots = (rows["end"] - rows["start"]).groupby(rows["segment_id"]).transform("max") <= 0
    rows = rows.assign(start=rows["start"].mask(spots, 0.0), end=rows["end"].mask(spots, 1.0))
    rows = rows[rows["end"] > rows["start"]]
    start, end = rows[["start", "end"]].to_numpy().T
    run = intervals.runs(rows["segment_id"].to_numpy(int), start, end)
    once = np.bincount(run, intervals.added(run, start, end)) / np.bincount(run, end - start)
    return _spans(rows, rows["length_m"] * (end - start) * once[run])


def _looks(segments: Segments) -> pd.DataFrame:
    """Those of each segment's latest survey. A glimpse does not replace a recent whole one."""
    records = Look.objects.filter(segment__in=segments)
    rows = read_rows(
        records, *DAY, "from_m", "to_m", observed="observed_m", length_m="segment__length_m"
    )
    rows = rows[rows["date"] >= rows.groupby("segment_id")["date"].transform("max") - RECENT]
    seen = rows.groupby(DAY)["observed"].transform("sum")
    rows = rows[seen >= seen.groupby(rows["segment_id"]).transform("max") / 2]
    rows = rows[rows["date"] == rows.groupby("segment_id")["date"].transform("max")]
    start, end = ((rows[name] / rows["length_m"]).clip(0, 1) for name in ("from_m", "to_m"))
    return rows.assign(start=start, end=end, covered=(end - start) * rows["length_m"])


def estimated(segments: Segments) -> pd.DataFrame:
    rows = _looks(segments).merge(estimates(segments))
    return _spans(rows, rows["covered"])


def found(kind: str, by_size: bool, segments: Segments) -> pd.DataFrame:
    """The stretches seen, and each defect as a span of no length on the nearest of them."""
    looks = _looks(segments.filter(mode=CURVES[kind].mode))
    sightings = selectors.sightings().filter(segment__in=segments, kind=kind)
    defects = read_rows(sightings, *DAY, "offset_m", "size").reset_index().merge(looks)
    at = defects["offset_m"] / defects["length_m"]
    inside = at.clip(defects["start"] + 1e-7, defects["end"] - 1e-7)
    defects = defects.assign(start=inside, end=inside, away=(at - inside).abs())
    defects = defects.sort_values("away").drop_duplicates("index")
    amount = 1000 * (defects["size"] if by_size else 1.0)
    sums = defects.assign(amount=amount, covered=0.0, observed=0.0)
    rows = pd.concat([looks.assign(amount=0.0), sums], ignore_index=True)
    own = rows.groupby("segment_id")[["amount", "observed"]].transform("sum")
    return rows.assign(value=own["amount"] / own["observed"])


def ratings(name: str, measure: Measure, segments: Segments) -> pd.DataFrame:
    rows = assets.inspections(segments).rename(columns={"measure": "series"})
    rows = rows[rows["series"] == name]
    return rows.assign(value=rows["value"].abs()) if measure.is_deviation else rows


def estimates(segments: Segments) -> pd.DataFrame:
    return selectors.estimates(segments).rename(columns={"score": "value"}).assign(series="")


def scores(segments: Segments) -> pd.DataFrame:
    """Every rating on the scale of 0 to 100, and every estimate."""
    rows, measures = assets.inspections(segments), all_measures()
    for name, own in rows.groupby("measure"):
        level = measures[name].degradation(own["value"].to_numpy())
        rows.loc[own.index, "value"] = 100 * (1 - level)
    return pd.concat([rows.rename(columns={"measure": "series"}), estimates(segments)])


def rates(kind: str, column: str, segments: Segments) -> pd.DataFrame:
    rows = selectors.distress(segments)
    return rows[rows["kind"] == kind].rename(columns={"kind": "series", column: "value"})
