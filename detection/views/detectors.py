from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.models import User
from accounts.roles import Ability
from accounts.selectors import jobs_for
from assets.models import Mode
from core import files, jobs
from core.errors import InputError
from core.pages import explained
from detection import reports, tasks, weights
from detection.vision.card import Card


def comparison(user: User) -> dict[str, Any]:
    """For the Models page: every road detector, side by side."""
    in_use = weights.weights_in_use(Mode.ROAD)
    detectors: list[dict[str, Any]] = [
        {
            "name": name,
            "in_use": path == in_use,
            "card": Card.beside(path),
            "figures": weights.latest_evaluation(path),
        }
        for name, path in weights.all_weights(Mode.ROAD).items()
    ]
    classes = [each["figures"].get("classes", {}) for each in detectors]
    names = dict.fromkeys(name for each in detectors for name in each["card"].classes)
    return {
        "detectors": detectors,
        "by_class": [(name, [own.get(name) for own in classes]) for name in names],
        "check": jobs_for(user).filter(task__endswith=tasks.check_model.__name__).last(),
    }


@requires(Ability.LOOK)
def report(request: SignedInRequest, name: str) -> HttpResponse:
    if not (path := weights.all_weights(Mode.ROAD).get(name)):
        raise Http404
    figures = weights.latest_evaluation(path)
    if request.user.district_ids:
        figures["mistakes"] = []  # they may be photos of other districts
    context = reports.context_for(Card.beside(path), figures)
    return render(request, "detection/report.html", context | {"name": name})


@require_POST
@requires(Ability.MANAGE_MODELS)
def activate(request: SignedInRequest, name: str) -> HttpResponse:
    if name not in weights.all_weights(Mode.ROAD):
        raise Http404
    weights.activate(Mode.ROAD, name)
    messages.success(
        request, "New surveys use this detector. Run an old one again to apply it there."
    )
    return redirect("models")


@require_POST
@requires(Ability.MANAGE_MODELS)
def upload(request: SignedInRequest) -> HttpResponse:
    with explained(request), transaction.atomic():
        sent = {
            (each.name or "").rpartition(".")[2]: each for each in request.FILES.getlist("files")
        }
        if sent.keys() != {"safetensors", "json"}:
            raise InputError("Choose two files: the .safetensors weights, and their .json card.")
        jobs.enqueue(
            tasks.check_model,
            queue="vision",
            owner_id=request.user.pk,
            model=Mode.ROAD,
            weights_file=files.store(sent["safetensors"].read()),
            card_file=files.store(sent["json"].read()),
        )
    return redirect("models")
