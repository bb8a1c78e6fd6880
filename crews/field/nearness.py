"""The alerts or orders that are nearest a phone."""

import math
from typing import Any

import numpy as np
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce, Power

from accounts.models import User
from assets.atlas import load_atlas
from core import paging
from core.bulk import among

SEGMENTS_A_ROW = 10

Position = tuple[float, float]


def nearest(
    rows: QuerySet[Any], user: User, near: Position, count: int, *segments: str
) -> list[int]:
    """`segments` are the paths from a row to its segment. Of many rows, only some are sorted."""
    ids = rows.order_by(_apart(near, *segments), "pk").values_list("pk", flat=True)
    if paging.count_up_to(rows, paging.FEW) == paging.FEW:
        around = among(_segments_around(user, near, SEGMENTS_A_ROW * count))
        every = rows.model.objects
        first, *more = (every.filter(**{f"{path}__in": around}).values("pk") for path in segments)
        if len(close := list(ids.filter(pk__in=first.union(*more))[:count])) == count:
            return close
    return list(ids[:count])


def _segments_around(user: User, near: Position, count: int) -> np.ndarray:
    atlas, (lon, lat) = load_atlas(user.district_ids), near
    lons, lats = atlas.middles
    apart = ((lons - lon) * math.cos(math.radians(lat))) ** 2 + (lats - lat) ** 2
    return atlas.ids[np.argpartition(apart, count)[:count]] if len(apart) > count else atlas.ids


def _apart(near: Position, *segments: str) -> Any:
    def middle(low: str, high: str) -> Any:
        each = [(F(f"{path}__{low}") + F(f"{path}__{high}")) / 2 for path in segments]
        return Coalesce(*each, None)

    lon, lat = near
    east = (middle("west", "east") - lon) * math.cos(math.radians(lat))
    return (Power(east, 2) + Power(middle("south", "north") - lat, 2)).asc(nulls_last=True)
