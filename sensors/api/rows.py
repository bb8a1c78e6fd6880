"""Channels, their days, devices and jolts."""

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from rest_framework import serializers
from rest_framework.mixins import UpdateModelMixin

from accounts.api import VisibleRows
from accounts.roles import Ability
from assets.filters import BoxFilter
from assets.models import Segment
from core.paging import for_paging
from detection.selectors import POINT_BOUNDS
from sensors import devices, listing, selectors
from sensors.models import Channel, Day, Device, Jolt


class ChannelSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code", default=None, read_only=True)
    limit = serializers.FloatField(allow_null=True, min_value=1e-6, max_value=1e6)

    class Meta:
        model = Channel
        fields = read_only_fields = ["id", "segment", "sensor", "quantity", "share", "lat", "lon"]
        fields = [*fields, "limit"]


class Editable(UpdateModelMixin, VisibleRows):
    writing_takes = Ability.IMPORT
    http_method_names = ["get", "patch", "head", "options"]


class ChannelViewSet(Editable):
    """One quantity from one sensor. Its `limit` holds for days that get readings from now on."""

    serializer_class = ChannelSerializer
    filterset_fields = ["sensor", "quantity"]

    def rows(self) -> QuerySet[Channel]:
        return listing.channels_listed_for(self.user).select_related("segment")


class DaySerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="channel.segment.code", default=None)
    sensor = serializers.CharField(source="channel.sensor")
    quantity = serializers.CharField(source="channel.quantity")
    abnormal = serializers.SerializerMethodField()

    class Meta:
        model = Day
        exclude = ["id", "minutes", "first_us", "last_us", "abnormal_us"]

    def get_abnormal(self, day: Day) -> bool:
        return day.abnormal_us is not None


class DayFilter(filters.FilterSet):
    segment = filters.CharFilter("channel__segment__code")
    sensor = filters.CharFilter("channel__sensor")
    quantity = filters.CharFilter("channel__quantity")
    since, until = filters.DateFilter("date", "gte"), filters.DateFilter("date", "lte")


class DayViewSet(VisibleRows):
    """Each channel's features, a day at a time."""

    serializer_class = DaySerializer
    filterset_class = DayFilter

    def rows(self) -> QuerySet[Day]:
        channels = listing.channels_listed_for(self.user)
        days = Day.objects.filter(channel__in=for_paging(channels, "channel"))
        return days.select_related("channel__segment").defer("minutes")


class DeviceSerializer(serializers.ModelSerializer):
    id = serializers.IntegerField(source="pk", read_only=True)
    name = serializers.CharField(source="user.username", read_only=True)
    segment = serializers.CharField(source="segment.code", default=None, read_only=True)
    patience_s = serializers.FloatField(allow_null=True, min_value=1, max_value=4e7)

    class Meta:
        model = Device
        read_only_fields = ["heard_at", "silent", "readings", "refused", "reasons"]
        fields = ["id", "name", "segment", "patience_s", *read_only_fields]


class DeviceViewSet(Editable):
    """Whatever has sent readings. One that is quiet for `patience_s` is flagged `silent`."""

    serializer_class = DeviceSerializer
    filterset_fields = ["silent"]

    def rows(self) -> QuerySet[Device]:
        return devices.visible_to(self.user)


class JoltSerializer(serializers.ModelSerializer):
    segment = serializers.CharField(source="segment.code")

    class Meta:
        model = Jolt
        fields = [
            "id",
            "segment",
            "offset_m",
            "lat",
            "lon",
            "time",
            "sensor",
            "kind",
            "score",
            "peak",
        ]


class JoltFilter(filters.FilterSet):
    segment = filters.CharFilter("segment__code")
    kind, sensor = filters.CharFilter(), filters.CharFilter()
    since, until = filters.DateFilter("time__date", "gte"), filters.DateFilter("time__date", "lte")
    bbox = BoxFilter(POINT_BOUNDS)


class JoltViewSet(VisibleRows):
    """What vehicles' accelerometers have felt."""

    serializer_class = JoltSerializer
    filterset_class = JoltFilter

    def rows(self) -> QuerySet[Jolt]:
        return selectors.jolts_on(Segment.objects.listed_for(self.user)).select_related("segment")
