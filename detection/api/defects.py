from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import VisibleRows
from accounts.roles import Ability
from assets.filters import BoxFilter
from core.api import IdFilter, valid
from core.paging import FEW, count_up_to
from detection import review, selectors
from detection.classes import ALL_CLASSES, DRAWN_CLASSES, Severity
from detection.models import Defect, Detection

QUEUE_SHOWN = 20
LEAST_SIDE = 0.004


class DefectSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")
    segment_id = serializers.IntegerField()
    mode = serializers.CharField(source="segment.mode")
    route = serializers.CharField(source="segment.route")
    track = serializers.CharField(source="segment.track")
    unit = serializers.CharField()
    chainage = serializers.CharField()
    simulated = serializers.BooleanField(source="frame.survey.simulated", default=False)

    class Meta:
        model = Defect
        exclude = ["right_m", "side_m", "bearing", "direction", "repaired_by"]


class CornersField(serializers.ListField):
    """x1, y1, x2, y2, as fractions of the picture."""

    child = serializers.FloatField(min_value=0, max_value=1)

    def to_internal_value(self, data: list[float]) -> list[float]:
        box = super().to_internal_value(data)
        if len(box) != 4 or not (box[2] - box[0] >= LEAST_SIDE and box[3] - box[1] >= LEAST_SIDE):
            raise serializers.ValidationError(
                "A box is x1, y1, x2, y2, with some width and height."
            )
        return box


class FindingSerializer(serializers.ModelSerializer):
    box = CornersField()
    stands = serializers.BooleanField()

    class Meta:
        model = Detection
        fields = [
            *("id", "frame", "defect", "date", "kind", "box", "score", "size", "evidence", "void"),
            *("rule", "doubted", "stands", "best_of_day", "decision", "drawn"),
        ]


class NewFindingSerializer(serializers.Serializer):
    frame = serializers.IntegerField(min_value=0, max_value=2**62)
    kind = serializers.ChoiceField(DRAWN_CLASSES)
    box = CornersField()


class DecisionSerializer(serializers.Serializer):
    decision = serializers.ChoiceField(["accepted", "rejected"])
    kind = serializers.ChoiceField(ALL_CLASSES, default="")
    box = CornersField(source="corners", required=False)


class RepairSerializer(serializers.Serializer):
    repaired = serializers.BooleanField(allow_null=True, help_text="Null takes an answer back.")


class WaitingSerializer(DefectSerializer):
    title = serializers.CharField(source="segment.title")
    findings = FindingSerializer(source="frame.detections", many=True, default=[])


class IdsFilter(filters.BaseInFilter, IdFilter):
    """Ids with commas between."""


class DefectFilter(filters.FilterSet):
    segment = filters.CharFilter("segment__code")
    mode = filters.CharFilter("segment__mode")
    route = filters.CharFilter("segment__route")
    track = filters.CharFilter("segment__track")
    kind = filters.CharFilter()
    state = filters.MultipleChoiceFilter(choices=Defect.State.choices, distinct=False)
    least_severity = filters.ChoiceFilter("severity", "gte", choices=Severity.choices)
    since = filters.DateFilter("last_seen", "gte")
    survey = IdFilter("frame__survey")
    skip = IdsFilter("pk", exclude=True)
    bbox = BoxFilter(selectors.POINT_BOUNDS)


class DefectViewSet(VisibleRows):
    """Severity runs from 1 to 3. Lists hold open and gone defects, unless `state` is given."""

    serializer_class = DefectSerializer
    filterset_class = DefectFilter
    writing_takes = Ability.SURVEY

    def rows(self) -> QuerySet[Defect]:
        defects = selectors.defects_for(self.user).select_related("segment", "frame__survey")
        if self.action == "list" and "state" not in self.request.query_params:
            return defects.filter(state__in=Defect.STANDING)
        return defects

    @extend_schema(
        responses=inline_serializer(
            "Queue", {"waiting": serializers.IntegerField(), "first": WaitingSerializer(many=True)}
        ),
        filters=True,
    )
    @action(detail=False, pagination_class=None)
    def queue(self, request: Request) -> Response:
        """What awaits review, the most consequential first. `waiting` stops at 1,000."""
        waiting = self.filter_queryset(self.rows()).exclude(consequence=None)
        first = waiting.order_by("-consequence", "pk").prefetch_related("frame__detections")
        shown = WaitingSerializer(first[:QUEUE_SHOWN], many=True).data
        return Response({"waiting": count_up_to(waiting, FEW), "first": shown})

    @extend_schema(responses=WaitingSerializer)
    @action(detail=True, url_path="review")
    def with_findings(self, request: Request, pk: str) -> Response:
        """The defect, with every box in its best photo."""
        return Response(WaitingSerializer(self.get_object()).data)

    @extend_schema(request=RepairSerializer)
    @action(detail=True, methods=["post"])
    def repair(self, request: Request, pk: str) -> Response:
        """Answer a proposal that the defect has been repaired."""
        review.settle_repair(self.get_object(), **valid(RepairSerializer, request), by=self.user)
        return Response(DefectSerializer(self.get_object()).data)


class FindingFilter(filters.FilterSet):
    frame = IdFilter()
    defect = IdFilter()
    best_of_day = filters.BooleanFilter()


class FindingViewSet(VisibleRows):
    """Boxes in photos. A defect's history is its findings that are the `best_of_day`."""

    serializer_class = FindingSerializer
    filterset_class = FindingFilter
    writing_takes = Ability.SURVEY

    def rows(self) -> QuerySet[Detection]:
        return selectors.findings_for(self.user)

    @extend_schema(request=NewFindingSerializer, responses={201: FindingSerializer})
    def create(self, request: Request) -> Response:
        """Add what the detector missed, or a face to blur."""
        given = valid(NewFindingSerializer, request)
        frame = get_object_or_404(selectors.frames_for(self.user), pk=given["frame"])
        box = review.add_box(frame, given["kind"], given["box"], by=self.user)
        return Response(FindingSerializer(box).data, status=201)

    @extend_schema(request=DecisionSerializer)
    @action(detail=True, methods=["post"])
    def decide(self, request: Request, pk: str) -> Response:
        """Accept or reject its whole defect, perhaps with another `kind` or a better `box`."""
        review.decide(self.get_object(), **valid(DecisionSerializer, request), by=self.user)
        return Response(FindingSerializer(self.get_object()).data)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        review.undo(self.get_object())
        return Response(status=204)
