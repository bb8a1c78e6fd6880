from collections.abc import Iterable
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from assets.models import Segment
from core import counters, jobs, live
from core.bulk import among, write_rows
from core.errors import InputError
from twin import backtesting, calibrating, selectors
from twin.history import History
from twin.models.calibrations import Backtest, Calibration
from twin.models.states import State
from twin.states import with_verify_order, work_out_states

HORIZONS = (0, 5)  # the next inspection, and five years ahead


def refresh_states(lease: jobs.Lease, segment_ids: list[int]) -> None:
    """Replay these segments' records, and tell open maps."""

    def write(ids: list[int]) -> None:
        revision = counters.bump("states")  # first, so that two refreshes cannot cross
        segments = Segment.objects.filter(pk__in=among(ids))
        for district_id in _districts_of(segments):
            counters.raise_to(f"states {district_id}", revision)
        State.objects.filter(segment__in=segments).delete()
        write_rows(State, with_verify_order(work_out_states(History.of(segments))))
        jobs.announce("forecasts changed", segment_ids=ids)
        tell_open_maps(segments, "condition")

    lease.in_batches("Updating forecasts", segment_ids, write)
    _answer_drift()


def repaint_maps(lease: jobs.Lease, segment_ids: list[int]) -> None:
    """For a change that maps show and forecasts do not."""
    tell_open_maps(Segment.objects.filter(pk__in=among(segment_ids)), "evidence")


def tell_open_maps(segments: QuerySet[Segment], cause: str) -> None:
    for district_id in _districts_of(segments):
        live.publish("segments", {"cause": cause}, district_id=district_id)


def _districts_of(segments: QuerySet[Segment]) -> Iterable[int | None]:
    return segments.values_list("district", flat=True).distinct()


@transaction.atomic
def start_calibration(owner_id: int | None = None, drift: str = "") -> Calibration:
    """Or give the one that is under way."""
    counters.bump("calibrations")  # for its lock
    if running := selectors.calibrations().filter(job__state__in=selectors.UNFINISHED).last():
        return running
    calibration = Calibration.objects.create(drift=drift)
    calibration.job = jobs.enqueue(calibrate, owner_id=owner_id, calibration_id=calibration.pk)
    calibration.save()
    return calibration


def calibrate(lease: jobs.Lease, calibration_id: int) -> None:
    calibration = Calibration.objects.get(pk=calibration_id)
    try:
        calibrating.fit(calibration, partial(_progress, lease))
    except InputError:
        if not calibration.drift:  # or the import that set it off would seem to have failed
            raise
    with lease.batch("Saving", 1, 1):
        learnt = ["accepted", "draws", "max_rhat", "measures", "parameters"]
        calibration.save(update_fields=learnt)
        if calibration.accepted:
            known = State.objects.values_list("segment", flat=True).distinct().order_by("segment")
            jobs.enqueue(refresh_states, owner_id=lease.job.owner_id, segment_ids=list(known))


def run_backtests(lease: jobs.Lease, measure: str = "", ahead: int | None = None) -> None:
    """Of each measure and horizon, unless one is named."""
    asked = [
        (name, years)
        for name in ([measure] if measure else backtesting.measures_with_history())
        for years in (HORIZONS if ahead is None else [ahead])
    ]
    problems = []
    for done, (name, years) in enumerate(asked):
        _progress(lease, "Back-testing", done, len(asked))
        try:
            result, _ = backtesting.backtest(name, lambda *step: None, years)
        except InputError as error:
            problems.append(error)
            continue
        with lease.batch("Back-testing", done + 1, len(asked)):
            Backtest.objects.create(measure=name, ahead=years, result=result)
    if len(problems) == len(asked):
        raise problems[0] if problems else InputError("There are no inspections yet.")


def _answer_drift() -> None:
    """Recalibrate, once for each working fit, so that one which fails is not tried for ever."""
    if not (in_use := selectors.calibration_in_use()):
        return
    tried = Calibration.objects.filter(pk__gt=in_use.pk).exclude(drift="")
    if not tried.exists() and (drift := calibrating.drift(in_use)):
        start_calibration(drift=drift)


def _progress(lease: jobs.Lease, stage: str, done: int, total: int) -> None:
    with lease.batch(stage, done, total):
        pass
