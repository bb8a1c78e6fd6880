"""Photos that people take on the spot. They are kept small, upright and without metadata."""

import io

from django.http import Http404, HttpResponse
from PIL import Image

from core import files
from core.errors import InputError
from detection.footage import photos
from detection.showing import SHOWN_PX, with_faces_blurred

LARGEST_BYTES = 20 * 2**20
MOST_PIXELS = 60_000_000
LEAST_SIDE_PX = 32


def prepared(content: bytes) -> bytes:
    """The JPEG to keep. It takes a moment, so it comes before the transaction."""
    if len(content) > LARGEST_BYTES:
        raise InputError(f"It is over the limit of {LARGEST_BYTES // 2**20} MB.")
    facts = photos.read_facts(content)
    if facts.width * facts.height > MOST_PIXELS:
        raise InputError(f"It is over the limit of {MOST_PIXELS // 10**6} megapixels.")
    picture = Image.fromarray(photos.pixels(content, SHOWN_PX * 9 // 16))
    picture.thumbnail((SHOWN_PX, SHOWN_PX))
    if min(picture.size) < LEAST_SIDE_PX:
        raise InputError("It is too small or narrow to show anything.")
    picture.save(kept := io.BytesIO(), "JPEG", quality=90)
    return kept.getvalue()


def store(photo: bytes | None) -> str:
    return files.store(photo) if photo else ""


def response(file: str) -> HttpResponse:
    try:
        content = with_faces_blurred(file)
    except InputError as error:
        raise Http404 from error
    return HttpResponse(content, content_type="image/jpeg", headers={"Cache-Control": "no-store"})
