"""Keeps the stored faults in step with readings, work, speeds and limits."""

from typing import Any

import numpy as np
import pandas as pd
import shapely
from django.db import transaction
from django.db.models import QuerySet

from assets.models import Inspection, Segment, Work
from core import counters, jobs
from core.bulk import among, read_rows, update_rows, write_rows
from core.geometry import points_along
from mining.geometry import alarms, grading, limits
from mining.geometry.models import Fault, LimitTable

SEGMENTS_AT_ONCE = 500  # a recording car leaves thousands of readings on each
FOUND = [*grading.LANE, "date", "value", "grade", "limit", "offset_m", "from_m", "to_m"]


@transaction.atomic
def set_limits(name: str, bands: list[list[float]] | None) -> None:
    """With no bands, the starting values apply again."""
    if bands is None:
        LimitTable.objects.filter(name=name).delete()
    else:
        LimitTable.objects.update_or_create(name=name, defaults={"bands": limits.checked(bands)})
    jobs.announce("limits changed")


@transaction.atomic
def refresh_faults(ids: list[int]) -> None:
    counters.bump("faults")  # its lock keeps two workers from each making the same fault
    in_force, faults = limits.limits_in_force(), Fault.objects.filter(segment__in=among(ids))
    found = pd.concat(
        [
            _find(ids[start : start + SEGMENTS_AT_ONCE], in_force)
            for start in range(0, len(ids), SEGMENTS_AT_ONCE)
        ],
        ignore_index=True,
    )
    stored = read_rows(faults, "id", "alarm", *FOUND).set_index("id")
    found["id"] = grading.same_faults(found, stored).astype("Int64")
    known = found["id"].notna()
    before = stored.reindex(found["id"]).set_axis(found.index)
    same_news = (before["grade"] == found["grade"]).fillna(False) & (
        (before["date"] == found["date"]) | ~alarms.is_shared(before["alarm"])
    )
    found["alarm"] = before["alarm"].where(same_news, "")

    faults.exclude(pk__in=among(found.loc[known, "id"])).delete()
    update_rows(Fault, found[known])
    write_rows(Fault, found[~known].drop(columns="id"))
    alarms.announce(faults, were=set(stored["alarm"]))


def _find(segment_ids: list[int], in_force: grading.Limits) -> pd.DataFrame:
    current = Segment.objects.current().filter(pk__in=among(segment_ids))
    names = ("length_m", "speed_kmh", "wkb", "route", "track", "from_m", "to_m")
    segments = read_rows(current, "id", *names).set_index("id")

    def placed(records: QuerySet[Any], *names: str) -> pd.DataFrame:
        own = records.filter(segment__in=among(segments.index))
        rows = read_rows(own, "segment_id", "date", "start_share", "end_share", *names)
        rows = rows.astype({"segment_id": "int64"})
        length_m = rows["segment_id"].map(segments["length_m"])
        start, end = (rows.pop(name) * length_m for name in ("start_share", "end_share"))
        return rows.assign(from_m=np.fmin(start, end), to_m=np.fmax(start, end))

    readings = placed(Inspection.objects.filter(measure__in=limits.MEASURES), "measure", "value")
    readings["speed_kmh"] = readings["segment_id"].map(segments["speed_kmh"])
    works = placed(Work.objects.all(), "treatment")
    found = grading.standing(grading.grade(readings, in_force), works)[FOUND]

    positions, offsets_m = np.full((len(found), 2), np.nan), found["offset_m"].to_numpy()
    for segment_id, own in found.groupby("segment_id").indices.items():
        if wkb := segments.at[segment_id, "wkb"]:
            positions[own] = points_along(shapely.from_wkb(bytes(wkb)), offsets_m[own])
    on = segments.loc[found["segment_id"]].set_axis(found.index)
    along_m = on["from_m"] + offsets_m / on["length_m"] * (on["to_m"] - on["from_m"])
    return found.join(on[["route", "track"]]).assign(
        along_m=along_m.fillna(found["offset_m"]),
        lon=positions[:, 0].round(7),
        lat=positions[:, 1].round(7),
    )
