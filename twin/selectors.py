import pandas as pd
from django.db.models import Max, QuerySet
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


def to_verify(segments: QuerySet[Segment]) -> QuerySet[State]:
    """A state for each segment that is stale, or whose photos contradict a recent inspection."""
    stale_before = year_of(timezone.localdate()) - STALE_YEARS
    due = State.objects.filter(verify_order__lt=stale_before, segment__in=segments)
    return due.order_by("verify_order", "pk")


def verify_table(found: QuerySet[State]) -> pd.DataFrame:
    names = {name: f"segment__{name}" for name in ("name", "route", "mode", "simulated")}
    rows = read_rows(found, "seen_year", "conflict", **names, segment="segment__code")
    reasons = {True: "photos contradict a recent inspection", False: "not seen for five years"}
    rows = rows.assign(
        last_seen=dates_of(rows["seen_year"].to_numpy()), reason=rows["conflict"].map(reasons)
    )
    return marked(rows[["segment", "name", "route", "last_seen", "reason", "mode", "simulated"]])
