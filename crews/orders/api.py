from django.db.models import QuerySet
from django_filters import rest_framework as filters
from rest_framework import serializers

from accounts.api import VisibleRows
from crews.models.orders import WorkOrder
from crews.orders.selectors import orders_for


class WorkOrderSerializer(serializers.ModelSerializer):
    segments = serializers.SlugRelatedField("code", many=True, read_only=True)  # type: ignore[var-annotated]
    simulated = serializers.BooleanField(source="segment.simulated")

    class Meta:
        model = WorkOrder
        exclude = ["segment"]


class WorkOrderFilter(filters.FilterSet):
    state = filters.ChoiceFilter(choices=WorkOrder.State.choices)
    plan = filters.NumberFilter("plan")
    due_by = filters.DateFilter("due", "lte")


class WorkOrderViewSet(VisibleRows):
    """Work to be done, from approved plans."""

    serializer_class = WorkOrderSerializer
    filterset_class = WorkOrderFilter

    def rows(self) -> QuerySet[WorkOrder]:
        return orders_for(self.user)
