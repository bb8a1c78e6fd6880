from django.db.models import QuerySet
from django_filters import rest_framework as filters
from rest_framework import serializers

from accounts.api import VisibleRows
from assets.filters import BoxFilter
from assets.models import Segment
from detection.selectors import POINT_BOUNDS
from mining.geometry import limits, selectors
from mining.geometry.models import GRADE_NAMES, Fault


class FaultSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")
    chainage = serializers.CharField()
    along_m = serializers.FloatField(help_text="the chainage, in metres")
    grade = serializers.SerializerMethodField()
    length_m = serializers.FloatField()
    speed_kmh = serializers.FloatField(source="segment.speed_kmh", allow_null=True)
    simulated = serializers.BooleanField(source="segment.simulated")

    class Meta:
        model = Fault
        exclude = ["alarm", "from_m", "to_m"]

    def get_grade(self, fault: Fault) -> str:
        return GRADE_NAMES[fault.grade]


class FaultFilter(filters.FilterSet):
    segment = filters.CharFilter("segment__code")
    route = filters.CharFilter(lookup_expr="iexact")
    track = filters.CharFilter(lookup_expr="iexact")
    measure = filters.ChoiceFilter(choices=[(name, name) for name in limits.MEASURES])
    grade = filters.ChoiceFilter(
        choices=[(name, name) for name in GRADE_NAMES.values()],
        method="at_least",
        help_text="this grade, or worse",
    )
    since = filters.DateFilter("date", "gte")
    bbox = BoxFilter(POINT_BOUNDS)

    def at_least(self, faults: QuerySet[Fault], name: str, value: str) -> QuerySet[Fault]:
        return faults.filter(grade__gte=Fault.Grade[value.upper()])


class FaultViewSet(VisibleRows):
    """Track geometry faults that still stand. `value` and `limit` are in millimetres."""

    serializer_class = FaultSerializer
    filterset_class = FaultFilter

    def rows(self) -> QuerySet[Fault]:
        faults = selectors.faults_on(Segment.objects.listed_for(self.user))
        return faults.select_related("segment").defer("segment__wkb")
