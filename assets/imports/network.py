"""Compares a network file with what is stored: what is added, changed and removed."""

from typing import Any

import numpy as np
import pandas as pd
import shapely
from django.db.models import Max

from assets.imports import districts, features, ratings
from assets.imports.changes import Change, Prepared, differs, found_in, record_change, stored
from assets.imports.options import Options
from assets.imports.sources import Source
from assets.measures import Measure, all_measures
from assets.models import SEGMENT_BOUNDS, Inspection, Segment, Traffic, Work
from core.errors import InputError
from core.tables.columns import Columns, Field

KEY = ["mode", "code"]
BOUNDS = list(SEGMENT_BOUNDS)
ELSEWHERE_DEGREES = 0.005  # about 500 m
EXAMPLES = 50
FIELD_NAMES = {column: name for name, column in (features.TEXTS | features.NUMBERS).items()}
FIELD_NAMES |= {"wkb": "geometry", "length_m": "length", "from_m": "from", "to_m": "to"}


def fields() -> dict[str, Field]:
    return features.FIELDS | ratings.measure_fields(all_measures()) | features.EXPORTED


def prepare(source: Source, options: Options) -> Prepared:
    columns = Columns(source.table, fields(), options, item=source.item, lenient=True)
    if not len(source.table):
        raise InputError("The file has no features to import.")
    given = features.read_segments(source, columns, options)
    if given.empty:
        first = columns.rejected[0]
        raise InputError(f"Nothing in the file can be used. {first['item']}: {first['reason']}.")
    feature, lines = given.index, given.pop("line").to_numpy()
    given = given.reset_index(drop=True)
    if "district" in given:
        given["district"] = districts.as_stored(given["district"])
    if source.shapes is not None:
        given["wkb"] = shapely.to_wkb(lines, byte_order=1)
        given[BOUNDS] = shapely.bounds(lines)

    known = districts.with_names(stored(Segment.objects.filter(mode__in=given["mode"].unique())))
    old = given[KEY].merge(known, how="left", on=KEY)
    present = old["retired"].eq(False)
    _refuse_another_network(given[present], old[present], options)
    rows = _completed(given, old, present, lines)
    differences = differs(rows.loc[present, [*given.columns.union(["district"])]], old[present])
    changed = differences.any(axis=1).reindex(rows.index, fill_value=False)
    removed, kept = _missing(rows, present, known, options)

    written = pd.concat([rows[~present | changed], removed.assign(retired=True)[rows.columns]])
    replaced = known[known["id"].isin(written["id"])].drop(columns="district")
    changes = [Change(Segment, written, replaced)]
    changes += _inherited(rows[~present], removed)
    if rated := _ratings(columns, options, rows.set_axis(feature)):
        changes = _with_ratings(changes, rated)

    summary: dict[str, Any] = {
        "features": feature.nunique(),
        "segments": len(rows),
        "length_km": round(float(rows["length_m"].sum()) / 1000, 3),
        "added": int((~present).sum()),
        "changed": int(changed.sum()),
        "removed": len(removed),
        "unchanged": int((present & ~changed).sum()),
        "kept": kept,
        "ratings": len(rated.rows) if rated else 0,
        "examples": _examples(rows, present, differences, removed),
        "rejected": columns.rejected,
    }
    drawn = {"unchanged": lines[present & ~changed], "added": lines[~present]}
    drawn |= {"changed": lines[changed], "removed": shapely.from_wkb(removed["wkb"].to_numpy())}
    return Prepared(changes, summary, drawn)


def _completed(
    given: pd.DataFrame, old: pd.DataFrame, present: pd.Series, lines: np.ndarray
) -> pd.DataFrame:
    """Whole rows: the file's columns over the stored ones, with ids for the new."""
    rows = old.drop(columns=["origin_id", "district_id"]).assign(**given, retired=False)
    if "wkb" not in given:  # a table of attributes leaves a mapped segment's length alone
        rows["length_m"] = old["length_m"].where(old["wkb"].notna(), given["length_m"])
    rows["wkb"] = rows["wkb"].astype(object).where(rows["wkb"].notna(), None)
    rows["simulated"] = rows["simulated"].eq(True)
    texts = [*features.TEXTS.values(), "notation"]
    rows[texts] = rows[texts].fillna("")
    unassigned = (rows["district"] == "").to_numpy()
    rows.loc[unassigned, "district"] = districts.containing(lines[unassigned])

    last = Segment.objects.aggregate(last=Max("pk"))["last"] or 0
    new = rows["id"].isna()
    rows.loc[new, "id"] = np.arange(new.sum()) + last + 1
    # The file is an edition of whichever network it shares most ids with.
    editions = old.loc[present, "source"]
    source = editions.mode().iloc[0] if len(editions) else rows["id"].min()
    return rows.assign(source=rows["source"].where(present, source))


