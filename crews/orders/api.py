from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from accounts.api import VisibleRows
from accounts.roles import Ability
from core.api import IdFilter, valid
from crews.models.orders import WorkOrder
from crews.orders import closing, selectors, services, shapes
from detection import snapshots


class WorkOrderSerializer(serializers.ModelSerializer):
    segments = serializers.SlugRelatedField("code", many=True, read_only=True)  # type: ignore[var-annotated]
    segment_id = serializers.IntegerField()
    chainage = serializers.CharField()
    assigned_to = serializers.CharField(allow_null=True)
    closed_by = serializers.CharField(allow_null=True)
    photo = serializers.SerializerMethodField()
    simulated = serializers.BooleanField(source="segment.simulated")

    class Meta:
        model = WorkOrder
        exclude = ["segment", "created_by", "works", "repaired"]

    def get_photo(self, order: WorkOrder) -> str | None:
        return reverse("api-work-orders-photo", [order.pk]) if order.photo else None


class WorkOrderFilter(filters.FilterSet):
    state = filters.ChoiceFilter(choices=WorkOrder.State.choices)
    plan = IdFilter("plan")
    alert = IdFilter("alert")
    defect = IdFilter("defects")
    assigned_to = filters.CharFilter("assigned_to__username")
    unassigned = filters.BooleanFilter("assigned_to", "isnull")
    due_by = filters.DateFilter("due", "lte")
    q = filters.CharFilter("title", "icontains")


class WorkOrderViewSet(VisibleRows):
    """Work to be done, from alerts, defects and approved plans."""

    serializer_class = WorkOrderSerializer
    filterset_class = WorkOrderFilter

    @property
    def writing_takes(self) -> Ability:
        open_to_crews = self.detail and self.action not in ("cancel", "reopen")
        return selectors.working_takes(self.request.user) if open_to_crews else Ability.PLAN

    def rows(self) -> QuerySet[WorkOrder]:
        return selectors.orders_for(self.user)

    @extend_schema(request=shapes.NewOrderSerializer, responses={201: WorkOrderSerializer})
    def create(self, request: Request) -> Response:
        """Order work for one of `alert`, `defect` and `segment_id`."""
        given = shapes.with_source(valid(shapes.NewOrderSerializer, request), self.user)
        return self._shown(services.create_order(by=self.user, **given), status=201)

    @extend_schema(request=shapes.ChangeSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Assign or reschedule it. A crew can only assign, and only its own or nobody's."""
        order, changes = self.get_object(), valid(shapes.ChangeSerializer, request)
        return self._shown(services.change_order(order, by=self.user, **changes))

    @extend_schema(request=shapes.ClosingSerializer)
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: str) -> Response:
        """Record the work, which closes its defects and alerts and updates the forecast."""
        order, done = self.get_object(), closing.Done(**valid(shapes.ClosingSerializer, request))
        return self._shown(closing.close_order(order, done, by=self.user))

    @extend_schema(request=shapes.CancellingSerializer)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        order, why = self.get_object(), valid(shapes.CancellingSerializer, request)
        return self._shown(services.cancel_order(order, by=self.user, **why))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def reopen(self, request: Request, pk: str) -> Response:
        """Take back a cancellation, or a closing with all that it recorded."""
        return self._shown(closing.reopen_order(self.get_object()))

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    @action(detail=True)
    def photo(self, request: Request, pk: str) -> HttpResponse:
        """The crew's photo of the finished work, with faces blurred."""
        if not (file := self.get_object().photo):
            raise Http404
        return snapshots.response(file)

    def _shown(self, order: WorkOrder, status: int = 200) -> Response:
        return Response(WorkOrderSerializer(self.rows().get(pk=order.pk)).data, status=status)
