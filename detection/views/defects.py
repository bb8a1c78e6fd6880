from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core.pages import explained
from detection import field_reports, labels, selectors, snapshots
from detection.classes import CLASSES

CLASS_KEYS = "1234567890-"


@requires(Ability.LOOK)
def defect(request: SignedInRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(selectors.defects_for(request.user), pk=pk)
    boxes = selectors.findings_for(request.user).filter(defect=found)
    history = boxes.filter(best_of_day=True).order_by("-date").select_related("frame__survey")
    context = {
        "defect": found,
        "history": history.prefetch_related("frame__detections"),
        "sightings": boxes.count(),
        "reports": found.field_reports.select_related("by", "dismissed_by").order_by("-pk"),
        "latest": boxes.filter(frame=found.frame_id).select_related("frame").first(),
    }
    return render(request, "detection/defect.html", context)


@requires(Ability.LOOK)
def report_photo(request: SignedInRequest, pk: int) -> HttpResponse:
    reports = field_reports.reports_for(request.user).exclude(photo="")
    return snapshots.response(get_object_or_404(reports, pk=pk).photo)


@require_POST
@requires(Ability.SURVEY)
def dismiss_report(request: SignedInRequest, pk: int) -> HttpResponse:
    report = get_object_or_404(field_reports.reports_for(request.user), pk=pk)
    field_reports.dismiss(report, by=request.user)
    return redirect("defect", report.defect_id)


@requires(Ability.SURVEY)
def review(request: SignedInRequest) -> HttpResponse:
    keys = {mode: zip(CLASS_KEYS, kinds, strict=False) for mode, kinds in CLASSES.items()}
    return render(request, "detection/review.html", {"classes": keys})


@requires(Ability.SURVEY)
def label_set(request: SignedInRequest) -> HttpResponseBase:
    with explained(request):
        mode = request.GET.get("mode", "road")
        frames = labels.reviewed_frames(selectors.frames_for(request.user), mode)
        pieces = labels.zipped(frames, mode)
        headers = {
            "Content-Disposition": 'attachment; filename="labels.zip"',
            "Cache-Control": "no-store",
        }
        return StreamingHttpResponse(_one_by_one(pieces), "application/zip", headers=headers)
    return redirect("review")


async def _one_by_one(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Django would read a plain iterator to its end before sending any of it."""
    while piece := await sync_to_async(lambda: next(pieces, b""))():
        yield piece
