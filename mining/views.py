"""The Analysis page, and the deduct curves."""

import base64
from itertools import zip_longest

import numpy as np
from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.atlas import load_atlas
from assets.models import Segment
from core.errors import InputError
from core.formatting import words
from core.pages import explained
from core.tables.writing import MAP_DRIVERS
from mining import charts, colours, panels, selectors, services
from mining.analysis import queries, totals
from mining.analysis.scope import scopes
from mining.spatial.condition import CURVES

SPARE_POINTS = 1


@requires(Ability.LOOK)
def analysis(request: SignedInRequest) -> HttpResponse:
    offered = {
        scope.mode: {name: scope.attribute(name).label for name in scope.recorded()}
        for scope in scopes(Segment.objects.visible_to(request.user))
    }
    context = {"offered": offered, "usual": queries.Query(), "widths": totals.HEXAGON_WIDTHS_M}
    return render(request, "mining/analysis.html", context | {"analyses": list(panels.PANELS)})


@requires(Ability.LOOK)
@gzip_page
def results(request: SignedInRequest, name: str) -> HttpResponse:
    """The panel, and one byte per segment for the map's tiles."""
    if name not in panels.PANELS:
        raise Http404
    try:
        query = queries.Query.checked(request.GET.dict())
        scope = scopes(Segment.objects.visible_to(request.user), query.mode)[0]
        panel = panels.PANELS[name](scope, query, request.GET.get("route", ""))
    except InputError as error:
        return JsonResponse({"detail": str(error)}, status=400)
    network = load_atlas(request.user.district_ids)
    painting = colours.painted(network, {scope: panel.colouring})
    context = panel.context | {
        "analysis": name,
        "query": query,
        "asked": request.GET.urlencode(),
        "attribute": scope.attribute(query.attribute),
        "whole": queries.records(totals.totals(scope, query.attribute, "network")),
        "formats": [".csv", ".xlsx", *(() if name in queries.UNMAPPED else MAP_DRIVERS)],
    }
    return JsonResponse(
        {
            "html": render_to_string("mining/_results.html", context),
            "version": network.version,
            "bounds": network.bounds,
            "values": base64.b64encode(painting.values.astype(np.uint8).tobytes()).decode(),
            "legend": painting.legend,
            "hexagons": panel.hexagons,
        }
    )


@requires(Ability.LOOK)
def curves(request: SignedInRequest) -> HttpResponse:
    shown = [
        {
            "kind": kind,
            "curve": curve,
            "chart": charts.curve(curve),
            "points": [
                *zip(curve.densities, curve.deducts, strict=True),
                *[("", "")] * SPARE_POINTS * request.user.may(Ability.IMPORT),
            ],
            "is_own": curve is not CURVES[kind],
        }
        for kind, curve in selectors.curves().items()
    ]
    return render(request, "mining/curves.html", {"curves": shown})


@require_POST
@requires(Ability.IMPORT)
def save_curve(request: SignedInRequest, kind: str) -> HttpResponse:
    if kind not in CURVES:
        raise Http404
    typed = zip_longest(*map(request.POST.getlist, ("density", "deduct")), fillvalue="")
    with explained(request):
        if "reset" in request.POST:
            services.reset_curve(kind)
        else:
            try:
                points = np.array([pair for pair in typed if any(pair)], float).reshape(-1, 2)
            except ValueError:
                raise InputError("Each point needs a density and a deduct, as numbers.") from None
            services.set_curve(kind, *points.T.tolist())
        messages.success(request, f"Saved {words(kind)}. Estimates and forecasts will follow.")
    return redirect("curves")
