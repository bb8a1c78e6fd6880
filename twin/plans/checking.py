"""One check of a request's shape, whether it came by API, page or command."""

import math
from typing import Any

from rest_framework import serializers

from core.errors import InputError


class Number(serializers.FloatField):
    def __init__(self, least: float, most: float, **more: Any) -> None:
        super().__init__(min_value=least, max_value=most, **more)

    def to_internal_value(self, data: Any) -> float:
        if not math.isfinite(value := super().to_internal_value(data)):
            self.fail("invalid")
        return value


class Strict(serializers.Serializer):
    """A misspelt name is refused, since ignoring it would answer another question."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and (unknown := data.keys() - self.fields.keys()):
            problem = f"There is no '{min(unknown)}'. Choose from: {', '.join(self.fields)}."
            raise serializers.ValidationError({"non_field_errors": [problem]})
        return super().to_internal_value(data)


def checked(
    shape: type[serializers.Serializer], given: Any, partial: bool = False
) -> dict[str, Any]:
    serializer = shape(data=given, partial=partial)
    if not serializer.is_valid():
        raise InputError(_first_of(serializer.errors))
    return dict(serializer.validated_data)


def _first_of(errors: Any) -> str:
    if isinstance(errors, dict):
        name, within = next(iter(errors.items()))
        if isinstance(name, str) and name != "non_field_errors":
            return f"{name.replace('_', ' ').capitalize()}: {_first_of(within)}"
        return _first_of(within)
    return _first_of(next(filter(None, errors))) if isinstance(errors, list) else str(errors)
