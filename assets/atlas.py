"""All that the map needs of the network, as plain arrays, which load from disk in a moment."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from typing import Any

import numpy as np
import pandas as pd
import shapely

from assets import snapshots
from assets.models import Mode
from assets.network import Roster, edition, mapped_in, version_of
from assets.strands import Strands, middles
from core.bulk import read_rows
from core.geometry import Floats, Ints

LAYOUT = 1  # of the arrays; another number makes every copy on disk stale
FACETS = {"class": "category", "surface": "surface", "district": "district__name"}
MOST_CHOICES = 200
LONGEST_CHOICE = 100

_loading = threading.Lock()


@dataclass(frozen=True)
class Facet:
    """Something to filter by. Of free text, only the commonest values are choices."""

    choices: np.ndarray  # sorted
    chosen: Ints  # by slot, or -1


@dataclass(frozen=True, eq=False)
class Atlas(Roster):
    """The same segments in the same slots as the Network of its version."""

    bounds: list[float] | None
    modes: list[str]
    is_rail: np.ndarray
    middles: Floats  # longitudes and latitudes
    ranks: dict[str, Ints]  # to sort by
    facets: dict[str, Facet]
    strands: Strands


def load_atlas(district_ids: tuple[int, ...] = ()) -> Atlas:
    current = edition()
    with _loading:  # a map asks for many tiles at once
        return _loader(current)(district_ids)


@lru_cache(maxsize=1)
def _loader(edition: str) -> Callable[[tuple[int, ...]], Atlas]:
    return lru_cache(maxsize=32)(partial(_load, edition))


def _load(edition: str, district_ids: tuple[int, ...]) -> Atlas:
    version, name = version_of(edition, district_ids), f"atlas-{version_of('', district_ids)}"
    arrays = snapshots.read(name)
    if arrays.get("made_for") != (made_for := f"{LAYOUT} {version}"):
        snapshots.write(name, arrays := _arrays(district_ids) | {"made_for": made_for})
    is_rail = arrays["is_rail"]
    return Atlas(
        version=version,
        ids=arrays["ids"],
        lengths_m=arrays["lengths_m"],
        bounds=arrays["bounds"].tolist() or None,
        modes=[Mode.ROAD.value] * (not is_rail.all()) + [Mode.RAIL.value] * bool(is_rail.any()),
        is_rail=is_rail,
        middles=arrays["middles"],
        ranks={name: arrays[name] for name in ("name", "segment", *FACETS)},
        facets={name: Facet(arrays[f"{name}_choices"], arrays[name]) for name in FACETS},
        strands=Strands(*(arrays[each.name] for each in fields(Strands))),
    )


def _arrays(district_ids: tuple[int, ...]) -> dict[str, Any]:
    own = ("id", "code", "mode", "name", "route", "length_m", "wkb")
    rows = read_rows(mapped_in(district_ids), *own, **FACETS)
    lines = shapely.from_wkb(rows.pop("wkb").to_numpy())
    title = rows["name"].mask(rows["name"] == "", rows["route"])
    arrays = {
        "ids": rows["id"].to_numpy("int64"),
        "lengths_m": rows["length_m"].to_numpy("float32"),
        "bounds": shapely.total_bounds(lines) if len(lines) else np.zeros(0),
        "is_rail": (rows["mode"] == Mode.RAIL).to_numpy(),
        "middles": middles(lines).T.copy(),
        "name": _ranks(title.mask(title == "", "Segment " + rows["code"]).str.lower()),
        "segment": _ranks(rows["code"].str.pad(12, fillchar="0")),  # so that 9 comes before 10
    }
    for name in FACETS:
        counts = rows[name][rows[name].str.len().between(1, LONGEST_CHOICE)].value_counts()
        choices = pd.Index(sorted(counts.index[:MOST_CHOICES], key=str.lower), dtype="str")
        arrays[f"{name}_choices"] = np.array(choices, str)
        arrays[name] = choices.get_indexer(rows[name]).astype("int16")
    return arrays | vars(Strands.of(lines))


def _ranks(texts: pd.Series) -> Ints:
    return texts.rank(method="dense").to_numpy("int32")
