from celery import shared_task
from django.db import connection

from core import counters, files, jobs
from core.bulk import among
from core.errors import InputError
from detection.models import Defect, Survey


def process_survey(lease: jobs.Lease, survey_id: int) -> None:
    """Bring a survey up to date. Each stage takes up where an earlier run or attempt stopped."""
    # Only workers pay for these imports.
    from detection import examining, intake, placing, repairs, sampling, timing

    survey = Survey.objects.get(pk=survey_id)
    with lease.batch("Starting", 0, 0):
        survey.frames.filter(file="", upload__isnull=False).exclude(
            reason=intake.SENT_BEFORE
        ).delete()  # refused uploads get another try
    intake.unpack(lease, survey)
    guide = timing.settle(lease, survey)
    sampling.sample_videos(lease, survey, guide)
    placing.place_frames(lease, survey, guide)
    examining.examine_frames(lease, survey)
    with lease.batch("Looking for repairs", 1, 1):
        repairs.finish_segments()


@shared_task
def help_examine(job_id: int) -> None:
    """No job of its own: whatever it leaves undone, the job that invited it does."""
    from detection import examining

    try:
        examining.help_with(job_id)
    finally:
        connection.close()


def weigh_evidence(lease: jobs.Lease, segment_ids: list[int]) -> None:
    """Another source's findings on these segments have changed."""
    from detection import defects, repairs

    def write(ids: list[int]) -> None:
        counters.bump("defects")
        standing = Defect.objects.filter(segment__in=among(ids), state__in=Defect.STANDING)
        defects.announce_sightings(defects.refresh(standing.values_list("pk", flat=True)))
        repairs.finish_segments()

    lease.in_batches("Weighing evidence", segment_ids, write)


def check_model(lease: jobs.Lease, model: str, weights_file: str, card_file: str) -> None:
    """An uploaded model joins the choices only once it has been seen to run."""
    from detection.model_uploads import install_upload

    def discard(*names: str) -> None:
        with lease.batch("Checking the model", 1, 1):
            for name in names:
                files.discard(name)

    try:
        install_upload(model, weights_file, files.read(card_file))
    except InputError:
        discard(weights_file, card_file)
        raise
    discard(card_file)
