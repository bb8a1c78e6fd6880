from typing import Any

import pandas as pd
from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from assets.exports import marked
from assets.models import Segment
from core.bulk import read_rows
from core.models import Job
from twin.forecasting import STALE_YEARS
from twin.history import dates_of, year_of
from twin.models.calibrations import Backtest, Calibration
from twin.models.states import State
from twin.states import COLUMNS, DETAILS

UNFINISHED = (Job.State.QUEUED, Job.State.RUNNING)


def states(segments: QuerySet[Segment], *, detailed: bool = False) -> pd.DataFrame:
    return read_rows(State.objects.filter(segment__in=segments), *COLUMNS, *DETAILS * detailed)


def basis(states: pd.DataFrame) -> str:
    """Which parameters these states rest on, in words."""
    if not (states["version"] > 0).any():
        return "not calibrated"
    partly = ", and priors for some measures" * bool((states["version"] == 0).any())
    return f"calibration {states['version'].max()}{partly}"


def calibrations() -> QuerySet[Calibration]:
    return Calibration.objects.defer("parameters").select_related("job").order_by("pk")


def calibration_in_use() -> Calibration | None:
    return calibrations().filter(accepted=True).last()


def latest_backtests() -> QuerySet[Backtest]:
    """Of each measure and horizon."""
    latest = Backtest.objects.values("measure", "ahead").annotate(last=Max("pk")).values("last")
    return Backtest.objects.filter(pk__in=latest).order_by("measure", "ahead")


def to_verify(segments: QuerySet[Segment]) -> QuerySet[Any]:
    """Segments that are stale, or whose photos contradict a recent inspection."""
    states = State.objects.filter(segment__in=segments)
    conflicts = Q(pk__in=states.filter(conflict=True).values("segment"))
    stale = Q(seen_year__lt=year_of(timezone.localdate()) - STALE_YEARS)
    found = segments.annotate(seen_year=Max("state__seen_year"), conflict=conflicts)
    return found.filter(stale | conflicts).order_by("-conflict", "seen_year", "pk")


def verify_table(found: QuerySet[Any]) -> pd.DataFrame:
    names = ("name", "route", "mode", "simulated", "seen_year", "conflict")
    rows = read_rows(found, *names, segment="code")
    reasons = {True: "photos contradict a recent inspection", False: "not seen for five years"}
    rows = rows.assign(
        last_seen=dates_of(rows["seen_year"].to_numpy()), reason=rows["conflict"].map(reasons)
    )
    return marked(rows[["segment", "name", "route", "last_seen", "reason", "mode", "simulated"]])
