from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.db import transaction

from accounts.models import User
from assets.network import in_districts
from core import jobs
from core.errors import InputError
from detection import intake, repairs, tasks
from detection.cameras import camera_named
from detection.footage.clocks import read_offset
from detection.footage.found import Found, Kind, files_in, on_disk
from detection.footage.guides import read_guide
from detection.models import USUAL_SPACING_M, Survey

SPACING_RANGE_M = (0.5, 100)
# A camera over the track sees about 2 m of it, and a break between frames would go unseen.
USUAL_SPACINGS_M = {"road": USUAL_SPACING_M, "rail": 1.5}


def start_survey(
    name: str, mode: str, *, by: User | None = None, simulated: bool = False, **settings: Any
) -> Survey:
    check_mapped(mode, by)
    survey = Survey(name=name, mode=mode, created_by=by, simulated=simulated)
    survey.spacing_m = USUAL_SPACINGS_M[mode]
    _configure(survey, **settings)
    return survey


def check_mapped(mode: str, by: User | None) -> None:
    mapped = in_districts(by.district_ids if by else ()).filter(mode=mode, wkb__isnull=False)
    if not mapped.exists():
        raise InputError(f"There is no mapped {mode} network to put photos on. Import one first.")


@transaction.atomic
def submit_survey(survey: Survey, **settings: Any) -> Survey:
    """Run it, resume it, or run it again with other settings, more files or a newer model."""
    survey = Survey.objects.select_for_update().get(pk=survey.pk)
    if survey.busy:
        if settings:
            raise InputError("This survey is running. Wait for it to finish, or cancel it.")
        return survey
    if not survey.frames.exists() and not survey.uploads.exists():
        raise InputError("The survey has no photos or video.")
    survey.job = jobs.enqueue(
        tasks.process_survey, queue="vision", owner_id=survey.created_by_id, survey_id=survey.pk
    )
    _configure(survey, **settings)
    return survey


@transaction.atomic
def cancel_survey(survey: Survey) -> None:
    """What has been examined so far counts."""
    if survey.job_id:
        jobs.cancel(survey.job_id)
        repairs.finish_segments()


def survey_path(
    path: Path,
    mode: str,
    report: jobs.Report,
    *,
    tracks: Sequence[Path] = (),
    simulated: bool = False,
    **settings: Any,
) -> Survey:
    guides = checked_guides(tracks, mode)
    with files_in(path) as found:
        survey = start_survey(path.resolve().name, mode, simulated=simulated, **settings)
        add_all(survey, [*found, *guides], report)
    return submit_survey(survey)


def checked_guides(paths: Sequence[Path], mode: str) -> list[Found]:
    """A track that was asked for by name is refused at once, before a day's photos are stored."""
    guides = [on_disk(path) for path in paths]
    for each in guides:
        try:
            if each.kind != Kind.TRACK:
                raise InputError("A track is GPX, NMEA, CSV or XLSX.")
            read_guide(each.name, each.read(), mode)
        except InputError as error:
            raise InputError(f"{each.name}: {error}") from error
    return guides


def add_all(survey: Survey, found: Sequence[Found], report: jobs.Report) -> None:
    for start in range(0, len(found), intake.FILES_PER_COMMIT):
        added = intake.add_files(survey, found[start : start + intake.FILES_PER_COMMIT])
        report("Storing files", start + len(added), len(found))


def _configure(
    survey: Survey,
    camera: str | None = None,
    clock_offset: str | None = None,
    spacing_m: float | None = None,
) -> None:
    """A setting that is not given stays as it is. An empty one goes back to automatic."""
    if camera is not None:
        survey.profile = asdict(camera_named(camera)) if camera else None
    if clock_offset is not None:
        survey.clock_offset_s = read_offset(clock_offset) if clock_offset else None
    if spacing_m is not None:
        survey.spacing_m = checked_spacing(spacing_m)
    survey.save()


def checked_spacing(spacing_m: float) -> float:
    if not SPACING_RANGE_M[0] <= spacing_m <= SPACING_RANGE_M[1]:
        raise InputError("Frames are {} to {} m apart.".format(*SPACING_RANGE_M))
    return spacing_m
