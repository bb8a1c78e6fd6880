"""Condition ratings, whether they come with a network or in a table of their own."""

import pandas as pd

from assets.imports.changes import Change, record_change
from assets.imports.options import Options
from assets.measures import Measure
from assets.models import Inspection
from core.errors import InputError
from core.tables.columns import Columns, Field
from core.tables.values import as_dates, is_blank

PLACE = ["segment_id", "start_share", "end_share"]
ZERO_PILE = 5  # this many zeros, and three times the other near-worst ratings, are placeholders


def measure_fields(measures: dict[str, Measure]) -> dict[str, Field]:
    return {name: measure.as_field() for name, measure in measures.items()}


def read_ratings(columns: Columns, measures: dict[str, Measure], options: Options) -> pd.DataFrame:
    """A column per measure that the file has."""
    ratings = pd.DataFrame(index=columns.table.index)
    for name, measure in measures.items():
        if name not in columns:
            continue
        values = columns.numbers(name)
        zeros = values == 0
        if measure.points[-1] == 0 and not options.keep_zeros:
            nearly = values.between(0, measure.points[0] * 0.15, inclusive="right").sum()
            if zeros.sum() >= max(ZERO_PILE, 3 * nearly):
                problem = "is taken to mean 'not rated'; keep zeros if they are real"
                columns.reject_values(name, zeros, problem)
                values = values.mask(zeros)
        if values.notna().any():
            ratings[name] = values.round(6)
    return ratings


def read_dates(columns: Columns, name: str, options: Options, needed: pd.Series) -> pd.Series:
    """The file's dates, or the one given for rows that have none."""
    if name not in columns and not options.date:
        raise InputError(
            "The ratings or records have no date. Choose their date column, or give one date.",
            option=f"--column {name}=COLUMN or --date YYYY-MM-DD",
        )
    dates, blank = columns.dates(name), is_blank(columns.cells(name))
    if not options.date:
        columns.reject(blank & needed, "it has no date")
        return dates
    given = as_dates(pd.Series([options.date], name="date"), options.dates).iloc[0]
    if not pd.Timestamp("1901") <= given <= pd.Timestamp.now() + pd.Timedelta(days=1):
        raise InputError(f"'{options.date}' is not a date in the past.")
    return dates.mask(blank, given)


def inspection_change(placed: pd.DataFrame, measures: dict[str, Measure]) -> Change:
    """`placed` has a place, a date and a column per measure. Repeated runs become one reading."""
    key, parts = [*PLACE, "date"], []
    for name in (name for name in measures if name in placed):
        rows = placed.loc[placed[name].notna(), [*key, name]].rename(columns={name: "value"})
        if measures[name].is_deviation:
            rows = rows.sort_values("value", key=abs).drop_duplicates(key, keep="last")
        rows = rows.groupby(key, as_index=False)["value"].mean()
        parts.append(rows.assign(value=rows["value"].round(6), measure=name))
    rows = pd.concat(parts, ignore_index=True)
    return record_change(Inspection, rows, [*key, "measure"])
