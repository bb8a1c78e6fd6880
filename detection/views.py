from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core import files
from core.errors import InputError
from core.pages import page_of
from detection import photos, selectors


@requires(Ability.LOOK)
def surveys(request: SignedInRequest) -> HttpResponse:
    page = page_of(selectors.surveys_for(request.user).order_by("-pk"), request)
    return render(request, "detection/surveys.html", {"page": page})


@requires(Ability.LOOK)
def survey(request: SignedInRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(selectors.surveys_for(request.user), pk=pk)
    context = {
        "survey": found,
        "page": page_of(selectors.unused(found), request),
        "first": found.frames.filter(segment__retired=False).order_by("pk").first(),
    }
    return render(request, "detection/survey.html", context)


@requires(Ability.LOOK)
def photo(request: SignedInRequest, pk: int) -> HttpResponse:
    frame = get_object_or_404(selectors.frames_for(request.user), pk=pk)
    try:
        content = photos.for_showing(files.read(frame.file))
    except InputError as error:
        raise Http404 from error
    return HttpResponse(content, content_type="image/jpeg", headers={"Cache-Control": "no-store"})
