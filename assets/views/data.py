"""The Data pages: the import wizard, rating scales and exports."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets import selectors, services
from assets.imports import features, kinds, locating
from assets.measures import all_measures
from assets.models import Import, Mode
from assets.registry import registered
from core import units
from core.errors import InputError
from core.pages import explained, page_of
from core.tables.writing import MAP_DRIVERS

TYPED_OPTIONS = (
    "mode",
    "crs",
    "layer",
    "prefix",
    "missing",
    "date",
    "start",
    "dates",
    "segment",
    "encoding",
)
REJECTIONS_SHOWN = 100


@requires(Ability.LOOK)
def data_page(request: SignedInRequest) -> HttpResponse:
    imports = Import.objects.select_related("created_by", "job").defer("preview", "summary")
    context = {
        "kinds": Import.Kind.choices,
        "page": page_of(imports.order_by("-pk"), request),
        "largest_mb": settings.LARGEST_UPLOAD_BYTES // 2**20,
        "exports": [
            (name, export.label, [".csv", ".xlsx", *(MAP_DRIVERS if export.bounds else ())])
            for name, export in registered().exports.items()
        ],
    }
    return render(request, "assets/data.html", context)


@require_POST
@requires(Ability.IMPORT)
def upload(request: SignedInRequest) -> HttpResponse:
    with explained(request):
        file, kind = request.FILES.get("file"), request.POST.get("kind", "")
        if not file or kind not in Import.Kind.values:
            raise InputError("Choose a file, and say what it holds.")
        record = services.start_import(kind, str(file.name), file.read(), None, by=request.user)
        return redirect("import", record.pk)
    return redirect("data")


@requires(Ability.IMPORT)
def wizard(request: SignedInRequest, pk: int) -> HttpResponse:
    record = get_object_or_404(Import.objects.select_related("job"), pk=pk)
    if request.method == "POST":
        with explained(request):
            match request.POST.get("do"):
                case "apply":
                    services.apply_import(record, by=request.user)
                case "undo":
                    services.undo_import(record)
                case "discard":
                    services.discard_import(record)
                    return redirect("data")
                case _:
                    services.check_import(record, _options(request.POST), by=request.user)
        return redirect("import", pk)

    options, measures = record.options or {}, all_measures()
    hidden = features.EXPORTED | locating.EXPORTED
    mapping = [
        {
            "name": name,
            "label": measures[name].label if name in measures else name,
            "column": options.get("columns", {}).get(name, ""),
            "unit": options.get("units", {}).get(name, ""),
            "units": list(units.alternatives(field.unit)),
            "stored": "" if name in ("from", "to") else field.unit,
        }
        for name, field in kinds.fields(record.kind).items()
        if name not in hidden
    ]
    context = {
        "record": record,
        "options": options,
        "mapping": sorted(mapping, key=lambda row: not row["column"]),
        "rejected": record.summary.get("rejected", [])[:REJECTIONS_SHOWN],
        "can_undo": record == selectors.latest_import(),
    }
    return render(request, "assets/import.html", context)


def _options(form: QueryDict) -> dict[str, Any]:
    def named(prefix: str) -> dict[str, Any]:
        return {key.removeprefix(prefix): form[key] for key in form if key.startswith(prefix)}

    options: dict[str, Any] = {name: form[name] for name in TYPED_OPTIONS if form.get(name)}
    options |= {"split": form["split"]} if form.get("split") else {}
    options |= {"keep_zeros": True} if form.get("keep_zeros") else {}
    if columns := named("column."):
        options |= {"columns": columns, "units": {k: v for k, v in named("unit.").items() if v}}
    return options


class ScaleForm(forms.Form):
    name = forms.CharField()
    mode = forms.ChoiceField(choices=Mode.choices, required=False)
    best = forms.FloatField()
    degraded = forms.FloatField(required=False)
    failed = forms.FloatField(required=False)
    worst = forms.FloatField()
    words = forms.CharField(required=False, max_length=5000)


@requires(Ability.IMPORT)
def scales(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        with explained(request):
            if not (form := ScaleForm(request.POST)).is_valid():
                raise InputError(
                    "A scale needs a name, and numbers for its best and worst readings."
                )
            given = form.cleaned_data
            name, mode, words = (given.pop(key) for key in ("name", "mode", "words"))
            scale = services.set_scale(name, given, filter(str.strip, words.split(",")), mode)
            messages.success(request, f"Saved {scale.name}.")
        return redirect("scales")
    return render(request, "assets/scales.html", {"measures": all_measures()})
