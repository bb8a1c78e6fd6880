from django.db.models import QuerySet
from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import JobSerializer, VisibleRows
from accounts.roles import Ability
from core.api import valid
from core.errors import InputError
from core.tables.writing import download
from twin.models.plans import Plan, PlanLine
from twin.plans import selectors, services


class PlanSerializer(serializers.ModelSerializer):
    districts = serializers.StringRelatedField(many=True)  # type: ignore[var-annotated]
    job = JobSerializer(allow_null=True)

    class Meta:
        model = Plan
        exclude = ["created_by"]


class NewPlanSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=200, allow_blank=True, default="")
    years = serializers.IntegerField()
    budget = serializers.DecimalField(15, 2, help_text="for each year")


class PlanLineSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")
    simulated = serializers.BooleanField(source="segment.simulated")

    class Meta:
        model = PlanLine
        exclude = ["id", "plan"]


class PlanViewSet(VisibleRows):
    """Budgeted schedules. `outcome` is empty until the plan's job is done."""

    serializer_class = PlanSerializer
    writing_takes = Ability.PLAN

    def rows(self) -> QuerySet[Plan]:
        return selectors.plans_for(self.user)

    @extend_schema(request=NewPlanSerializer, responses={202: PlanSerializer})
    def create(self, request: Request) -> Response:
        plan = services.start_plan(**valid(NewPlanSerializer, request), by=self.user)
        return Response(PlanSerializer(plan).data, status=202)

    @extend_schema(responses=PlanLineSerializer(many=True))
    @action(detail=True)
    def lines(self, request: Request, pk: str) -> Response:
        page = self.paginate_queryset(self._lines().select_related("segment"))
        return self.get_paginated_response(PlanLineSerializer(page, many=True).data)

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(detail=True, url_path=r"schedule\.(?P<extension>csv|xlsx)")
    def schedule(self, request: Request, pk: str, extension: str) -> FileResponse:
        return download(selectors.plan_table(self._lines()), f"plan-{pk}.{extension}")

    def _lines(self) -> QuerySet[PlanLine]:
        if (plan := self.get_object()).outcome is None:
            raise InputError("This plan has not been made yet.")
        return selectors.lines_for(self.user, plan)
