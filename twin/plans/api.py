from django.db.models import QuerySet
from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import JobSerializer, VisibleRows
from accounts.roles import Ability
from assets.models import Mode
from core.api import valid
from core.errors import InputError
from core.tables.writing import download
from twin.models.plans import Plan, PlanLine, Project
from twin.plans import changes, exports, selectors, services
from twin.plans.rules import RulesSerializer

FILE = {(200, "application/octet-stream"): OpenApiTypes.BINARY}


class PlanSerializer(serializers.ModelSerializer):
    districts = serializers.StringRelatedField(many=True)  # type: ignore[var-annotated]
    job = JobSerializer(allow_null=True)
    approved_by = serializers.CharField(allow_null=True)

    class Meta:
        model = Plan
        exclude = ["created_by", "tables"]


class NewPlanSerializer(RulesSerializer):
    name = serializers.CharField(max_length=200, allow_blank=True, required=False)
    years = serializers.IntegerField()
    budget = serializers.DecimalField(
        15, 2, required=False, allow_null=True, help_text="for each year"
    )
    districts = serializers.ListField(
        child=serializers.CharField(), max_length=1000, required=False
    )
    mode = serializers.ChoiceField(Mode.choices, allow_blank=True, required=False)


class PlanLineSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")
    simulated = serializers.BooleanField(source="segment.simulated")

    class Meta:
        model = PlanLine
        exclude = ["id", "plan"]


class ProjectSerializer(serializers.ModelSerializer):
    class Meta:
        model = Project
        exclude = ["id", "plan", "segment"]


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

    def destroy(self, request: Request, pk: str) -> Response:
        """Only a draft."""
        services.discard(self.get_object())
        return Response(status=204)

    @extend_schema(request=NewPlanSerializer(partial=True), responses={202: PlanSerializer})
    @action(detail=True, methods=["post"])
    def again(self, request: Request, pk: str) -> Response:
        """A new plan that asks the same, but for the fields given."""
        earlier, given = self.get_object(), NewPlanSerializer(data=request.data)
        given.fields["years"].required = False
        given.is_valid(raise_exception=True)
        asked = {
            name: value for name, value in given.validated_data.items() if name in request.data
        }
        return Response(
            PlanSerializer(services.plan_again(earlier, asked, by=self.user)).data, status=202
        )

    @extend_schema(request=None, responses={202: PlanSerializer(many=True)})
    @action(detail=True, methods=["post"], pagination_class=None)
    def scenarios(self, request: Request, pk: str) -> Response:
        """This plan as current funding, then: unconstrained, hold condition, and gain 5 points."""
        plans = services.add_scenarios(self.get_object(), by=self.user)
        return Response(PlanSerializer(plans, many=True).data, status=202)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def approve(self, request: Request, pk: str) -> Response:
        return Response(PlanSerializer(services.approve(self.get_object(), by=self.user)).data)

    @extend_schema(responses=PlanLineSerializer(many=True))
    @action(detail=True)
    def lines(self, request: Request, pk: str) -> Response:
        lines = selectors.lines_for(self.user, self._made()).select_related("segment")
        return self.get_paginated_response(
            PlanLineSerializer(self.paginate_queryset(lines), many=True).data
        )

    @extend_schema(responses=ProjectSerializer(many=True))
    @action(detail=True)
    def projects(self, request: Request, pk: str) -> Response:
        page = self.paginate_queryset(selectors.projects_for(self.user, self._made()))
        return self.get_paginated_response(ProjectSerializer(page, many=True).data)

    @extend_schema(parameters=[OpenApiParameter("since", int)], responses=OpenApiTypes.OBJECT)
    @action(detail=True)
    def changes(self, request: Request, pk: str) -> Response:
        """Since the plan that this one follows, or another."""
        plan, since = self._made(), request.query_params.get("since")
        number = serializers.IntegerField().run_validation(since) if since else plan.follows_id
        if number is None:
            raise InputError("This plan follows no other. Name one with ?since=.")
        before = get_object_or_404(self.rows(), pk=number, outcome__isnull=False)
        work = changes.changed_work(self.user, before, plan).drop(columns="segment_id")
        inputs = changes.changed_inputs(before, plan)
        return Response(
            {
                "since": before.pk,
                "inputs": [
                    {"what": what, "before": old, "after": new} for what, old, new in inputs
                ],
                "work": work.astype(object).where(work.notna(), None).to_dict("records"),
            }
        )

    @extend_schema(responses=FILE)
    @action(detail=True, url_path=r"schedule\.(?P<extension>csv|xlsx|gpkg|geojson|pdf)")
    def schedule(self, request: Request, pk: str, extension: str) -> FileResponse:
        """The PDF is the whole report."""
        return exports.download(self._made(), extension, self.user)

    @extend_schema(responses=FILE)
    @action(detail=True, url_path=r"to-survey\.(?P<extension>csv|xlsx)")
    def to_survey(self, request: Request, pk: str, extension: str) -> FileResponse:
        return download(selectors.survey_table(self._made()), f"to-survey-{pk}.{extension}")

    def _made(self) -> Plan:
        if (plan := self.get_object()).outcome is None:
            raise InputError("This plan has not been made yet.")
        return plan
