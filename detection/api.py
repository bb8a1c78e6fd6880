from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import JobSerializer, VisibleRows
from accounts.roles import Ability
from assets.filters import BoxFilter
from assets.models import Mode, Segment
from core.api import valid
from detection import selectors, services
from detection.classes import Severity
from detection.models import Defect, Frame, Survey
from detection.photos import Found


class SurveySerializer(serializers.ModelSerializer):
    frames = serializers.IntegerField(source="frame_count")
    placed = serializers.IntegerField()
    defects = serializers.IntegerField()
    job = JobSerializer(allow_null=True)

    class Meta:
        model = Survey
        fields = [
            "id",
            "name",
            "mode",
            "simulated",
            "created_at",
            "frames",
            "placed",
            "defects",
            "job",
        ]


class NewSurveySerializer(serializers.Serializer):
    name = serializers.CharField(max_length=200)
    mode = serializers.ChoiceField(Mode.choices, default=Mode.ROAD)


class PhotosSerializer(serializers.Serializer):
    photos = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)


class FrameSerializer(serializers.ModelSerializer):
    class Meta:
        model = Frame
        fields = ["id", "name", "state", "reason"]


class SurveyViewSet(VisibleRows):
    """Create a survey, post its photos, then submit it and follow its job."""

    serializer_class = SurveySerializer
    filterset_fields = ["mode"]
    writing_takes = Ability.SURVEY

    def rows(self) -> QuerySet[Survey]:
        return selectors.surveys_for(self.user)

    @extend_schema(request=NewSurveySerializer, responses={201: SurveySerializer})
    def create(self, request: Request) -> Response:
        survey = services.start_survey(**valid(NewSurveySerializer, request), by=self.user)
        return Response(SurveySerializer(self.rows().get(pk=survey.pk)).data, status=201)

    @extend_schema(request=PhotosSerializer, responses=FrameSerializer(many=True))
    @action(detail=True, methods=["post"], pagination_class=None, filterset_fields=[])
    def photos(self, request: Request, pk: str) -> Response:
        """Up to 100 files a request. Sending the same request again is harmless."""
        survey, uploads = self.get_object(), valid(PhotosSerializer, request)["photos"]
        frames = services.add_files(
            survey, [Found(each.name, each.size, each.read) for each in uploads]
        )
        return Response(FrameSerializer(frames, many=True).data)

    @extend_schema(request=None, responses={202: SurveySerializer})
    @action(detail=True, methods=["post"])
    def submit(self, request: Request, pk: str) -> Response:
        services.submit_survey(self.get_object())
        return Response(SurveySerializer(self.get_object()).data, status=202)

    @extend_schema(responses=FrameSerializer(many=True))
    @action(detail=True, filterset_fields=[])
    def unused(self, request: Request, pk: str) -> Response:
        """The files that were not examined, each with its reason."""
        page = self.paginate_queryset(selectors.unused(self.get_object()))
        return self.get_paginated_response(FrameSerializer(page, many=True).data)


class DefectSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")
    segment_id = serializers.IntegerField()
    mode = serializers.CharField(source="segment.mode")
    unit = serializers.CharField()
    chainage = serializers.CharField()
    simulated = serializers.BooleanField(source="frame.survey.simulated")

    class Meta:
        model = Defect
        exclude = ["right_m"]


class DefectFilter(filters.FilterSet):
    segment = filters.CharFilter("segment__code")
    kind = filters.CharFilter()
    least_severity = filters.ChoiceFilter("severity", "gte", choices=Severity.choices)
    since = filters.DateFilter("last_seen", "gte")
    bbox = BoxFilter(selectors.POINT_BOUNDS)


class DefectViewSet(VisibleRows):
    """What the detector has found. Severity runs from 1 to 3, and sizes are approximate."""

    serializer_class = DefectSerializer
    filterset_class = DefectFilter

    def rows(self) -> QuerySet[Defect]:
        defects = selectors.defects_on(Segment.objects.visible_to(self.user))
        return defects.select_related("segment", "frame__survey")