def _refuse_another_network(given: pd.DataFrame, old: pd.DataFrame, options: Options) -> None:
    if "wkb" not in given or options.missing:
        return
    gaps = [given["west"] - old["east"], old["west"] - given["east"]]
    gaps += [given["south"] - old["north"], old["south"] - given["north"]]
    elsewhere = pd.concat(gaps, axis=1).max(axis=1) > ELSEWHERE_DEGREES
    if elsewhere.sum() > len(given) / 2:
        raise InputError(
            f"{elsewhere.sum():,} of these ids, such as {given['code'][elsewhere].iloc[0]}, "
            "already belong to segments somewhere else. If this is another network, give its ids "
            "a prefix. If it corrects the first, say what to do with missing segments.",
            option="--prefix TEXT, or --missing retire",
        )


def _missing(
    rows: pd.DataFrame, present: pd.Series, known: pd.DataFrame, options: Options
) -> tuple[pd.DataFrame, int]:
    """The stored segments to retire, and how many more the file lacks but leaves alone."""
    current = known[~known["retired"]]
    absent = current[~current["id"].isin(rows["id"])]
    recut = found_in(_features(absent), _features(rows))
    sources = pd.concat([rows.loc[present, "source"], absent.loc[recut, "source"]]).unique()
    lacking = absent["source"].isin(sources) & ~recut
    # A file with under half of a network is an update to part of it.
    share = absent[lacking].groupby("source").size() / current.groupby("source").size()
    whole = absent["source"].map(share) <= 0.5
    retire = recut | (lacking & (options.missing == "retire" if options.missing else whole))
    return absent[retire], int((lacking & ~retire).sum())


def _features(rows: pd.DataFrame) -> pd.Series:
    return rows["mode"] + " " + rows["part_of"].where(rows["part_of"] != "", rows["code"])


def _inherited(added: pd.DataFrame, removed: pd.DataFrame) -> list[Change]:
    """When a feature is cut differently, each new piece takes the nearest old piece's history."""
    new, old = (
        each[["id", "length_m"]].assign(
            feature=_features(each), x=each["west"] + each["east"], y=each["south"] + each["north"]
        )
        for each in (added, removed)
    )
    pairs = new.merge(old, on="feature", suffixes=("", "_old"))
    if pairs.empty:
        return []
    pairs["apart"] = np.hypot(pairs["x"] - pairs["x_old"], pairs["y"] - pairs["y_old"])
    pairs = pairs.sort_values("apart").drop_duplicates("id")
    heirs = pd.DataFrame({"segment_id": pairs["id_old"], "heir": pairs["id"]})
    changes = []
    for model, label in ((Inspection, ["measure"]), (Work, ["treatment"]), (Traffic, [])):
        span = heirs["segment_id"].agg(["min", "max"]).tolist()
        history = stored(model.objects.filter(segment__pk__range=span))
        rows = history.merge(heirs).assign(segment_id=lambda rows: rows["heir"])
        if model is Work:
            rows["cost"] = np.nan  # it stays with the segment that it was spent on
        rows = rows.drop(columns=["id", "origin_id", "heir"])
        changes.append(record_change(model, rows, [*ratings.PLACE, "date", *label]))
    return changes


def _ratings(columns: Columns, options: Options, rows: pd.DataFrame) -> Change | None:
    measures: dict[str, Measure] = {
        name: measure
        for name, measure in all_measures().items()
        if name in options.columns or measure.mode in ("", *rows["mode"].unique())
    }
    values = ratings.read_ratings(columns, measures, options)
    if values.columns.empty:
        return None
    values["date"] = ratings.read_dates(columns, "inspected", options, values.notna().any(axis=1))
    placed = rows[["id"]].rename(columns={"id": "segment_id"}).join(values).dropna(subset="date")
    return ratings.inspection_change(placed.assign(start_share=0.0, end_share=1.0), measures)


def _with_ratings(changes: list[Change], rated: Change) -> list[Change]:
    """One change per table, where the file's own rating wins over an inherited one."""
    for change in changes:
        if change.model is Inspection:
            both = pd.concat([rated.rows, change.rows])
            change.rows = both.drop_duplicates([*ratings.PLACE, "date", "measure"])
            change.replaced = pd.concat([rated.replaced, change.replaced]).drop_duplicates("id")
            return changes
    return [*changes, rated]


def _examples(
    rows: pd.DataFrame, present: pd.Series, differences: pd.DataFrame, removed: pd.DataFrame
) -> dict[str, list[str]]:
    shown = (
        differences[differences.any(axis=1)].head(EXAMPLES).drop(columns=BOUNDS, errors="ignore")
    )
    return {
        "added": rows.loc[~present, "code"].head(EXAMPLES).tolist(),
        "changed": [
            f"{rows.at[at, 'code']} ({', '.join(FIELD_NAMES.get(n, n) for n in row.index[row])})"
            for at, row in shown.iterrows()
        ],
        "removed": removed["code"].head(EXAMPLES).tolist(),
    }
