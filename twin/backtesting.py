"""Hides inspections, fits the twin to what is left, and forecasts them."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from django.db.models import Count

from assets.exports import marked
from assets.imports import locating
from assets.imports.options import Options
from assets.measures import FAILED, Measure
from assets.models import Inspection
from core.bulk import read_rows
from core.errors import InputError, Rejection
from core.jobs import Report
from core.tables.columns import Columns, Field, expected_headers
from core.tables.reading import read_table
from core.tables.values import is_blank
from twin.calibrating import inspected_segments
from twin.dynamics import fitting, validation
from twin.dynamics.learning import learn
from twin.dynamics.pairs import pairs_of
from twin.dynamics.parameters import Parameters
from twin.dynamics.present import present
from twin.dynamics.records import Series
from twin.forecasting import readings
from twin.history import History, dates_of, years_of
from twin.outlooks import check_measure
from twin.states import belief_of

MOST_AHEAD = 30
AHEAD_SLACK = 0.2  # as a share of the years asked for
RIVALS = ("persistence", "linear_drift", "boosting")
PAIR_FIELDS = {
    "segment": Field(also=("segment_id", "section", "id")),
    "date": Field(also=("to_date", "inspected", "year")),
    "from_date": Field(),
}


def measures_with_history() -> list[str]:
    """The most inspected first."""
    counts = Inspection.objects.values_list("measure").annotate(count=Count("pk"))
    return [name for name, _ in counts.order_by("-count", "measure")]


def read_pairs(path: Path, options: Options) -> tuple[pd.DataFrame, list[Rejection]]:
    """A segment_id, date and any from_date, by row of the file."""
    table = read_table(path, expected_headers(PAIR_FIELDS, options))
    columns = Columns(table, PAIR_FIELDS, options, item="row")
    for name in ("segment", "date"):
        columns.require(name)
        columns.reject_blank(name)
    if table.empty:
        raise InputError("The file has a header but no rows.")
    dates = pd.DataFrame({"date": columns.dates("date"), "from_date": np.datetime64("NaT", "s")})
    if "from_date" in columns:
        dates["from_date"] = columns.dates("from_date")
        dates = dates[dates["from_date"].notna() | is_blank(columns.cells("from_date"))]
    pairs = locating.locate(columns, options, "")[["segment_id"]].join(dates).dropna(subset="date")
    if pairs.empty:
        raise _none_usable(columns.rejected)
    return pairs, columns.rejected


def backtest(
    measure: str, report: Report, ahead: int = 0, listed: pd.DataFrame | None = None
) -> tuple[dict[str, Any], pd.DataFrame]:
    """The scores, and a row for each hidden inspection. Errors are in the measure's unit."""
    if not 0 <= ahead <= MOST_AHEAD:
        raise InputError(f"A back-test looks 0 to {MOST_AHEAD} years ahead.")
    if not (measure := measure or next(iter(measures_with_history()), "")):
        raise InputError("There are no inspections yet. Import some first.")
    check_measure(measure)
    report("Back-testing", 0, 3)
    segments = inspected_segments(measure, () if listed is None else listed["segment_id"])
    history = History.of(segments)
    scale = history.measures[measure]
    whole = [each for each in history.series(measure) if each.records.inspected.any()]
    if not whole:
        raise InputError(f"There are no {measure} inspections.")
    inspections = pd.concat([_inspections(series, scale) for series in whole], ignore_index=True)
    pairs, rejected = _pairs(inspections, ahead, listed)
    if pairs.empty and rejected:
        raise _none_usable(rejected)
    if pairs.empty:
        apart = f" about {ahead} years apart," * bool(ahead)
        raise InputError(f"No segment has two {measure} inspections{apart} with no work between.")

    report("Back-testing", 1, 3)
    days = pairs.groupby("segment_id")[["from_date", "date"]].min()
    pairs["from_date"] = pairs["segment_id"].map(days["from_date"])
    last_days = days["from_date"]
    if listed is not None:
        # A list is often of the segments that got no better. The others' latest inspections would
        # then be all that is seen of that survey, and would teach that roads mend themselves.
        next_to_last = inspections.groupby("segment_id").nth(-2).set_index("segment_id")["date"]
        last_days = last_days.combine_first(next_to_last)
    visible = history.up_to(last_days, days["date"])
    parts = [_forecasts(series, scale, pairs) for series in visible.series(measure)]
    table = pd.concat([part for part in parts if len(part)], ignore_index=True)
    report("Back-testing", 2, 3)
    rivals = [name for name in RIVALS if name in table and table[name].notna().all()]
    result = validation.scores(table.assign(last=table["persistence"]), rivals, scale.degradation)
    names = read_rows(segments, "mode", "simulated", segment_id="id", segment="code")
    table = names.merge(table).sort_values(["segment_id", "date"])
    about = {
        "measure": measure,
        "unit": scale.unit,
        "ahead": ahead,
        "pairs": len(table),
        "median_years": float(np.median(years_of(table["date"]) - years_of(table["from_date"]))),
        "calibrated": bool(table["calibrated"].all()),
        "simulated": bool(table["simulated"].any()),
    }
    report("Back-testing", 3, 3)
    figures = ["observed", "value", "value_low", "value_high", "p_failed", *rivals]
    table = table[["segment", "from_date", "date", *figures, "mode", "simulated"]]
    return about | result | {"rejected": rejected}, marked(table.round(dict.fromkeys(figures, 4)))


