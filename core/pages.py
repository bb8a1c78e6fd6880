"""What pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from core.errors import InputError
from core.paging import FEW, count_up_to

ROWS_PER_PAGE = 50


@contextmanager
def explained(request: HttpRequest) -> Iterator[None]:
    """Turn bad input in the block into a message on the next page."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))


def page_of(rows: Any, request: HttpRequest) -> Page:
    """Rows are counted only so far past the page, and `paginator.goes_on` if there are more."""
    asked = request.GET.get("page", "")
    number = max(int(asked), 1) if asked.isdecimal() and len(asked) < 10 else 1
    paginator: Any = Paginator(rows, ROWS_PER_PAGE)
    if isinstance(rows, QuerySet):
        most = (number - 1) * ROWS_PER_PAGE + FEW
        found = count_up_to(rows, most + 1)
        paginator.count, paginator.goes_on = min(found, most), found > most
    return paginator.get_page(number)
