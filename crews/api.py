from copy import copy
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import VisibleRows
from accounts.models import User
from accounts.roles import Ability
from core.api import valid
from crews import callouts, outbox, rules, selectors, services
from crews.models import Alert, Delivery, Rule
from detection.api.defects import DefectSerializer
from detection.classes import DEFECT_CLASSES


class AlertSerializer(serializers.ModelSerializer):
    title = serializers.CharField()
    state = serializers.ChoiceField(Alert.State.choices)
    defect = DefectSerializer(allow_null=True)
    segment_id = serializers.IntegerField(source="segment.pk", allow_null=True)
    chainage = serializers.CharField()
    district = serializers.CharField(allow_null=True)
    digest = serializers.BooleanField(source="is_digest")
    simulated = serializers.BooleanField()
    rule = serializers.CharField(allow_null=True)
    acknowledged_by = serializers.CharField(allow_null=True)
    assigned_to = serializers.CharField(allow_null=True)
    resolved_by = serializers.CharField(allow_null=True)

    class Meta:
        model = Alert
        exclude = ["key", "headline", "alarm_segment", "alarm_offset_m", "withdrawn", "findings"]


class AssignmentSerializer(serializers.Serializer):
    to = serializers.CharField(max_length=150, help_text="A user's name.")


class ResolutionSerializer(serializers.Serializer):
    note = serializers.CharField(max_length=services.LONGEST_NOTE, default="", allow_blank=True)


class CallOutSerializer(serializers.Serializer):
    defect = serializers.IntegerField(min_value=1, max_value=10**18)


class AlertFilter(filters.FilterSet):
    open = filters.BooleanFilter("acknowledged_at", "isnull")
    state = filters.ChoiceFilter(choices=Alert.State.choices, method="in_state")
    mine = filters.BooleanFilter(method="held")

    def in_state(self, alerts: QuerySet[Alert], name: str, state: str) -> QuerySet[Alert]:
        return alerts.filter(selectors.STATES[state])

    def held(self, alerts: QuerySet[Alert], name: str, mine: bool) -> QuerySet[Alert]:
        return (alerts.filter if mine else alerts.exclude)(selectors.held_by(self.request.user))


class AlertViewSet(VisibleRows):
    """Severe findings and alarms, each with a deadline. `state=resolved` lists the history."""

    serializer_class = AlertSerializer
    filterset_class = AlertFilter

    @property
    def reading_takes(self) -> Ability:
        return Ability.SURVEY if self.action == "findings" else Ability.LOOK

    @property
    def writing_takes(self) -> Ability:
        manages = isinstance(user := self.request.user, User) and selectors.may_assign(user)
        if self.action in ("assign", "call_out") or (self.action == "resolve" and manages):
            return Ability.SURVEY
        return selectors.answering_takes(self.kwargs.get("pk", 0))

    def rows(self) -> QuerySet[Alert]:
        history = self.detail or self.request.query_params.get("state") == Alert.State.RESOLVED
        return selectors.alerts_for(self.user, resolved_too=history)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def acknowledge(self, request: Request, pk: str) -> Response:
        return Response(AlertSerializer(services.acknowledge(self.get_object(), by=self.user)).data)

    @extend_schema(request=AssignmentSerializer)
    @action(detail=True, methods=["post"])
    def assign(self, request: Request, pk: str) -> Response:
        alert, to = self.get_object(), services.taker(valid(AssignmentSerializer, request)["to"])
        return Response(AlertSerializer(services.assign(alert, to=to, by=self.user)).data)

    @extend_schema(request=ResolutionSerializer)
    @action(detail=True, methods=["post"])
    def resolve(self, request: Request, pk: str) -> Response:
        alert, said = self.get_object(), valid(ResolutionSerializer, request)
        return Response(AlertSerializer(services.resolve(alert, by=self.user, **said)).data)

    @extend_schema(responses=DefectSerializer(many=True))
    @action(detail=True, filterset_class=None)
    def findings(self, request: Request, pk: str) -> Response:
        """What a digest lists."""
        page = self.paginate_queryset(selectors.findings_of(self.get_object(), self.user))
        return self.get_paginated_response(DefectSerializer(page, many=True).data)

    @extend_schema(request=CallOutSerializer)
    @action(detail=True, methods=["post"], url_path="call-out")
    def call_out(self, request: Request, pk: str) -> Response:
        """Give one of a digest's findings an alert of its own."""
        findings = selectors.findings_of(self.get_object(), self.user)
        defect = get_object_or_404(findings, pk=valid(CallOutSerializer, request)["defect"])
        return Response(AlertSerializer(callouts.call_out(defect)).data)


class AlertRuleSerializer(serializers.ModelSerializer):
    kind = serializers.ChoiceField(list(DEFECT_CLASSES), allow_blank=True, required=False)
    quantity = serializers.ChoiceField(list(rules.LIMITED), allow_blank=True, required=False)

    class Meta:
        model = Rule
        fields = "__all__"

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        self._changed(given).clean()
        return given

    def save(self, **more: Any) -> Rule:
        self.instance = rules.save(self._changed(self.validated_data))
        return self.instance

    def _changed(self, given: dict[str, Any]) -> Rule:
        rule = copy(self.instance) or Rule()
        for name, value in given.items():
            setattr(rule, name, value)
        return rule


class AlertRuleViewSet(
    mixins.CreateModelMixin, mixins.UpdateModelMixin, mixins.DestroyModelMixin, VisibleRows
):
    """What calls a crew out, and how soon. Limits are in metric units."""

    serializer_class = AlertRuleSerializer
    reading_takes = writing_takes = Ability.MANAGE_MODELS

    def rows(self) -> QuerySet[Rule]:
        return rules.every()

    def perform_destroy(self, instance: Rule) -> None:
        rules.delete(instance)


class DeliverySerializer(serializers.ModelSerializer):
    class Meta:
        model = Delivery
        exclude = ["webhook", "user"]


class DeliveryViewSet(VisibleRows):
    """E-mail and webhook calls: sent, waiting and failed."""

    serializer_class = DeliverySerializer
    filterset_fields = ["state"]
    reading_takes = writing_takes = Ability.MANAGE_MODELS

    def rows(self) -> QuerySet[Delivery]:
        return Delivery.objects.all()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        return Response(DeliverySerializer(outbox.retry(self.get_object())).data)
