from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse, Http404
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import VisibleRows, user_of
from accounts.roles import Ability
from assets.models import Segment
from core.api import valid
from core.tables.writing import MAP_DRIVERS, dates_as_text, download
from mining import selectors, services
from mining.analysis import queries
from mining.analysis.queries import Query, QuerySerializer
from mining.analysis.scope import scopes
from mining.models import Estimate
from mining.spatial.condition import CURVES


class WorkingSerializer(serializers.Serializer):
    kind = serializers.CharField()
    count = serializers.IntegerField()
    size = serializers.FloatField()
    correction = serializers.FloatField(help_text="for the detector's misses and false alarms")
    density = serializers.FloatField(help_text="corrected, in the unit of the class's curve")
    deduct = serializers.FloatField(help_text="on the curve")
    counted = serializers.FloatField(help_text="the part of that which was taken off")


class EstimateSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")
    simulated = serializers.BooleanField()
    unseen_deduct = serializers.FloatField()
    workings = WorkingSerializer(many=True)

    class Meta:
        model = Estimate
        exclude = ["deducts"]


class EstimateFilter(filters.FilterSet):
    segment = filters.CharFilter("segment__code")
    since = filters.DateFilter("date", "gte")
    until = filters.DateFilter("date", "lte")


class EstimateViewSet(VisibleRows):
    """Each surveyed day's estimate of a segment's condition, and how it was reached."""

    serializer_class = EstimateSerializer
    filterset_class = EstimateFilter

    def rows(self) -> QuerySet[Estimate]:
        visible = Segment.objects.listed_for(self.user)
        return selectors.said_if_simulated(selectors.estimates_on(visible)).select_related(
            "segment"
        )


class CurveSerializer(serializers.Serializer):
    kind = serializers.CharField(read_only=True)
    unit = serializers.CharField(read_only=True)
    densities = serializers.ListField(child=serializers.FloatField())
    deducts = serializers.ListField(child=serializers.FloatField())


def _curve(kind: str) -> dict[str, Any]:
    if kind not in CURVES:
        raise Http404
    curve = selectors.curves()[kind]
    return {"kind": kind, "unit": curve.unit, **vars(curve)}


class CurvesView(APIView):
    @extend_schema(responses=CurveSerializer(many=True), operation_id="deduct_curves_list")
    def get(self, request: Request) -> Response:
        """The points that each class of defect takes off an estimate, by its density."""
        return Response(CurveSerializer(map(_curve, CURVES), many=True).data)


class CurveView(APIView):
    serializer_class = CurveSerializer
    writing_takes = Ability.IMPORT

    def get(self, request: Request, kind: str) -> Response:
        return Response(CurveSerializer(_curve(kind)).data)

    def put(self, request: Request, kind: str) -> Response:
        """Replace the curve. The segments that it touches are scored again."""
        services.set_curve(_curve(kind)["kind"], **valid(CurveSerializer, request))
        return self.get(request, kind)

    def delete(self, request: Request, kind: str) -> Response:
        """Go back to the starting curve."""
        services.reset_curve(_curve(kind)["kind"])
        return Response(status=204)


class AttributeSerializer(serializers.Serializer):
    mode = serializers.CharField()
    attribute = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    unit = serializers.CharField()


class AttributesView(APIView):
    @extend_schema(responses=AttributeSerializer(many=True), operation_id="analysis_attributes")
    def get(self, request: Request) -> Response:
        """What there are records of, to analyse."""
        found = [
            vars(scope.attribute(name)) | {"mode": scope.mode, "attribute": name}
            for scope in scopes(Segment.objects.visible_to(user_of(request)))
            for name in scope.recorded()
        ]
        return Response(AttributeSerializer(found, many=True).data)


class Rows(LimitOffsetPagination):
    default_limit = 1000
    max_limit = 100_000


class RowsQuery(QuerySerializer):
    limit = serializers.IntegerField(required=False, max_value=Rows.max_limit)
    offset = serializers.IntegerField(required=False)


def _asked(request: Request, name: str) -> tuple[str, Query, QuerySet[Segment]]:
    if name not in queries.ANALYSES:
        raise Http404
    query = Query.checked(request.query_params.dict())
    return name, query, Segment.objects.visible_to(user_of(request))


class AnalysisView(APIView):
    page: dict[str, serializers.Field] = {
        "count": serializers.IntegerField(),
        "next": serializers.URLField(allow_null=True),
        "previous": serializers.URLField(allow_null=True),
        "results": serializers.ListField(child=serializers.DictField()),
    }

    @extend_schema(parameters=[RowsQuery], responses=inline_serializer("AnalysisRows", page))
    def get(self, request: Request, name: str) -> Response:
        """The rows of `segments`, `totals`, `hotspots`, `stretches` or `associations`."""
        table, pages = queries.answer(*_asked(request, name), mapped=False), Rows()
        some = dates_as_text(table.iloc[list(pages.paginate_queryset(table.index, request) or [])])
        return pages.get_paginated_response(queries.records(some))


class AnalysisFileView(APIView):
    @extend_schema(
        parameters=[QuerySerializer],
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
        operation_id="analysis_download",
    )
    def get(self, request: Request, name: str, extension: str) -> FileResponse:
        """The same rows as csv or xlsx or, but for associations, as geojson, gpkg or zip."""
        mapped = f".{extension.lower()}" in MAP_DRIVERS
        table = queries.as_file(*_asked(request, name), mapped=mapped)
        return download(table, f"{name}.{extension}")
