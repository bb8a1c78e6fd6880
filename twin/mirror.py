"""Every state, in memory and in single precision. After a change only the new rows are read."""

import math
from typing import Any

import pandas as pd
from django.db.models import Count, Max, QuerySet, Sum

from assets import snapshots
from core.bulk import read_rows
from twin.models.states import State
from twin.states import BELIEF

TYPES = dict.fromkeys(("id", "segment_id", "version"), "int64")
TYPES |= dict.fromkeys(("year", "seen_year", "seen_level", *BELIEF), "float32")
UNSAVED_SHARE = 0.02  # of the rows, beyond which the copy on disk is written again

_held: dict[str, Any] = {}


def rows_of(states: QuerySet[State]) -> pd.DataFrame:
    return read_rows(states.order_by("pk"), *TYPES).astype(TYPES)


def every_state() -> pd.DataFrame:
    """A segment's states are replaced all together, by rows with higher ids than any before."""
    if not _held:
        stored = snapshots.read("states")
        rows = pd.DataFrame(stored, copy=False) if stored.keys() == TYPES.keys() else None
        _held.update(rows=rows, unsaved=0)
    truth = State.objects.aggregate(count=Count("pk"), last=Max("pk", default=0), sum=Sum("level"))
    standing = State.objects.filter(pk__lte=truth["last"])
    if (rows := _held["rows"]) is not None and len(rows):
        if len(new := rows_of(standing.filter(pk__gt=int(rows["id"].max())))):
            rows = pd.concat([rows[~rows["segment_id"].isin(new["segment_id"])], new])
        _held["unsaved"] += len(new)
    # An undone import only deletes states, and a restored backup has others under the same ids.
    if rows is None or not _agrees(rows, truth):
        rows = rows_of(standing)
        _held["unsaved"] = len(rows)
    if _held["unsaved"] > UNSAVED_SHARE * len(rows):
        snapshots.write("states", {name: rows[name].to_numpy() for name in TYPES})
        _held["unsaved"] = 0
    _held["rows"] = rows
    return rows


def _agrees(rows: pd.DataFrame, truth: dict[str, Any]) -> bool:
    levels = rows["level"].to_numpy().sum(dtype=float)
    same_levels = math.isclose(levels, truth["sum"] or 0, rel_tol=1e-7)
    return len(rows) == truth["count"] and rows["id"].max() == truth["last"] and same_levels
