import sys

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from accounts.selectors import jobs_for
from config.operations import probes
from config.operations.jobs import try_again, unattended_queues
from core.database import DISK_FULL
from core.logs import request_id
from core.models import Job
from core.outages import outage
from core.pages import explained, page_of


@login_not_required
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    if failing := list(probes.failures()):
        return JsonResponse({"ok": False, "failing": failing}, status=503)
    return JsonResponse({"ok": True})


@require_safe
@requires(Ability.LOOK)
def jobs(request: SignedInRequest) -> HttpResponse:
    visible, state = jobs_for(request.user), request.GET.get("state", "")
    chosen = visible.filter(state=state) if state in Job.State.values else visible
    page = page_of(chosen.select_related("owner").order_by("-pk"), request)
    context = {
        "page": page,
        "rows": [(job, job.task.rpartition(".")[2]) for job in page],
        "states": Job.State.choices,
        "state": state if state in Job.State.values else "",
        "unattended": unattended_queues(visible),
    }
    return render(request, "operations/jobs.html", context)


@require_POST
@requires(Ability.MANAGE_USERS)
def retry(request: SignedInRequest, pk: int) -> HttpResponse:
    with explained(request):
        try_again(get_object_or_404(Job, pk=pk))
        messages.success(
            request, f"Job {pk} is queued again, and carries on from where it stopped."
        )
    return redirect("jobs")


def server_error(request: HttpRequest) -> HttpResponse:
    """Says so when the cause is a full disk or a service that is down. It uses no database."""
    cause = outage(sys.exception() or Exception())
    status = {"": 500, DISK_FULL: 507}.get(cause, 503)
    said = {"detail": cause or "Something went wrong. The server's log says what."}
    said["request_id"] = request_id.get()
    if request.path.startswith(("/api/", "/ogc/")):
        return JsonResponse(said, status=status)
    return HttpResponse(render_to_string("operations/error.html", said), status=status)
