from typing import Any

from django.db.models import QuerySet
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
from detection import intake, selectors, services
from detection.footage.found import Found
from detection.models import Frame, Survey, Upload

PLAIN: dict[str, Any] = {"detail": True, "pagination_class": None, "filterset_fields": []}


class ClockSerializer(serializers.Serializer):
    seconds = serializers.FloatField(help_text="To add to the camera's clock.")
    applied = serializers.BooleanField(help_text="If not, it is only proposed.")
    note = serializers.CharField()


class SurveySerializer(serializers.ModelSerializer):
    frames = serializers.IntegerField(source="frame_count")
    placed = serializers.IntegerField()
    defects = serializers.IntegerField()
    camera = serializers.CharField(source="camera.name", allow_null=True)
    clock = ClockSerializer(allow_null=True)
    job = JobSerializer(allow_null=True)

    class Meta:
        model = Survey
        exclude = ["profile", "clock_offset_s", "track", "created_by"]


class SurveySettingsSerializer(serializers.Serializer):
    camera = serializers.CharField(required=False, allow_blank=True, help_text="A profile's name.")
    clock_offset = serializers.CharField(
        required=False, allow_blank=True, max_length=30, help_text="Seconds, or such as -2:00."
    )
    spacing_m = serializers.FloatField(required=False, help_text="Between a video's frames.")


class NewSurveySerializer(SurveySettingsSerializer):
    name = serializers.CharField(max_length=200)
    mode = serializers.ChoiceField(Mode.choices, default=Mode.ROAD)


class PhotosSerializer(serializers.Serializer):
    photos = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)
    names = serializers.ListField(
        child=serializers.CharField(max_length=1000),
        required=False,
        help_text="Each file's path, since a form drops its folders.",
    )


class FrameSerializer(serializers.ModelSerializer):
    state = serializers.ChoiceField(Frame.State.choices, default=Frame.State.NEW)
    reason = serializers.CharField(default="")

    class Meta:
        model = Frame
        fields = ["id", "name", "state", "reason"]


class UploadSerializer(serializers.ModelSerializer):
    name = serializers.CharField(max_length=1000)
    size = serializers.IntegerField(min_value=0, max_value=2**62)

    class Meta:
        model = Upload
        fields = ["id", "name", "size", "received"]
        read_only_fields = ["received"]


class ReceivedSerializer(serializers.Serializer):
    name = serializers.CharField()
    size = serializers.IntegerField()


class SurveyViewSet(VisibleRows):
    """Create a survey, send its files, then submit it and follow its job."""

    serializer_class = SurveySerializer
    filterset_fields = ["mode"]
    writing_takes = Ability.SURVEY

    def rows(self) -> QuerySet[Survey]:
        if self.action in ("photos", "files", "chunk"):  # thousands of calls, which need no counts
            return selectors.surveys_for(self.user)
        return selectors.counted(selectors.surveys_for(self.user))

    @extend_schema(request=NewSurveySerializer, responses={201: SurveySerializer})
    def create(self, request: Request) -> Response:
        survey = services.start_survey(**valid(NewSurveySerializer, request), by=self.user)
        return Response(SurveySerializer(self.rows().get(pk=survey.pk)).data, status=201)

    @extend_schema(request=PhotosSerializer, responses=FrameSerializer(many=True))
    @action(methods=["post"], **PLAIN)
    def photos(self, request: Request, pk: str) -> Response:
        """Up to 100 small files a request, tracks too. Sending a request again is harmless."""
        survey, given = self.get_object(), valid(PhotosSerializer, request)
        names = given.get("names") or [each.name for each in given["photos"]]
        if len(names) != len(given["photos"]):
            raise InputError("Give one name for each file.")
        found = [
            Found(n, each.size, each.open) for n, each in zip(names, given["photos"], strict=True)
        ]
        return Response(FrameSerializer(intake.add_files(survey, found), many=True).data)

    @extend_schema(request=UploadSerializer, responses=UploadSerializer)
    @action(methods=["post"], **PLAIN)
    def files(self, request: Request, pk: str) -> Response:
        """Begin a large file, or ask how much of it has been `received`."""
        upload = intake.begin_upload(self.get_object(), **valid(UploadSerializer, request))
        return Response(UploadSerializer(upload).data)

    @extend_schema(
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses={200: UploadSerializer, 409: UploadSerializer},
        parameters=[OpenApiParameter(name, int, "path") for name in ("file", "offset")],
    )
    @action(methods=["put"], url_path=r"files/(?P<file>\d{1,18})/(?P<offset>\d{1,18})", **PLAIN)
    def chunk(self, request: Request, pk: str, file: str, offset: str) -> Response:
        """The file's next bytes, up to 32 MB. A 409 means: carry on from `received` instead."""
        upload = get_object_or_404(self.get_object().uploads, pk=file)
        content = request.read(intake.LARGEST_CHUNK_BYTES + 1)
        try:
            return Response(UploadSerializer(intake.add_chunk(upload, int(offset), content)).data)
        except intake.WrongOffsetError:
            upload.refresh_from_db()
            return Response(UploadSerializer(upload).data, status=409)

    @extend_schema(responses=ReceivedSerializer(many=True))
    @action(**PLAIN)
    def received(self, request: Request, pk: str) -> Response:
        """The files that have arrived whole, which an upload that resumes can skip."""
        return Response(selectors.received(self.get_object()))

    @extend_schema(request=SurveySettingsSerializer, responses={202: SurveySerializer})
    @action(detail=True, methods=["post"])
    def submit(self, request: Request, pk: str) -> Response:
        """Run it. Once it has stopped, this resumes it, or runs it again with what has changed."""
        services.submit_survey(self.get_object(), **valid(SurveySettingsSerializer, request))
        return Response(SurveySerializer(self.get_object()).data, status=202)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        services.cancel_survey(self.get_object())
        return Response(SurveySerializer(self.get_object()).data)

    @extend_schema(responses=FrameSerializer(many=True))
    @action(detail=True, filterset_fields=[])
    def unused(self, request: Request, pk: str) -> Response:
        """The files that were not examined, each with its reason."""
        page = self.paginate_queryset(selectors.unused(self.get_object()))
        return self.get_paginated_response(FrameSerializer(page, many=True).data)
