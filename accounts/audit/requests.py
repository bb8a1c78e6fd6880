"""Records every request that writes or downloads, so that a new route needs no code to be seen."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.datastructures import MultiValueDict
from django.utils.http import parse_header_parameters
from rest_framework.permissions import SAFE_METHODS

from accounts.audit import trail
from accounts.models import AuditEntry, Token, User
from accounts.services import note_use

Kind, Outcome, Via = AuditEntry.Kind, AuditEntry.Outcome, AuditEntry.Via
Respond = Callable[[HttpRequest], HttpResponseBase]

# These come many times a second. One entry stands for an hour of them.
STREAMS = {"api-readings", "api-edge", "api-surveys-chunk", "api-surveys-photos"}
STREAM_ENTRY_LASTS = timedelta(hours=1)


def audit_requests(respond: Respond) -> Respond:
    def audited(request: HttpRequest) -> HttpResponseBase:
        with trail.tables_written() as tables:
            response = respond(request)
        if request.resolver_match and not hasattr(request, "audited"):
            _record(request, response, tables)
        return response

    return audited


def _record(request: HttpRequest, response: HttpResponseBase, tables: set[str]) -> None:
    api_request = getattr(request, "api_request", None)  # see HasAbility
    token = api_request.auth if api_request and isinstance(api_request.auth, Token) else None
    # Once the answer has gone, so that a read never waits for another's long write.
    afterwards = response._resource_closers.append  # type: ignore[attr-defined]
    if token:
        afterwards(partial(note_use, token))

    disposition, parameters = parse_header_parameters(response.get("Content-Disposition", ""))
    writes, downloads = request.method not in SAFE_METHODS, disposition == "attachment"
    if not (writes or downloads or token) or not isinstance(request.user, User):
        return
    route = request.resolver_match.view_name  # type: ignore[union-attr]
    refusal, said = _said(request, response)
    outcome = _outcome(response.status_code, refusal)
    if writes and not (api_request or downloads or tables) and response.status_code == 200:
        outcome = Outcome.UNCHANGED  # a form, shown again
    facts: dict[str, Any] = {
        "who": request.user.username,
        "token": token.name if token else "",
        "via": Via.API if api_request else Via.PAGE,
        "kind": Kind.CHANGE if writes and not downloads else Kind.EXPORT,
        "action": f"{request.method} {route}",
        "outcome": outcome,
    }
    details: dict[str, Any] = {"target": request.path, "address": trail.address_of(request)}
    if route in STREAMS and writes:
        _record_hourly(facts, details)
    elif writes or downloads:
        details |= {"summary": parameters.get("filename", said), "given": _given(request)}
        trail.record(**facts, **details, tables=" ".join(sorted(tables)))
    elif outcome == Outcome.DONE:  # a program that reads a list has exported it
        afterwards(partial(_record_hourly, facts, details))


def _record_hourly(facts: dict[str, Any], details: dict[str, Any]) -> None:
    if not AuditEntry.objects.filter(at__gt=timezone.now() - STREAM_ENTRY_LASTS, **facts).exists():
        trail.record(**facts, **details, summary="And any like it in the next hour.")


def _outcome(status: int, refusal: bool) -> str:
    if status >= 500:
        return Outcome.FAILED
    return Outcome.REFUSED if refusal or status >= 400 else Outcome.DONE


def _said(request: HttpRequest, response: HttpResponseBase) -> tuple[bool, str]:
    """What the user was told, and whether it was an error."""
    if isinstance(answer := getattr(response, "data", None), Mapping):
        return False, f"id {answer['id']}" if "id" in answer else str(answer.get("detail", ""))
    if summary := getattr(request, "audit_summary", ""):
        return False, summary
    told = getattr(messages.get_messages(request), "_queued_messages", [])
    return any(each.level >= messages.ERROR for each in told), " ".join(map(str, told))


def _given(request: HttpRequest) -> dict[str, Any]:
    """Only what the view itself parsed, since a body cannot be read twice."""
    parsed = vars(getattr(request, "api_request", request))
    given: dict[str, Any] = {}
    for part in (request.GET, *map(parsed.get, ("_post", "_files", "_data"))):
        if isinstance(part, MultiValueDict):
            given |= {name: each if len(each) != 1 else each[0] for name, each in part.lists()}
        elif isinstance(part, Mapping):
            given |= part
        elif isinstance(part, list):
            given["body"] = part
    given.pop("csrfmiddlewaretoken", None)
    return given
