"""Gives the analyses the condition that the map shows as last seen."""

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets.models import Segment
from core.bulk import read_rows
from mining.analysis import attributes
from twin.models.states import State

YEAR = pd.Timedelta(np.timedelta64(1, "Y").astype("m8[s]"))


def last_seen(segments: QuerySet[Segment]) -> pd.DataFrame:
    own = State.objects.filter(segment__in=segments)
    seen = read_rows(own, "segment_id", "seen_level", "seen_year").groupby("segment_id").max()
    dates = (pd.Timestamp("1970") + (seen["seen_year"] - 1970) * YEAR).dt.round("D")
    rows = pd.DataFrame({"date": dates, "value": 100 * (1 - seen["seen_level"].clip(0, 1))})
    return rows.dropna().reset_index()


attributes.supplied[attributes.CONDITION] = last_seen
