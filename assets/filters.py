"""The `bbox` filter, shared by the REST API and OGC API Features."""

import math
from typing import Any

from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters

from core.errors import InputError

Box = tuple[float, float, float, float]


def read_box(text: str) -> Box:
    try:
        numbers = [float(each) for each in text.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) == 6:  # with heights
        del numbers[2::3]
    if len(numbers) != 4 or not all(map(math.isfinite, numbers)) or numbers[1] > numbers[3]:
        raise InputError("bbox must be west,south,east,north in degrees.")
    west, south, east, north = numbers
    return west, south, east, north


def within(box: Box, fields: tuple[str, ...]) -> Q:
    """Rows whose own bounds meet the box, which may cross the 180th meridian."""
    (west, south, east, north), (left, bottom, right, top) = box, fields
    after, before = Q(**{f"{right}__gte": west}), Q(**{f"{left}__lte": east})
    across = after & before if west <= east else after | before
    return across & Q(**{f"{top}__gte": south, f"{bottom}__lte": north})


class BoxFilter(filters.CharFilter):
    def __init__(self, bounds: tuple[str, ...]) -> None:
        super().__init__(help_text="west,south,east,north in degrees")
        self.bounds = bounds

    def filter(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(within(read_box(value), self.bounds)) if value else rows
