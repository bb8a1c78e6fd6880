"""What can be asked of a work order, whether by the API, a page or a phone."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.fields import empty

from accounts.models import User
from assets.models import Segment
from core.errors import InputError
from crews.selectors import alerts_for
from detection import snapshots
from detection.selectors import defects_for
from twin.plans.checking import Number

LONGEST_NOTE = 2000
MOST_MONEY = 10**11
SOURCES = ("alert", "defect", "segment_id")


def row_id(**more: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=2**62, required=False, **more)


def note_field() -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_NOTE, allow_blank=True, required=False)


def money_field(help_text: str) -> serializers.DecimalField:
    return serializers.DecimalField(
        14,
        2,
        min_value=0,
        max_value=MOST_MONEY,
        required=False,
        allow_null=True,
        help_text=help_text,
    )


class PhotoField(serializers.FileField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return snapshots.prepared(super().to_internal_value(data).read())
        except InputError as error:
            raise serializers.ValidationError(str(error)) from error


class CrewField(serializers.CharField):
    """A user, by name. An unknown one is refused later, just as one of another district is."""

    def run_validation(self, data: Any = empty) -> Any:
        if not (name := super().run_validation(data)):
            return None
        return User.objects.filter(username=name).first() or User(username=name, is_active=False)


class ChangeSerializer(serializers.Serializer):
    assigned_to = CrewField(
        max_length=150, required=False, allow_null=True, help_text="A user's name."
    )
    due = serializers.DateField(required=False)
    cost = money_field("As estimated.")
    note = note_field()


class NewOrderSerializer(ChangeSerializer):
    alert, defect, segment_id = row_id(), row_id(), row_id()
    treatment = serializers.CharField(max_length=50, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if sum(name in attrs for name in SOURCES) != 1:
            raise serializers.ValidationError(f"Give one of: {', '.join(SOURCES)}.")
        return attrs


class CancellingSerializer(serializers.Serializer):
    note = note_field()


class DoneSerializer(serializers.Serializer):
    treatment = serializers.CharField(max_length=50, required=False, help_text="If not as ordered.")
    length_m = Number(0.1, 1e7, required=False, allow_null=True, help_text="If not all of it.")
    cost = money_field("The real cost.")
    note = note_field()
    photo = PhotoField(required=False)


class ClosingSerializer(DoneSerializer):
    done_on = serializers.DateField(source="on", required=False, help_text="If not today.")


def with_source(given: dict[str, Any], user: User) -> dict[str, Any]:
    """The alert, defect or segment in place of its id. One out of reach does not exist."""
    sources: dict[str, QuerySet[Any]] = {
        "alert": alerts_for(user),
        "defect": defects_for(user),
        "segment_id": Segment.objects.visible_to(user),
    }
    name = next(name for name in SOURCES if name in given)
    what = name.removesuffix("_id")
    if not (found := sources[name].filter(pk=given[name]).first()):
        raise InputError(f"There is no open {what} {given[name]}.")
    return {key: value for key, value in given.items() if key != name} | {what: found}
