import json
import math
from dataclasses import asdict
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import user_of
from accounts.roles import Ability
from assets.models import Mode
from core.api import valid
from core.errors import InputError, Rejection
from detection import services
from detection.cameras import camera_named
from detection.edge import receiving
from detection.edge.reports import Report
from detection.footage import photos
from detection.fusion_table import table_in_use

LARGEST_REPORT_BYTES, LONGEST_LINE_BYTES = 8 * 2**20, 2**18
LONGEST_SIDE_PX = 4096
LON, LAT, SHARE, TIME = (-180, 180), (-90, 90), (0, 1), (0, 2**32)


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if not math.isfinite(number := super().to_internal_value(data)):
            self.fail("invalid")
        return number


class Numbers(serializers.ListField):
    """So many numbers, each in its own range."""

    def __init__(self, *ranges: tuple[float, float], **more: Any) -> None:
        super().__init__(child=Number(), **more)
        self.ranges = ranges

    def to_internal_value(self, data: Any) -> list[float]:
        numbers = super().to_internal_value(data)
        fits = (low <= each <= high for each, (low, high) in zip(numbers, self.ranges, strict=True))
        if len(numbers) != len(self.ranges) or not all(fits):
            raise serializers.ValidationError(f"It should be numbers within {self.ranges}.")
        return numbers


class BoxSerializer(serializers.Serializer):
    kind = serializers.CharField(max_length=30)
    score = Number(min_value=0, max_value=1)
    box = Numbers(SHARE, SHARE, SHARE, SHARE)
    evidence = serializers.DictField(child=Number(min_value=0, max_value=1))


class ReportSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=1000)
    digest = serializers.RegexField("^[0-9a-f]{64}$")
    mode = serializers.ChoiceField(Mode.choices)
    camera = serializers.CharField(max_length=100, allow_blank=True)
    simulated = serializers.BooleanField()
    detector = serializers.CharField(max_length=100)
    time = Number(min_value=TIME[0], max_value=TIME[1])
    position = Numbers(LON, LAT, allow_null=True)
    heading = Number(min_value=0, max_value=360, allow_null=True)
    path = serializers.ListField(child=Numbers(TIME, LON, LAT), max_length=50)
    unfit = serializers.CharField(max_length=500, allow_blank=True)
    boxes = serializers.ListField(child=BoxSerializer(), max_length=500)
    urgent = serializers.ListField(child=serializers.CharField(max_length=30), max_length=20)


class EdgeBatchSerializer(serializers.Serializer):
    reports = serializers.ListField(
        child=serializers.FileField(allow_empty_file=True),
        default=list,
        help_text="Each is a line of JSON, then a JPEG.",
    )
    mode = serializers.ChoiceField(Mode.choices, required=False, help_text="To be checked.")
    camera = serializers.CharField(default="", allow_blank=True, help_text="To be checked.")


class EdgeReceiptSerializer(serializers.Serializer):
    received = serializers.ListField(child=serializers.CharField(), help_text="File names.")
    repeated = serializers.IntegerField(help_text="How many of those were here already.")
    refused = serializers.ListField(child=serializers.DictField(child=serializers.CharField()))
    fusion = serializers.JSONField(help_text="The fusion table in use.")


class EdgeView(APIView):
    writing_takes = Ability.REPORT

    @extend_schema(
        request={"multipart/form-data": EdgeBatchSerializer}, responses=EdgeReceiptSerializer
    )
    def post(self, request: Request) -> Response:
        """Up to 100 reports from `chainage edge`. Sending one again is harmless."""
        given, device = valid(EdgeBatchSerializer, request), user_of(request)
        if "mode" in given:
            services.check_mapped(given["mode"], device)
            receiving.warm_up(given["mode"], device)
        if given["camera"]:
            camera_named(given["camera"])
        arrivals, received, refused = [], [], []
        for file in given["reports"]:
            try:
                arrivals.append(_arrival(file))
                received.append(file.name)
            except InputError as error:
                refused.append(Rejection(item=file.name, reason=str(error)))
        repeated = len(arrivals) - receiving.take_in(arrivals, device)
        fusion = asdict(table_in_use())
        return Response(
            {"received": received, "repeated": repeated, "refused": refused, "fusion": fusion}
        )


def _arrival(file: UploadedFile) -> receiving.Arrival:
    if (file.size or 0) > LARGEST_REPORT_BYTES:
        raise InputError(f"It is over the limit of {LARGEST_REPORT_BYTES // 2**20} MB.")
    line, _, photo = file.read().partition(b"\n")
    try:
        said = ReportSerializer(data=json.loads(line[:LONGEST_LINE_BYTES]))
    except (ValueError, RecursionError) as error:
        raise InputError("It does not start with a line of JSON.") from error
    if not said.is_valid():
        raise InputError(f"These fields are missing or wrong: {', '.join(said.errors)}.")
    facts = photos.read_facts(photo)
    if max(facts.width, facts.height) > LONGEST_SIDE_PX:
        raise InputError(f"Its photo is over {LONGEST_SIDE_PX} pixels long.")
    return receiving.Arrival(Report(**said.validated_data), photo, facts.width, facts.height)
