from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import VisibleRows
from accounts.roles import Ability
from crews import selectors, services
from crews.models import Alert
from detection.api.defects import DefectSerializer


class AlertSerializer(serializers.ModelSerializer):
    title = serializers.CharField()
    defect = DefectSerializer(allow_null=True)
    segment_id = serializers.IntegerField(source="segment.pk", allow_null=True)
    chainage = serializers.CharField()
    acknowledged_by = serializers.CharField(allow_null=True)

    class Meta:
        model = Alert
        fields = [
            "id",
            "title",
            "defect",
            "segment_id",
            "chainage",
            "to_check",
            "due_at",
            "escalated_at",
            "acknowledged_by",
            "acknowledged_at",
            "created_at",
        ]


class AlertFilter(filters.FilterSet):
    open = filters.BooleanFilter("acknowledged_at", "isnull")


class AlertViewSet(VisibleRows):
    """Severe findings and alarms, each with a deadline."""

    serializer_class = AlertSerializer
    filterset_class = AlertFilter

    @property
    def writing_takes(self) -> Ability:
        return selectors.answering_takes(self.kwargs.get("pk", 0))

    def rows(self) -> QuerySet[Alert]:
        return selectors.alerts_for(self.user)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def acknowledge(self, request: Request, pk: str) -> Response:
        return Response(AlertSerializer(services.acknowledge(self.get_object(), by=self.user)).data)
