import hashlib
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from assets.network import in_districts
from core import files, jobs
from core.errors import InputError
from detection import photos, tasks
from detection.models import Frame, Survey

FILES_PER_COMMIT = 20
MOST_FRAMES = 100_000
SENT_BEFORE = "The same photo has been sent before."


def start_survey(
    name: str, mode: str, *, by: User | None = None, simulated: bool = False
) -> Survey:
    if (
        not in_districts(by.district_ids if by else ())
        .filter(mode=mode, wkb__isnull=False)
        .exists()
    ):
        raise InputError(f"There is no mapped {mode} network to put photos on. Import one first.")
    return Survey.objects.create(name=name, mode=mode, created_by=by, simulated=simulated)


@transaction.atomic
def add_files(survey: Survey, found: list[photos.Found]) -> list[Frame]:
    """Keep each photo, encrypted. A file that is no use gets a frame that says why."""
    if Survey.objects.select_for_update().get(pk=survey.pk).job_id:
        raise InputError("This survey has been submitted. Start another for more photos.")
    if survey.frames.count() + len(found) > MOST_FRAMES:
        raise InputError(f"A survey holds at most {MOST_FRAMES:,} files.")
    return [_add(survey, each) for each in found]


@transaction.atomic
def submit_survey(survey: Survey) -> Survey:
    survey = Survey.objects.select_for_update().get(pk=survey.pk)
    if not survey.job_id:
        if not survey.frames.exists():
            raise InputError("The survey has no photos.")
        survey.job = jobs.enqueue(
            tasks.process_survey, queue="vision", owner_id=survey.created_by_id, survey_id=survey.pk
        )
        survey.save()
    return survey


def survey_path(path: Path, mode: str, report: jobs.Report, *, simulated: bool = False) -> Survey:
    with photos.files_in(path) as found:
        survey = start_survey(path.resolve().name, mode, simulated=simulated)
        for start in range(0, len(found), FILES_PER_COMMIT):
            added = add_files(survey, found[start : start + FILES_PER_COMMIT])
            report("Storing photos", start + len(added), len(found))
    return submit_survey(survey)


def _add(survey: Survey, found: photos.Found) -> Frame:
    name = found.name.encode(errors="replace").decode().replace("\0", "")
    frame = Frame(survey=survey, name=name, date=timezone.localdate())
    try:
        content = found.read()
        facts = photos.read_facts(content)
        digest = hashlib.sha256(content).hexdigest()
        if (earlier := Frame.objects.filter(digest=digest).first()) is not None:
            return _sent_again(earlier, survey, name)
    except InputError as error:
        frame.state, frame.reason = Frame.State.REJECTED, str(error)
    else:
        frame.digest, frame.file = digest, files.store(content)
        frame.width, frame.height, frame.heading = facts.width, facts.height, facts.heading
        frame.lon, frame.lat = facts.position or (None, None)
        frame.taken_at = facts.taken_at
        frame.date = timezone.localdate(facts.taken_at)
    frame.save()
    return frame


def _sent_again(earlier: Frame, survey: Survey, name: str) -> Frame:
    """A photo counts once. One that never got as far as being examined gets another chance."""
    if earlier.survey == survey and earlier.name == name:  # a client's retry
        return earlier
    if earlier.survey == survey or earlier.state in (Frame.State.EXAMINED, Frame.State.UNFIT):
        raise InputError(SENT_BEFORE)
    earlier.survey, earlier.name, earlier.state, earlier.reason = survey, name, Frame.State.NEW, ""
    earlier.segment = earlier.offset_m = None
    earlier.save()
    return earlier
