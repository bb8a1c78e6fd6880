import base64

import numpy as np
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.gzip import gzip_page

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets import tiles
from assets.models import Segment
from assets.network import Network, load_network
from assets.registry import Painting, registered

DEEPEST_ZOOM = 20


@requires(Ability.LOOK)
def map_page(request: SignedInRequest) -> HttpResponse:
    ordered = sorted(registered().layers.items(), key=lambda each: each[1].order)
    layers = {name: layer.label for name, layer in ordered}
    return render(request, "assets/map.html", {"layers": layers})


@requires(Ability.LOOK)
@gzip_page
def layer_values(request: SignedInRequest, name: str, stop: int) -> HttpResponse:
    if not (layer := registered().layers.get(name)):
        raise Http404
    network = load_network(request.user.district_ids)
    return painted(network, layer.paint(request.user, network, stop))


def painted(network: Network, painting: Painting) -> HttpResponse:
    """One byte per segment, in the slots that the tiles of the same version refer to."""
    km = np.bincount(painting.values, network.lengths_m / 1000, minlength=len(painting.legend))
    return JsonResponse(
        {
            "version": network.version,
            "bounds": network.bounds,
            "modes": np.unique(network.modes).tolist(),
            "values": base64.b64encode(painting.values.astype(np.uint8).tobytes()).decode(),
            "legend": [
                {
                    "label": label,
                    "colour": colour,
                    "km": round(float(length), 1) if length else None,
                }
                for (label, colour), length in zip(painting.legend, km, strict=True)
            ],
            "stops": painting.stops,
            "figures": [("Network", f"{km.sum():,.1f} km"), *painting.figures],
            "note": painting.note,
        }
    )


@requires(Ability.LOOK)
@gzip_page
def tile(request: SignedInRequest, version: str, zoom: int, x: int, y: int) -> HttpResponse:
    network = load_network(request.user.district_ids)
    if version != network.version or zoom > DEEPEST_ZOOM or max(x, y) >= 2**zoom:
        raise Http404
    headers = {"Cache-Control": "private, max-age=604800, immutable"}
    content = tiles.tile(network, zoom, x, y)
    return HttpResponse(content, content_type="application/octet-stream", headers=headers)


@requires(Ability.LOOK)
def segment_page(request: SignedInRequest, pk: int) -> HttpResponse:
    segment = get_object_or_404(Segment.objects.visible_to(request.user), pk=pk)
    sections = sorted(registered().sections, key=lambda section: section.order)
    context = {"segment": segment, "sections": [section.template for section in sections]}
    for section in sections:
        context |= section.context(request.user, segment)
    is_panel = "panel" in request.GET
    return render(request, "assets/_segment.html" if is_panel else "assets/segment.html", context)