def _none_usable(rejected: list[Rejection]) -> InputError:
    return InputError(
        "No listed inspection can be used. For example, {item}: {reason}.".format(**rejected[0])
    )


def _inspections(series: Series, scale: Measure) -> pd.DataFrame:
    records = series.records
    spells = records.spells(fitting.mended_by(series, scale.noise))
    table = {
        "segment_id": records.segment,
        "date": dates_of(records.year),
        "spell": spells,
        "observed": scale.reading(records.value).round(6),
    }
    return pd.DataFrame(table)[records.inspected]


def _pairs(
    inspections: pd.DataFrame, ahead: int, listed: pd.DataFrame | None
) -> tuple[pd.DataFrame, list[Rejection]]:
    """Each inspection to hide, with the `from_date` of the last one that stays."""
    if listed is None:
        hidden = inspections.drop_duplicates("segment_id", keep="last").assign(limit=pd.NaT)
    else:
        hidden = listed.rename(columns={"from_date": "limit"}).reset_index(names="row")
        hidden = hidden.drop_duplicates(["segment_id", "date"]).merge(inspections)
    earlier = inspections[["segment_id", "date", "spell"]].set_axis(
        ["segment_id", "from_date", "from_spell"], axis=1
    )
    pairs = hidden.merge(earlier).query("from_date < date and not from_date > limit")
    if listed is None:  # a forecast is of what happens with no work
        pairs = pairs[pairs["spell"] == pairs["from_spell"]]
    pairs = pairs.assign(off=abs(years_of(pairs["date"]) - years_of(pairs["from_date"]) - ahead))
    if ahead:
        pairs = pairs[pairs["off"] <= AHEAD_SLACK * ahead + 0.01]
    pairs = pairs.sort_values("off", kind="stable").drop_duplicates(["segment_id", "date"])

    rejected = []
    if listed is not None:
        lost = listed.reset_index(names="row").merge(
            pairs[["segment_id", "date"]], how="left", indicator=True
        )
        found = set(hidden["row"])
        for row in lost.loc[lost["_merge"] == "left_only", "row"].unique():
            cause = "to forecast it from" if row in found else "of this measure on that date"
            rejected.append(Rejection(item=f"row {row}", reason=f"there is no inspection {cause}"))
    return pairs[["segment_id", "from_date", "date", "observed"]].copy(), rejected


def _forecasts(series: Series, scale: Measure, pairs: pd.DataFrame) -> pd.DataFrame:
    """By the same fit and the same states as `calibrate` and `forecast`."""
    records, prior = series.records, Parameters.prior(series.mode, scale.noise)
    if (pairs := pairs[pairs["segment_id"].isin(records.segment)]).empty:
        return pairs
    learnt = learn(prior, series)
    parameters = learnt.parameters if learnt else prior
    nth = np.searchsorted(records.segment[records.closes], pairs["segment_id"])
    states, year = present(parameters, series).iloc[nth], years_of(pairs["date"])
    then = belief_of(states).advance(year - states["year"].to_numpy())

    origins = records.latest(records.inspected)[records.closes][nth]
    taught = pairs_of(records, parameters.equation.mended_by)
    years, gaps = (
        year - records.year[origins],
        records.year[taught.second] - records.year[taught.first],
    )
    # The rivals learn from adjacent inspections, unless the forecasts reach further than most do.
    alike = records.previous(records.inspected)[taught.second] == taught.first
    if alike.any() and np.median(years) > 1.5 * np.median(gaps[alike]):
        alike[:] = True
    rows = taught.first[alike], taught.second[alike]
    rivals = validation.baselines(series, scale.reading, rows, origins, years)
    return pairs.assign(
        **readings(then, states, scale),
        p_failed=then.chance_past(FAILED),
        **{name: each.round() if parameters.whole else each for name, each in rivals.items()},
        calibrated=learnt is not None,
    )
