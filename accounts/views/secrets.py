from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers


def shown_once(
    request: HttpRequest, done: str, label: str, secret: str, *, back: str
) -> HttpResponse:
    """Not as a message, which would pass through a cookie and into the audit trail."""
    request.audit_summary = done  # type: ignore[attr-defined]
    context = {"done": done, "label": label, "secret": secret, "back": back}
    response = render(request, "accounts/secret.html", context)
    add_never_cache_headers(response)
    return response
