"""Readings in, and readings out: as they came, or on the common clock."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api import user_of
from accounts.roles import Ability
from assets.filters import read_box, within
from assets.models import SEGMENT_BOUNDS
from core.api import Pages
from core.errors import InputError
from sensors import batches, listing, series
from sensors.api.rows import ChannelSerializer
from sensors.models import Channel
from sensors.streams.packing import SECOND_US, as_moments
from sensors.streams.quantities import QUANTITIES

USUAL_TICKS, MOST_CHANNELS = 1000, 100


def _number() -> serializers.FloatField:
    return serializers.FloatField(allow_null=True, required=False)


class ReadingsQuery(serializers.Serializer):
    segment = serializers.CharField(required=False)
    sensor = serializers.CharField(required=False)
    quantity = serializers.ChoiceField(list(QUANTITIES), required=False)
    since = serializers.CharField(required=False, help_text="a date, or a date and time")
    until = serializers.CharField(required=False, help_text="the same; a date includes its day")
    bbox = serializers.CharField(required=False, help_text="west,south,east,north in degrees")

    @classmethod
    def of(cls, request: Request) -> tuple[dict[str, Any], QuerySet[Channel], series.Span]:
        (query := cls(data=request.query_params)).is_valid(raise_exception=True)
        asked = query.validated_data
        channels = listing.channels_listed_for(user_of(request))
        paths = {"segment": "segment__code", "sensor": "sensor", "quantity": "quantity"}
        channels = channels.filter(**{paths[name]: asked[name] for name in paths if name in asked})
        if "bbox" in asked:
            bounds = tuple(f"segment__{side}" for side in SEGMENT_BOUNDS)
            channels = channels.filter(within(read_box(asked["bbox"]), bounds))
        return asked, channels, series.span_between(asked.get("since", ""), asked.get("until", ""))


class PageQuery(ReadingsQuery):
    limit = serializers.IntegerField(min_value=1, default=Pages.page_size)
    cursor = serializers.RegexField(r"^-?\d{1,16}_\d{1,9}$", required=False)


class SeriesQuery(ReadingsQuery):
    step = serializers.FloatField(
        required=False, min_value=0.001, max_value=4e7, help_text="seconds"
    )


READING = {
    "time": serializers.DateTimeField(),
    **{name: serializers.CharField(required=False) for name in ("segment", "sensor")},
    **{name: _number() for name in ("start_share", "end_share", "lat", "lon", *QUANTITIES)},
}
Reading = type("ReadingSerializer", (serializers.Serializer,), READING)


class ReadingsView(APIView):
    writing_takes = Ability.REPORT

    @extend_schema(
        parameters=[PageQuery],
        responses=inline_serializer(
            "ReadingPage",
            {"next": serializers.URLField(allow_null=True), "results": Reading(many=True)},
        ),
    )
    def get(self, request: Request) -> Response:
        """Readings in time order."""
        asked, channels, (first_us, last_us) = PageQuery.of(request)
        first_us, skip = map(int, asked.get("cursor", f"{first_us}_0").split("_"))
        page = listing.page(
            channels, first_us, skip, last_us, min(asked["limit"], Pages.max_page_size)
        )
        link = page.following and replace_query_param(
            request.build_absolute_uri(), "cursor", "{}_{}".format(*page.following)
        )
        rows = page.rows.astype(object).where(page.rows.notna(), None)
        return Response({"next": link, "results": rows.to_dict("records")})

    @extend_schema(request=Reading(many=True), responses={201: OpenApiTypes.OBJECT})
    def post(self, request: Request) -> Response:
        """Store a batch. The reply counts what was new, and gives each refusal's reason."""
        body = request.stream.read(batches.LARGEST_BYTES + 1) if request.stream else b""
        receipt = batches.receive(batches.cells_of(body), user_of(request))
        if receipt["rejected"] and not receipt["rows"]:
            cause = "No reading can be used. For example, {item}: {reason}."
            return Response({"detail": cause.format(**receipt["rejected"][0]), **receipt}, 400)
        return Response(receipt, 201)


class SeriesView(APIView):
    @extend_schema(parameters=[SeriesQuery], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """Channels resampled to one clock. Ticks that fill a short gap are marked `filled`."""
        asked, found, (first_us, last_us) = SeriesQuery.of(request)
        if (
            len(
                channels := list(
                    found.select_related("segment").order_by("pk")[: MOST_CHANNELS + 1]
                )
            )
            > MOST_CHANNELS
        ):
            raise InputError(f"That is over {MOST_CHANNELS} channels. Name a segment or a sensor.")
        if not (span := series.recorded(channels, (first_us, last_us))):
            return Response({"step": asked.get("step"), "results": []})
        step_us = round(asked.get("step", 0) * SECOND_US) or series.fitting_step(
            channels, span, USUAL_TICKS
        )
        results = [
            ChannelSerializer(each.channel).data
            | {
                "time": list(as_moments(each.ticks["time_us"])),
                "filled": (each.ticks["count"] == 0).tolist(),
            }
            | {
                name: each.ticks[name].round(6).tolist()
                for name in ("count", "mean", "low", "high")
            }
            for each in series.on_clock(channels, span, step_us)
        ]
        return Response({"step": step_us / SECOND_US, "results": results})
