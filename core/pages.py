"""What pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from core.errors import InputError

ROWS_PER_PAGE = 50


@contextmanager
def explained(request: HttpRequest) -> Iterator[None]:
    """Turn bad input in the block into a message on the next page."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))


def page_of(rows: Any, request: HttpRequest) -> Page:
    return Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
