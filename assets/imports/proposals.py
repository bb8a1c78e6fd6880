"""A first guess at a file's columns and units, for a person to confirm."""

import re
from typing import Any

import numpy as np
import pandas as pd

from assets.imports import kinds
from assets.imports.sources import Source
from assets.models import Import
from core import units
from core.errors import InputError
from core.tables.columns import Field, unit_in_header
from core.tables.reading import plain
from core.tables.values import as_numbers, as_text, is_blank

SAMPLE_ROWS = 2000
REMEMBERED = ("mode", "split", "prefix", "dates", "encoding", "keep_zeros")
# Headers too loose to act on unasked, matched without their underscores.
LIKELY = {
    "id": "(road|street)?(segment|section|link|asset)id|streetid",
    "segment": "(road|street)?(segment|section|link|asset)?id",
    "route": "routekey|rtenm|codeligne|roadwayid|routename|line(segnbr)?",
    "from": "(route|begin|start)(from|dfo|mp|km|chainage)|pkd|bmp",
    "to": "(route|end)(to|dfo|mp|km|chainage)|pkf|emp",
    "class": "functional.*|facilitytype",
    "surface": "surfacetype|pavementtype|material",
    "width": ".*width.*|pavementwi",
    "lanes": "numberoftravellanes|numlanes",
    "traffic": "a?adt",
    "speed": "speedlimit|maxspeed",
    "district": "ward|region|borough",
    "inspected": "inspection.*|(survey|rating|rated)date|daterated|iriyear",
    "date": ".*date.*|.*year|testdt",
    "pci": "oci|.*pci",
    "iri": ".*iri(avg|mean)?(inmi|mkm)?|mri",
    "treatment": "work(type)?|activity",
}
# A median above the first figure is too large for the metric unit.
CUSTOMARY = {"width": (15, "ft"), "iri": (20, "in/mi")}
RAIL_WORDS = re.compile(r"(?<![a-z])(rail|tram|metro)|ligne|sncf|track")


def propose(record: Import, source: Source, layer: str) -> dict[str, Any]:
    """A guess, overruled by what was used last time for a file with these columns."""
    guess = _guess(record, source, layer)
    earlier = Import.objects.filter(
        kind=record.kind, headers=record.headers, state=Import.State.APPLIED
    )
    last = earlier.order_by("pk").values_list("options", flat=True).last() or {}
    # A file that names its own coordinate system may have moved to another since.
    lasting = [*REMEMBERED, *([] if source.crs else ["crs"])]
    merged = {name: guess[name] | last.get(name, {}) for name in ("columns", "units")}
    if last.get("columns", {}).keys() >= guess["columns"].keys():  # every guess has been reviewed
        merged["units"] = last.get("units", {})
    return guess | {name: last[name] for name in lasting if name in last} | merged


def _guess(record: Import, source: Source, layer: str) -> dict[str, Any]:
    fields, sample = kinds.fields(record.kind), source.table.head(SAMPLE_ROWS)
    sample = sample.loc[:, ~sample.columns.duplicated()]
    columns: dict[str, str] = {}
    for name, field in fields.items():
        free = [header for header in sample if header not in columns.values()]
        sure = [each for names in field.headers(name) for each in free if plain(each) in names]
        likely = [h for h in free if re.fullmatch(LIKELY.get(name, ""), plain(h).replace("_", ""))]
        if name == "id":
            likely = [header for header in likely if as_text(sample[header]).is_unique]
        if header := next(
            (each for each in sure + likely if _suits(name, field, sample[each])), ""
        ):
            columns[name] = header
        elif sure:
            columns[name] = ""
    if "from" in columns and "route" not in columns and "from" in fields:
        columns |= {"from": "", "to": ""}
    guessed = {name: _unit(name, fields[name], sample[h]) for name, h in columns.items() if h}
    if "F" in guessed.values():  # one thermometer, and a gauge to match
        guessed |= {name: "F" for name in guessed if fields[name].unit == "C"}
        guessed |= {"rain": guessed["rain"] or "in"} if "rain" in guessed else {}
    if "speed" in guessed and {"ft", "mi", "in/mi"} & set(guessed.values()):
        guessed["speed"] = guessed["speed"] or "mph"
    names = " ".join([record.name, layer, *record.headers]).lower()
    is_rail = record.kind == Import.Kind.NETWORK and RAIL_WORDS.search(names)
    return {
        "columns": columns,
        "units": {name: unit for name, unit in guessed.items() if unit},
        "layer": layer,
        "mode": "rail" if is_rail else "",
    }


def _numbers(cells: pd.Series) -> pd.Series:
    try:
        return as_numbers(cells, highest=np.inf).dropna()
    except InputError:  # ambiguous, but numbers all the same
        return as_numbers(cells, highest=0).dropna()


def _suits(name: str, field: Field, cells: pd.Series) -> bool:
    if name in ("from", "to"):
        return bool(as_text(cells[~is_blank(cells)]).str.match(r"-?[\d.,+ -]+$").mean() > 0.5)
    worded = as_text(cells).map(plain).isin(field.words).any()
    return not field.highest or worded or not _numbers(cells).empty


def _unit(name: str, field: Field, cells: pd.Series) -> str:
    if stated := unit_in_header(str(cells.name), field.unit):
        return stated
    if not field.highest or not units.alternatives(field.unit):
        return ""
    if field.unit == "C":
        return "F" if _numbers(cells).max() > field.highest else ""
    limit, unit = CUSTOMARY.get(name, (np.inf, ""))
    return unit if _numbers(cells).median() > limit else ""
