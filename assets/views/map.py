import base64
import zlib
from itertools import groupby
from typing import Any

import numpy as np
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.cache import patch_vary_headers

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets import tiles
from assets.atlas import FACETS, Atlas, load_atlas
from assets.models import Segment
from assets.registry import Painting, registered
from assets.viewing import View, figures_of, legend_of, number_in
from core.errors import InputError


@requires(Ability.LOOK)
def map_page(request: SignedInRequest) -> HttpResponse:
    ordered = sorted(registered().layers.items(), key=lambda each: each[1].order)
    groups = {name: dict(own) for name, own in groupby(ordered, lambda each: each[1].group)}
    context = {"groups": groups, "opens_on": ordered[0][0], "facets": list(FACETS)}
    return render(request, "assets/map.html", context)


@requires(Ability.LOOK)
def layer_values(request: SignedInRequest, name: str, stop: int) -> HttpResponse:
    view = _view(request, name, stop)
    choices = {name: facet.choices.tolist() for name, facet in view.atlas.facets.items()}
    more = {"modes": view.atlas.modes, "choices": choices, "values": _text(view.shades)}
    return _packed(request, JsonResponse(_key(view.atlas, view.painting) | more), zlib.Z_RLE)


def painted(atlas: Atlas, painting: Painting) -> HttpResponse:
    """One byte per segment, in the slots that the tiles of the same version refer to."""
    return JsonResponse(_key(atlas, painting) | {"values": _text(painting.values)})


@requires(Ability.LOOK)
def in_view(request: SignedInRequest, name: str, stop: int) -> HttpResponse:
    """The figures for what is in view, and its marks and table if they are asked for."""
    view = _view(request, name, stop)
    try:
        answer = view.summary()
        if marks := registered().marks.get(request.GET.get("marks", "")):
            answer["marks"] = view.marks(marks())
        if "page" in request.GET:
            answer["table"] = view.table(request.user)
    except InputError as error:
        return JsonResponse({"detail": str(error)}, status=400)
    return JsonResponse(answer)


@requires(Ability.LOOK)
def tile(request: SignedInRequest, version: str, zoom: int, x: int, y: int) -> HttpResponse:
    atlas = load_atlas(request.user.district_ids)
    if version != atlas.version or zoom > tiles.DEEPEST_ZOOM or max(x, y) >= 2**zoom:
        raise Http404
    headers = {"Cache-Control": "private, max-age=604800, immutable"}
    content = tiles.tile(atlas, zoom, x, y, every="every" in request.GET)
    response = HttpResponse(content, content_type="application/octet-stream", headers=headers)
    return _packed(request, response, zlib.Z_DEFAULT_STRATEGY)


@requires(Ability.LOOK)
def segment_page(request: SignedInRequest, pk: int) -> HttpResponse:
    segment = get_object_or_404(Segment.objects.visible_to(request.user), pk=pk)
    sections = sorted(registered().sections, key=lambda section: section.order)
    context = {"segment": segment, "sections": [section.template for section in sections]}
    for section in sections:
        asked = {name: number_in(request.GET, name) for name in section.asks}
        context |= section.context(request.user, segment, **asked)
    context["outline"] = segment.geometry and segment.geometry.__geo_interface__
    is_panel = "panel" in request.GET
    return render(request, "assets/_segment.html" if is_panel else "assets/segment.html", context)


def _view(request: SignedInRequest, name: str, stop: int) -> View:
    if not (layer := registered().layers.get(name)):
        raise Http404
    return View.of(request.user, load_atlas(request.user.district_ids), layer, stop, request.GET)


def _key(atlas: Atlas, painting: Painting) -> dict[str, Any]:
    return {
        "version": atlas.version,
        "bounds": atlas.bounds,
        "legend": legend_of(painting, atlas.lengths_m),
        "stops": painting.stops,
        "figures": figures_of(painting, atlas.lengths_m),
        "note": painting.note,
    }


def _text(values: np.ndarray) -> str:
    return base64.b64encode(values.astype(np.uint8).tobytes()).decode()


def _packed(request: HttpRequest, response: HttpResponse, strategy: int) -> HttpResponse:
    """Django's own gzip takes several times as long over a large network as the work itself."""
    patch_vary_headers(response, ["Accept-Encoding"])
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        packer = zlib.compressobj(1, wbits=31, strategy=strategy)
        response.content = packer.compress(response.content) + packer.flush()
        response["Content-Encoding"] = "gzip"
    return response
