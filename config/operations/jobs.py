"""Jobs, as an operator sees them."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from core import jobs
from core.errors import InputError
from core.models import Job

LONG_WAIT = timedelta(minutes=2)


def unattended_queues(visible: QuerySet[Job]) -> list[str]:
    """Those on which a job has waited long, while none is running."""
    now = timezone.now()
    running = Job.objects.filter(state=Job.State.RUNNING, lease_ends_at__gt=now)
    unfinished = visible.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING])
    waiting = unfinished.filter(created_at__lt=now - LONG_WAIT)
    idle = waiting.exclude(queue__in=running.values("queue"))
    return list(idle.order_by("queue").values_list("queue", flat=True).distinct())


@transaction.atomic
def try_again(job: Job) -> None:
    """Not once its survey, import or plan has had a later job, which it would race or undo."""
    same_subject = Q(pk=None)
    for name, value in job.arguments.items():
        if name.endswith("_id") and value is not None:
            same_subject |= Q(**{f"arguments__{name}": value})
    if later := Job.objects.filter(same_subject, pk__gt=job.pk).defer("arguments").last():
        raise InputError(f"Job {job.pk} has been overtaken by job {later.pk}.")
    jobs.retry(job.pk)
