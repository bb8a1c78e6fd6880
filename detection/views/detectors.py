from pathlib import Path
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
from core import files, jobs
from core.errors import InputError
from core.pages import explained
from detection import reports, tasks, weights
from detection.vision.card import Card


def comparison(user: User) -> dict[str, Any]:
    """For the Models page: each kind of detector's weights, side by side."""
    return {
        "detector_kinds": [_side_by_side(model) for model in weights.MODELS],
        "check": jobs_for(user).filter(task__endswith=tasks.check_model.__name__).last(),
    }


def _side_by_side(model: str) -> dict[str, Any]:
    in_use = weights.weights_in_use(model)
    detectors: list[dict[str, Any]] = [
        {
            "name": name,
            "in_use": path == in_use,
            "card": Card.beside(path),
            "figures": weights.latest_evaluation(path),
        }
        for name, path in weights.all_weights(model).items()
    ]
    classes = [each["figures"].get("classes", {}) for each in detectors]
    names = dict.fromkeys(name for each in detectors for name in each["card"].classes)
    return {
        "detectors": detectors,
        "by_class": [(name, [own.get(name) for own in classes]) for name in names],
        "model": model,
        "title": weights.MODELS[model],
    }


@requires(Ability.LOOK)
def report(request: SignedInRequest, model: str, name: str) -> HttpResponse:
    path = _weights_named(model, name)
    figures = weights.latest_evaluation(path)
    if request.user.district_ids:
        figures["mistakes"] = []  # they may be photos of other districts
    context = reports.context_for(model, Card.beside(path), figures)
    return render(request, "detection/report.html", context | {"name": name})


@require_POST
@requires(Ability.MANAGE_MODELS)
def activate(request: SignedInRequest, model: str, name: str) -> HttpResponse:
    _weights_named(model, name)
    weights.activate(model, name)
    messages.success(
        request, "New surveys use this detector. Run an old one again to apply it there."
    )
    return redirect("models")


@require_POST
@requires(Ability.MANAGE_MODELS)
def upload(request: SignedInRequest) -> HttpResponse:
    with explained(request), transaction.atomic():
        if (model := request.POST.get("model", "road")) not in weights.MODELS:
            raise InputError("Choose which detector these weights are for.")
        sent = {
            (each.name or "").rpartition(".")[2]: each for each in request.FILES.getlist("files")
        }
        if sent.keys() != {"safetensors", "json"}:
            raise InputError("Choose two files: the .safetensors weights, and their .json card.")
        jobs.enqueue(
            tasks.check_model,
            queue="vision",
            owner_id=request.user.pk,
            model=model,
            weights_file=files.store(sent["safetensors"].read()),
            card_file=files.store(sent["json"].read()),
        )
    return redirect("models")


def _weights_named(model: str, name: str) -> Path:
    if not (path := weights.all_weights(model).get(name)):
        raise Http404
    return path
