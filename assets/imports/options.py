"""What a user can say about a file, the same by command, API and page."""

from dataclasses import dataclass
from typing import Any, get_args

from rest_framework import serializers

from assets.models import Mode
from core.errors import InputError
from core.tables.columns import Layout
from core.tables.values import DateOrder


@dataclass(frozen=True)
class Options(Layout):
    mode: str = ""
    crs: str = ""
    layer: str = ""
    split: float | None = None
    prefix: str = ""
    missing: str = ""
    date: str = ""
    start: str = ""
    segment: str = ""
    keep_zeros: bool = False
    simulated: bool = False

    @classmethod
    def checked(cls, given: object) -> "Options":
        form = OptionsSerializer(data=given)
        if not form.is_valid():
            name, problems = next(iter(form.errors.items()))
            detail = problems[0] if isinstance(problems, list) else "It should hold text."
            raise InputError(f"The option '{name}' is not valid. {detail}")
        if 0 < (form.validated_data.get("split") or 0) < 1:
            raise InputError("Pieces must be at least 1 metre long.")
        try:
            b"?".decode(form.validated_data.get("encoding") or "utf-8", "ignore")
        except (LookupError, UnicodeError):
            raise InputError(
                f"'{form.validated_data['encoding']}' is not a text encoding."
            ) from None
        return cls(**form.validated_data)


def _text(purpose: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=5000, help_text=purpose
    )


def _choice(choices: Any, purpose: str) -> serializers.ChoiceField:
    return serializers.ChoiceField(choices, required=False, allow_blank=True, help_text=purpose)


class OptionsSerializer(serializers.Serializer):
    columns = serializers.DictField(
        child=_text(""), required=False, help_text="read a field from a column of another name"
    )
    units = serializers.DictField(
        child=_text(""), required=False, help_text="a field's unit, such as width=ft or iri=in/mi"
    )
    dates = _choice(get_args(DateOrder), "how to read a date such as 03/04/2020")
    encoding = _text("the text's encoding, if not UTF-8, UTF-16 or Windows-1252")
    mode = _choice(Mode.choices, "road or rail")
    crs = _text("the coordinate system, such as EPSG:2249, in place of the file's own")
    layer = _text("the layer to read, in a file of several")
    split = serializers.FloatField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=1e7,
        help_text="cut features into pieces of at most this many metres; 0 keeps them whole",
    )
    prefix = _text("put this before every id, to keep two networks' ids apart")
    missing = _choice(["retire", "keep"], "what to do with segments that the file no longer has")
    date = _text("the date of ratings or records that have none")
    start = _text(
        "the time of the first reading, where times are in seconds or the clock was wrong"
    )
    segment = _text("the segment of every row, for a table that names no place")
    keep_zeros = serializers.BooleanField(
        required=False, help_text="take a pile of zero ratings as real, not as placeholders"
    )
    simulated = serializers.BooleanField(
        required=False, help_text="mark these segments' records as simulated wherever they show"
    )
