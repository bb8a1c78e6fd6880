"""What follows a vehicle's reports, and can wait for a worker."""

from django.db import transaction

from core import jobs
from detection import repairs
from detection.models import Frame, Survey


@transaction.atomic
def follow_up(survey: Survey) -> None:
    unexamined = survey.frames.filter(state=Frame.State.PLACED).exists()
    queue = "vision" if unexamined else "default"
    job = jobs.enqueue(
        finish_reports,
        queue=queue,
        owner_id=survey.created_by_id,
        survey_id=survey.pk,
        examine=unexamined,
    )
    if not survey.busy:
        Survey.objects.filter(pk=survey.pk).update(job=job)


def finish_reports(lease: jobs.Lease, survey_id: int, examine: bool) -> None:
    if examine:
        from detection import examining  # only vision workers pay for this import

        examining.examine_frames(lease, Survey.objects.get(pk=survey_id))
    with lease.batch("Looking for repairs", 1, 1):
        repairs.finish_segments()
