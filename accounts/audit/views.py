from django.db.models import QuerySet
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from rest_framework import serializers

from accounts.api import VisibleRows
from accounts.audit.reading import COLUMNS, AuditFilter, audit_table
from accounts.guards import SignedInRequest, requires
from accounts.models import AuditEntry
from accounts.roles import Ability
from core.pages import explained, page_of
from core.tables.writing import download


@require_safe
@requires(Ability.MANAGE_USERS)
def trail(request: SignedInRequest) -> HttpResponse:
    chosen = AuditFilter(request.GET, AuditEntry.objects.order_by("-pk"))
    context = {"form": chosen.form, "page": page_of(chosen.qs, request)}
    return render(request, "accounts/audit.html", context)


@require_safe
@requires(Ability.MANAGE_USERS)
def export(request: SignedInRequest, extension: str) -> HttpResponseBase:
    with explained(request):
        return download(audit_table(AuditFilter(request.GET).qs), f"audit.{extension}")
    return redirect("audit")


class AuditEntrySerializer(serializers.ModelSerializer):
    kind = serializers.CharField()
    outcome = serializers.CharField()

    class Meta:
        model = AuditEntry
        fields = COLUMNS


class AuditViewSet(VisibleRows):
    """Who changed or exported what, oldest first."""

    serializer_class = AuditEntrySerializer
    filterset_class = AuditFilter
    reading_takes = Ability.MANAGE_USERS

    def rows(self) -> QuerySet[AuditEntry]:
        return AuditEntry.objects.all()
