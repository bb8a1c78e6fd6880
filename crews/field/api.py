from typing import Any

from django.middleware.csrf import get_token
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.api import user_of
from accounts.models import User
from accounts.roles import Ability
from crews.field import actions, board
from crews.orders import selectors, shapes
from detection.classes import DEFECT_CLASSES
from twin.plans.checking import Number, checked

ACTING = (Ability.SURVEY, Ability.PLAN)  # besides crews; the services say on what


class NearSerializer(serializers.Serializer):
    lon, lat = Number(-180, 180, required=False), Number(-90, 90, required=False)


class BoardSerializer(NearSerializer):
    alert = shapes.row_id(help_text="One to include, however many come before it.")


class ActionSerializer(serializers.Serializer):
    id = serializers.UUIDField(help_text="Made by the sender. An id counts once.")
    user = shapes.row_id(help_text="Whose action it is. It is refused from anyone else.")
    at = serializers.DateTimeField(required=False, help_text="When it was done, if not now.")


class OnCardSerializer(ActionSerializer):
    alert, order = shapes.row_id(), shapes.row_id()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.keys() & {"alert", "order"}:
            raise serializers.ValidationError("Give an alert or an order.")
        return attrs


class FieldAssignSerializer(OnCardSerializer):
    to = shapes.CrewField(
        max_length=150, allow_null=True, default=None, help_text="None hands a job back."
    )


class FieldResolveSerializer(ActionSerializer):
    alert = serializers.IntegerField(min_value=1, max_value=2**62)
    note = shapes.note_field()


class FieldCloseSerializer(OnCardSerializer, shapes.DoneSerializer):
    pass


class FieldReportSerializer(ActionSerializer, NearSerializer):
    kind = serializers.CharField(help_text=", ".join(DEFECT_CLASSES))
    severity = serializers.IntegerField(min_value=1, max_value=3)
    where = serializers.CharField(max_length=100, required=False, help_text="As the map's search.")
    track = serializers.CharField(max_length=100, required=False)
    note = shapes.note_field()
    photo = shapes.PhotoField(required=False)

    def validate_kind(self, kind: str) -> str:
        if kind not in DEFECT_CLASSES:
            raise serializers.ValidationError(f"Choose from: {', '.join(DEFECT_CLASSES)}.")
        return kind


class OutcomeSerializer(serializers.Serializer):
    outcome = serializers.CharField()


class FieldViewSet(GenericViewSet):
    """For phones that work offline. Sending an action again gives its first answer."""

    serializer_class = OutcomeSerializer
    pagination_class = None
    filter_backends = ()

    @property
    def writing_takes(self) -> Ability | None:
        user = self.request.user
        if self.action == "close":
            return selectors.working_takes(user)
        if self.action == "assign" and isinstance(user, User):
            return next(filter(user.may, ACTING), Ability.ANSWER_ALERTS)
        return board.reporting_takes(user)

    @extend_schema(parameters=[BoardSerializer], responses=OpenApiTypes.OBJECT)
    @action(detail=False, url_path="board", url_name="board")
    def cards(self, request: Request) -> Response:
        """Open alerts and jobs: the user's own, the soonest due, and the nearest to a position."""
        asked = checked(BoardSerializer, request.query_params)
        near = (asked["lon"], asked["lat"]) if {"lon", "lat"} <= asked.keys() else None
        shown = board.board(user_of(request), near, asked.get("alert"))
        return Response(shown | {"csrf": get_token(request)}, headers={"Cache-Control": "no-store"})

    @extend_schema(request=OnCardSerializer)
    @action(detail=False, methods=["post"])
    def acknowledge(self, request: Request) -> Response:
        return _once(actions.acknowledge, OnCardSerializer, request)

    @extend_schema(request=FieldAssignSerializer)
    @action(detail=False, methods=["post"])
    def assign(self, request: Request) -> Response:
        return _once(actions.assign, FieldAssignSerializer, request)

    @extend_schema(request=FieldResolveSerializer)
    @action(detail=False, methods=["post"])
    def resolve(self, request: Request) -> Response:
        """End an alert that needed no work."""
        return _once(actions.resolve, FieldResolveSerializer, request)

    @extend_schema(request=FieldCloseSerializer)
    @action(detail=False, methods=["post"])
    def close(self, request: Request) -> Response:
        """Record the work done on an order, or for an alert that has none."""
        return _once(actions.close, FieldCloseSerializer, request)

    @extend_schema(request=FieldReportSerializer)
    @action(detail=False, methods=["post"])
    def report(self, request: Request) -> Response:
        """Report a defect at `lon` and `lat`, or at `where`."""
        return _once(actions.report, FieldReportSerializer, request)


def _once(do: actions.Action, shape: type[ActionSerializer], request: Request) -> Response:
    user, given = user_of(request), checked(shape, request.data)
    if given.pop("user", user.pk) != user.pk:
        return Response({"detail": "This was done by someone else, who must send it."}, status=409)
    return Response({"outcome": actions.once(do, by=user, **given)})
