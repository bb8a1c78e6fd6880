from datetime import date

import pandas as pd
from django.db.models import QuerySet
from django.utils import timezone

from assets.exports import marked
from assets.measures import all_measures
from assets.models import Segment
from core.bulk import read_rows
from core.errors import InputError
from twin.forecasting import forecast
from twin.models.states import State
from twin.states import COLUMNS, work_out_states


def states(segments: QuerySet[Segment]) -> pd.DataFrame:
    return read_rows(State.objects.filter(segment__in=segments), *COLUMNS)


def forecast_table(
    segments: QuerySet[Segment], days: list[date], measure: str = ""
) -> pd.DataFrame:
    """Every segment on every day. One of unknown condition has no figures; it is not good."""
    measures = all_measures()
    if measure and measure not in measures:
        raise InputError(f"There is no measure '{measure}'. Choose from: {', '.join(measures)}.")
    is_past = days[0] < timezone.localdate()
    known = work_out_states(segments, until=days[0]) if is_past else states(segments)
    figures = forecast(known, days, (measure, measures[measure]) if measure else None)
    names = read_rows(segments.order_by("pk"), "mode", "simulated", segment_id="id", segment="code")
    grid = names.merge(pd.DataFrame({"date": pd.to_datetime(days)}), how="cross")
    table = grid.merge(figures, how="left", on=["segment_id", "date"])
    # Rounded so that the three chances still sum to 1.
    past = (table["p_degraded"] + table["p_failed"]).round(4)
    table = table.assign(p_healthy=1 - past, p_degraded=past - table["p_failed"].round(4))
    table = table.round(dict.fromkeys(table.select_dtypes(float), 4))
    return marked(table[["segment", *figures.columns[1:], "mode", "simulated"]])
