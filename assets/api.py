from typing import Any

import shapely
from django.db.models import QuerySet
from django.http import FileResponse, Http404
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import JobSerializer, VisibleRows, user_of
from accounts.roles import Ability
from assets import selectors, services
from assets.exports import record_rows
from assets.filters import BoxFilter
from assets.imports.options import OptionsSerializer
from assets.imports.records import KINDS
from assets.models import SEGMENT_BOUNDS, Import, Mode, Segment
from assets.registry import registered
from core.api import valid
from core.tables.writing import download


class SegmentSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="code", help_text="the agency's own id")
    district = serializers.CharField(source="district.name", default=None)
    geometry = serializers.SerializerMethodField()

    class Meta:
        model = Segment
        exclude = ["code", "origin", "source", "retired", "wkb", *SEGMENT_BOUNDS]

    @extend_schema_field({"type": "object", "nullable": True, "description": "GeoJSON"})
    def get_geometry(self, segment: Segment) -> dict[str, Any] | None:
        return shapely.geometry.mapping(segment.geometry) if segment.wkb else None


class SegmentFilter(filters.FilterSet):
    segment = filters.CharFilter("code")
    part_of = filters.CharFilter()
    mode = filters.ChoiceFilter(choices=Mode.choices)
    name = filters.CharFilter(lookup_expr="icontains")
    route = filters.CharFilter(lookup_expr="iexact")
    category = filters.CharFilter(lookup_expr="iexact")
    district = filters.CharFilter("district__name", "iexact")
    bbox = BoxFilter(SEGMENT_BOUNDS)


class MatchSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="segment.pk")
    segment = serializers.CharField(source="segment.code")
    title = serializers.CharField(source="segment.title")
    place = serializers.CharField()
    position = serializers.ListField(child=serializers.FloatField(), allow_null=True)


class SegmentViewSet(VisibleRows):
    """The network's current segments."""

    serializer_class = SegmentSerializer
    filterset_class = SegmentFilter

    def rows(self) -> QuerySet[Segment]:
        return Segment.objects.visible_to(self.user).prefetch_related("district")

    @extend_schema(parameters=[OpenApiParameter("q")], responses=MatchSerializer(many=True))
    @action(detail=False, pagination_class=None, filterset_class=None)
    def search(self, request: Request) -> Response:
        """Finds a route and chainage, such as `I90 EB 12.5`, or else an id, name or route."""
        matches = selectors.search(self.rows(), request.query_params.get("q", ""))
        return Response(MatchSerializer(matches, many=True).data)


def record_endpoint(kind: str) -> type[VisibleRows]:
    """A read-only list of one kind of record."""
    own = KINDS[kind]
    on_segments = hasattr(own.model, "segment")
    shown: dict[str, Any] = {"Meta": type("Meta", (), {"model": own.model, "exclude": ["origin"]})}
    asked = {"since": filters.DateFilter("date", "gte"), "until": filters.DateFilter("date", "lte")}
    if on_segments:
        shown["segment"] = serializers.CharField(source="segment.code")
        shown["simulated"] = serializers.BooleanField(source="segment.simulated")
        asked["segment"] = filters.CharFilter("segment__code")
        asked["bbox"] = BoxFilter(tuple(f"segment__{side}" for side in SEGMENT_BOUNDS))
    if kind == Import.Kind.CONDITION:
        asked["measure"] = filters.CharFilter()
    name = own.model.__name__

    class Records(VisibleRows):
        __doc__ = f"Imported {kind} records."
        serializer_class = type(f"{name}Serializer", (serializers.ModelSerializer,), shown)
        filterset_class = type(f"{name}Filter", (filters.FilterSet,), asked)

        def rows(self) -> QuerySet[Any]:
            rows = record_rows(kind, Segment.objects.listed_for(self.user))
            return rows.select_related("segment") if on_segments else rows

    return Records


class ImportSerializer(serializers.ModelSerializer):
    job = JobSerializer(allow_null=True)

    class Meta:
        model = Import
        fields = ["id", "kind", "name", "state", "options", "headers", "question", "summary", "job"]


class NewImportSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(Import.Kind.choices)
    file = serializers.FileField(max_length=255)
    options = serializers.JSONField(
        required=False, help_text="as for `check`; leave it out to have them proposed"
    )


class ImportViewSet(VisibleRows):
    """Upload a file, wait for its job, read `summary` or `question`, then apply it."""

    serializer_class = ImportSerializer
    filterset_fields = ["kind", "state"]
    reading_takes = writing_takes = Ability.IMPORT

    def rows(self) -> QuerySet[Import]:
        return Import.objects.select_related("job").defer("preview")

    @extend_schema(request=NewImportSerializer, responses={202: ImportSerializer})
    def create(self, request: Request) -> Response:
        given = valid(NewImportSerializer, request)
        file, options = given["file"], given.get("options")
        started = services.start_import(
            given["kind"], file.name, file.read(), options, by=self.user
        )
        return self._accepted(started)

    @extend_schema(request=OptionsSerializer, responses={202: ImportSerializer})
    @action(detail=True, methods=["post"])
    def check(self, request: Request, pk: str) -> Response:
        """Read the file again with these options. Nothing is changed."""
        options = valid(OptionsSerializer, request)
        return self._accepted(services.check_import(self.get_object(), options, by=self.user))

    @extend_schema(request=None, responses={202: ImportSerializer})
    @action(detail=True, methods=["post"])
    def apply(self, request: Request, pk: str) -> Response:
        return self._accepted(services.apply_import(self.get_object(), by=self.user))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        return Response(ImportSerializer(services.undo_import(self.get_object())).data)

    def destroy(self, request: Request, pk: str) -> Response:
        """Discard an upload that has not been applied."""
        services.discard_import(self.get_object())
        return Response(status=204)

    def _accepted(self, record: Import) -> Response:
        return Response(ImportSerializer(record).data, status=202)


class ExportView(APIView):
    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    def get(self, request: Request, name: str, extension: str) -> FileResponse:
        """A whole table as csv or xlsx, or, if it has geometry, as geojson, gpkg or zip."""
        if not (export := registered().exports.get(name)):
            raise Http404
        rows = export.rows(Segment.objects.visible_to(user_of(request)))
        return download(export.table(rows), f"{name}.{extension}")
