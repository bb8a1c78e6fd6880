"""Alerts at a desk: handing them out, digests, rules and deliveries."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from core.pages import explained, page_of
from crews import callouts, outbox, rules, selectors, services
from crews.desk.forms import RuleForm
from crews.models import Alert, Delivery, Rule


@requires(Ability.LOOK)
def alerts(request: SignedInRequest) -> HttpResponse:
    history = request.GET.get("state") == Alert.State.RESOLVED
    listed = selectors.alerts_for(request.user, resolved_too=history)
    if history:
        listed = listed.filter(selectors.STATES[Alert.State.RESOLVED]).order_by(
            "-resolved_at", "-pk"
        )
    else:
        listed = listed.order_by("due_at", "pk")
    context = {"page": page_of(listed, request), "tab": "resolved" if history else "standing"}
    return render(request, "crews/desk/alerts.html", context)


@requires(Ability.LOOK)
def alert(request: SignedInRequest, pk: int) -> HttpResponse:
    return render(request, "crews/desk/alert.html", _handling(request, _alert(request, pk)))


@require_POST
@requires(Ability.LOOK)
def act(request: SignedInRequest, pk: int) -> HttpResponse:
    found, user, given = _alert(request, pk), request.user, request.POST
    with explained(request):
        match given.get("action"):
            case "assign" if selectors.may_assign(user):
                services.assign(found, to=services.taker(given.get("to", "")), by=user)
            case "resolve":
                services.resolve(found, by=user, note=given.get("note", "").strip())
            case "acknowledge":
                services.acknowledge(found, by=user)
            case _:
                raise PermissionDenied
    return redirect("digest" if found.is_digest else "alert", pk)


@requires(Ability.SURVEY)
def digest(request: SignedInRequest, pk: int) -> HttpResponse:
    if not (found := _alert(request, pk)).is_digest:
        raise Http404
    findings = selectors.findings_of(found, request.user)
    if request.method == "POST":
        with explained(request):
            callouts.call_out(get_object_or_404(findings, pk=_posted_id(request, "defect")))
        return redirect(request.get_full_path())
    findings = findings.prefetch_related("frame__detections").order_by("-score", "pk")
    context = {"page": page_of(findings, request), "days": settings.OLD_FOOTAGE_DAYS}
    return render(request, "crews/desk/digest.html", context | _handling(request, found))


@requires(Ability.MANAGE_MODELS)
def rule_list(request: SignedInRequest) -> HttpResponse:
    listed = [(each, rules.LIMITED.get(each.quantity)) for each in rules.every()]
    context = {"rules": listed, "days": settings.OLD_FOOTAGE_DAYS, "tab": "rules"}
    return render(request, "crews/desk/rules.html", context)


@requires(Ability.MANAGE_MODELS)
def rule(request: SignedInRequest, pk: int | None = None) -> HttpResponse:
    found = Rule() if pk is None else get_object_or_404(rules.every(), pk=pk)
    if found.pk and "delete" in request.POST:
        rules.delete(found)
        messages.success(request, f"Deleted “{found}”. The alerts that it raised stay.")
        return redirect("alert-rules")
    form = RuleForm(request.POST if request.method == "POST" else None, instance=found)
    if form.is_valid():
        with explained(request):
            messages.success(request, f"Saved “{rules.save(form.instance)}”.")
            return redirect("alert-rules")
    return render(request, "crews/desk/rule.html", {"form": form, "tab": "rules"})


@requires(Ability.MANAGE_MODELS)
def deliveries(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        with explained(request):
            outbox.retry(get_object_or_404(Delivery, pk=_posted_id(request, "retry")))
        return redirect(request.get_full_path())
    listed = Delivery.objects.order_by("-pk")
    if (state := request.GET.get("state")) in Delivery.State.values:
        listed = listed.filter(state=state)
    context = {
        "page": page_of(listed, request),
        "counts": dict(Delivery.objects.values_list("state").annotate(Count("pk"))),
        "mail_host": settings.EMAIL_HOST,
        "webhook_hosts": [outbox.host_of(url) for url in settings.WEBHOOKS],
        "tab": "deliveries",
    }
    return render(request, "crews/desk/deliveries.html", context)


def _alert(request: SignedInRequest, pk: int) -> Alert:
    return get_object_or_404(selectors.alerts_for(request.user, resolved_too=True), pk=pk)


def _handling(request: SignedInRequest, found: Alert) -> dict[str, Any]:
    user = request.user
    return {
        "alert": found,
        "may_acknowledge": selectors.may_acknowledge(user, found),
        "may_resolve": selectors.may_resolve(user, found),
        "takers": selectors.takers(found) if selectors.may_assign(user) else None,
    }


def _posted_id(request: SignedInRequest, name: str) -> int:
    given = request.POST.get(name, "")
    return int(given) if given.isdecimal() and len(given) < 19 else 0
