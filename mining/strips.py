"""A strip chart: the map's layers as lanes along a segment's route, by chainage."""

from typing import Any

import numpy as np
import pandas as pd
import shapely
from django.db.models import Q

from accounts.models import User
from assets.chainage import metres_per_unit
from assets.models import Segment
from assets.network import Roster
from assets.registry import Painting, registered
from core.bulk import among, read_rows
from mining import charts, panels
from mining.analysis.scope import Scope

SEGMENTS_AROUND = 20  # either side of the one shown
LEFT, RIGHT = 62, 352
# By layer: its label, and its lane's top and height. In the first, a bar's height is its score.
LANES = {
    "condition": ("Condition", 8, 56),
    "failure": ("Failure", 70, 12),
    "defects": ("Defects", 86, 12),
    "work": ("Work", 102, 12),
}
LEAST_HEIGHT = 3


def along_route(user: User, segment: Segment) -> dict[str, Any]:
    if not (segment.route or segment.name):
        return {}
    named = Q(route=segment.route) if segment.route else Q(route="", name=segment.name)
    ids = list(Segment.objects.visible_to(user).filter(named).values_list("pk", flat=True))
    scope = Scope(Segment.objects.filter(pk__in=among(ids)), segment.mode)
    # Or it would load the whole network for these few lines.
    scope.lines = shapely.from_wkb(
        read_rows(scope.segments.order_by("pk"), "wkb")["wkb"].to_numpy()
    )
    slot = scope.slots([segment.pk])[0]
    path = _path_round(scope, slot)
    if len(path) < 2:
        return {}
    unit_m = metres_per_unit(panels.notation_of(scope, slot))
    x, ticks = charts.axis(path[["start", "end"]].to_numpy() / unit_m, LEFT, RIGHT, widen=False)
    by_id = path.sort_values("id")
    roster = Roster("", by_id["id"].to_numpy(), by_id["length_m"].to_numpy())
    paintings = {name: registered().layers[name].paint(user, roster, 0) for name in LANES}
    columns = [
        {
            "id": row.id,
            "x": x(row.start / unit_m),
            "width": max(round(x(row.end / unit_m) - x(row.start / unit_m), 1), 1),
            "code": row.segment,
            "cells": [_cell(name, paintings[name], at) for name in LANES],
        }
        for row, at in zip(path.itertuples(), roster.slots(path["id"]), strict=True)
    ]
    own = path.index.get_loc(slot)
    return {
        "along_route": {
            "route": scope.table["route"][slot],
            "axis": panels.axis_of(scope, slot),
            "ticks": ticks,
            "lanes": [(label, top + height / 2) for label, top, height in LANES.values()],
            "columns": columns,
            "own": columns[own],
            "before": columns[own - 1] if own else None,
            "after": columns[own + 1] if columns[own + 1 :] else None,
        }
    }


def _path_round(scope: Scope, slot: int) -> pd.DataFrame:
    """By slot, the segments before and after one, in order."""
    paths = scope.paths[scope.paths["path"] == scope.paths["path"][slot]]
    start, end = np.sort(paths[["from_m", "to_m"]].to_numpy()).T
    path = scope.table.loc[paths.index].assign(start=start, end=end).sort_values(["start", "id"])
    first = max(path.index.get_loc(slot) - SEGMENTS_AROUND, 0)
    return path.iloc[first : first + 2 * SEGMENTS_AROUND + 1]


def _cell(name: str, painting: Painting, slot: int) -> dict[str, Any]:
    (lane, top, height), band = LANES[name], painting.values[slot]
    (label, colour), bottom = painting.legend[band], top + height
    if name == "condition" and painting.column:
        score = float(painting.column.values[slot]) if band else 0
        height = max(round(height * score / 100), LEAST_HEIGHT)
        label = f"{score:.0f}" if band else label
    text = f"{lane}: {label.lower()}"
    return {"y": bottom - height, "height": height, "colour": colour, "known": band, "text": text}
