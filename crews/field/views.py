import hashlib
import json
from pathlib import Path

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.models import Mode, Segment
from crews.field import phones

STATIC = Path(settings.STATICFILES_DIRS[0])
SHARED_FILES = ("site.css", "dom.js", "icon.svg")


@never_cache
@requires(Ability.LOOK)
def field(request: SignedInRequest) -> HttpResponse:
    has_track = Segment.objects.filter(mode=Mode.RAIL).any_for(request.user)
    response = render(request, "crews/field.html", {"has_track": has_track})
    phones.unlock(request, response)
    return response


@requires(Ability.LOOK)
def shell(request: SignedInRequest) -> HttpResponse:
    """The page that a phone keeps for when it has no signal. It is the same for everyone."""
    return HttpResponse(render_to_string("crews/field_offline.html"))


@never_cache
@requires(Ability.LOOK)
def worker(request: SignedInRequest) -> HttpResponse:
    """It changes whenever a file that it keeps does, which is what makes phones fetch them."""
    paths = [*(STATIC / name for name in SHARED_FILES), *sorted(STATIC.glob("field/*"))]
    content = [*map(Path.read_bytes, paths), render_to_string("crews/field_offline.html").encode()]
    kept = {
        "version": hashlib.sha256(b"".join(content)).hexdigest()[:16],
        "page": reverse("field"),
        "shell": reverse("field-shell"),
        "files": [static(path.relative_to(STATIC).as_posix()) for path in paths],
    }
    script = f"const KEPT = {json.dumps(kept)};\n{(STATIC / 'field/worker.js').read_text()}"
    return HttpResponse(script, content_type="text/javascript")
