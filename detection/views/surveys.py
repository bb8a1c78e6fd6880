from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core.errors import InputError
from core.pages import explained, page_of
from detection import cameras, selectors, services, showing
from detection.footage.clocks import spell
from detection.models import Survey
from detection.vision.ground import PRESETS, WINDSCREEN, Camera

MOST_ON_MAP = 3000
SAMPLES = 5


class CameraForm(forms.Form):
    name = forms.CharField(max_length=100)
    height_m = forms.FloatField(min_value=0.2, max_value=10)
    field_of_view = forms.FloatField(min_value=20, max_value=150)
    horizon = forms.FloatField(min_value=-5, max_value=0.9)
    bonnet = forms.FloatField(min_value=0.1, max_value=1)
    panoramic = forms.BooleanField(required=False)
    yaw = forms.FloatField(min_value=-180, max_value=180)


@requires(Ability.LOOK)
def surveys(request: SignedInRequest) -> HttpResponse:
    page = page_of(selectors.counted(selectors.surveys_for(request.user)).order_by("-pk"), request)
    context = {"page": page, "cameras": cameras.all_cameras()}
    return render(request, "detection/surveys.html", context)


@requires(Ability.LOOK)
def survey(request: SignedInRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(selectors.counted(selectors.surveys_for(request.user)), pk=pk)
    unused = selectors.unused(found)
    context = {
        "survey": found,
        "page": page_of(unused, request),
        "unused": unused.count(),
        "causes": unused.values("reason").annotate(count=Count("pk")).order_by("-count")[:8],
        "first": found.frames.filter(segment__retired=False).order_by("pk").first(),
        "cameras": cameras.all_cameras(),
        "offset": "" if found.clock_offset_s is None else spell(found.clock_offset_s),
        "proposed": found.clock and spell(found.clock["seconds"]),
        "drive": None if found.busy else _drive(found),
    }
    return render(request, "detection/survey.html", context)


@require_POST
@requires(Ability.SURVEY)
def run(request: SignedInRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(selectors.surveys_for(request.user), pk=pk)
    with explained(request):
        if "cancel" in request.POST:
            services.cancel_survey(found)
        else:
            given = {n: request.POST[n] for n in ("camera", "clock_offset") if n in request.POST}
            services.submit_survey(found, **given)
    return redirect("survey", pk)


@requires(Ability.SURVEY)
def camera(request: SignedInRequest, pk: int) -> HttpResponse:
    """Sets a profile on a sample of the survey's own frames, and runs the survey with it."""
    found = get_object_or_404(selectors.surveys_for(request.user), pk=pk)
    values = asdict(found.camera or WINDSCREEN)
    values["name"] = "" if values["name"] in (each.name for each in PRESETS) else values["name"]
    if request.method == "POST":
        values, form = request.POST.dict(), CameraForm(request.POST)
        for name, problems in form.errors.items():
            messages.error(request, f"{form[name].label}: {problems[0]}")
        if form.is_valid():
            with explained(request):
                cameras.save_camera(Camera(**form.cleaned_data))
                services.submit_survey(found, camera=form.cleaned_data["name"])
                return redirect("survey", pk)
    frames = selectors.frames_for(request.user).filter(survey=found).order_by("pk")
    count = frames.count()
    context = {
        "survey": found,
        "values": values,
        "samples": [frames[at] for at in range(0, count, count // SAMPLES + 1)],
        "profiles": [asdict(each) for each in cameras.all_cameras()],
    }
    return render(request, "detection/camera.html", context)


@requires(Ability.LOOK)
def photo(request: SignedInRequest, pk: int) -> HttpResponse:
    try:
        content = showing.for_showing(get_object_or_404(selectors.frames_for(request.user), pk=pk))
    except InputError as error:
        raise Http404 from error
    return HttpResponse(content, content_type="image/jpeg", headers={"Cache-Control": "no-store"})


def _drive(survey: Survey) -> dict[str, Any] | None:
    """What the survey's map shows."""
    located = survey.frames.exclude(lat=None).order_by("pk")
    rows = list(located.values_list("pk", "lon", "lat", "segment"))
    frames = rows[:: len(rows) // MOST_ON_MAP + 1]
    if not frames and not survey.track:
        return None
    lines = selectors.lines_of({segment for *_, segment in frames if segment})
    return {"track": survey.track, "frames": frames, "segments": lines}
