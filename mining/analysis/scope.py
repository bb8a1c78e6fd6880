"""The segments of one mode that someone may see, in memory, with what has been worked out."""

from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np
import pandas as pd
from django.db.models import Min
from scipy.sparse import csr_array

from assets.models import Import, Mode
from assets.network import load_network
from core import counters
from core.bulk import read_rows
from core.errors import InputError
from core.geometry import Lines
from detection.models import Frame
from mining.analysis import attributes
from mining.analysis.attributes import Attribute
from mining.analysis.readers import Segments
from mining.spatial import cutting, topology

SUMS = ["covered", "observed", "amount"]
RECORDS = ("imports", "estimates", "states")  # the counters that move when any attribute does
SCOPES_KEPT, RESULTS_KEPT = 8, 24

Asked = ParamSpec("Asked")
Result = TypeVar("Result")


def remembered(
    work: Callable[Concatenate["Scope", Asked], Result],
) -> Callable[Concatenate["Scope", Asked], Result]:
    """Until the records change. Callers must not alter the result."""

    @wraps(work)
    def recall(scope: "Scope", /, *given: Asked.args, **named: Asked.kwargs) -> Result:
        return scope.results(work, scope, *given, **named)

    return recall


class Scope:
    """A segment's slot is its row in `table`."""

    def __init__(self, segments: Segments, mode: str) -> None:
        self.segments, self.mode = segments.filter(mode=mode), mode
        self.hexagons = lru_cache(maxsize=3)(lambda size: cutting.by_hexagon(self.lines, size))
        self.results: Callable[..., Any] = lru_cache(RESULTS_KEPT)(_call)
        self._revisions: tuple[int, ...] = ()

    def catch_up(self, revisions: tuple[int, ...]) -> None:
        if revisions != self._revisions:
            self.results, self._revisions = lru_cache(RESULTS_KEPT)(_call), revisions

    @cached_property
    def table(self) -> pd.DataFrame:
        own = ("id", "name", "route", "track", "part_of", "from_m", "to_m", "length_m")
        named = {
            "notation": "notation",
            "segment": "code",
            "class": "category",
            "district": "district__name",
        }
        rows = read_rows(self.segments.order_by("pk"), *own, **named).astype({"id": int})
        route = rows["route"].mask(rows["route"] == "", rows["name"])
        chained = rows["from_m"].notna() & rows["to_m"].notna() & (route != "")
        return rows.assign(route=route, has_chainage=chained).fillna({"district": ""})

    @cached_property
    def lines(self) -> Lines:
        """None for a segment that is not mapped."""
        network = load_network()
        lines = np.r_[network.lines, [None]]
        return lines[pd.Index(network.ids).get_indexer(self.table["id"])]

    @cached_property
    def paths(self) -> pd.DataFrame:
        """Each segment's `path`, with its ends' chainage or else their distance along it."""
        table, free = self.table, ~self.table["has_chainage"].to_numpy()
        route = table["route"].mask(table["route"] == "", table["part_of"])
        names = table.groupby([route, "track"]).ngroup().to_numpy()
        path, ends = names.copy(), table[["from_m", "to_m"]].to_numpy(copy=True)
        lengths_m = table["length_m"].to_numpy()
        own, ends[free, 0], ends[free, 1] = topology.chained(
            self.lines[free], names[free], lengths_m[free]
        )
        path[free] = own + len(table)
        return pd.DataFrame({"path": path, "from_m": ends[:, 0], "to_m": ends[:, 1]})

    @cached_property
    def links(self) -> csr_array:
        table, known = self.table, self.table["has_chainage"]
        path = table.groupby(["route", "track"]).ngroup().where(known, -1 - table.index.to_series())
        by_chainage = (each.to_numpy() for each in (path, table["from_m"], table["to_m"]))
        return topology.touching(self.lines) + topology.consecutive(*by_chainage)

    def slots(self, ids: Any) -> np.ndarray:
        """-1 for an id that is not here."""
        return pd.Index(self.table["id"]).get_indexer(np.asarray(ids, int))

    @remembered
    def recorded(self) -> list[str]:
        return attributes.recorded(self.segments, self.mode)

    @remembered
    def attribute(self, name: str) -> Attribute:
        if name not in (known := attributes.all_attributes()):
            raise InputError(f"There is no attribute '{name}'. Choose from: {', '.join(known)}.")
        return known[name]

    @remembered
    def spans(self, name: str) -> pd.DataFrame:
        rows = self.attribute(name).spans(self.segments)
        rows = rows.assign(slot=self.slots(rows["segment_id"]))
        return rows.loc[rows["slot"] >= 0, ["slot", "start", "end", "date", "value", *SUMS]]

    @remembered
    def is_simulated(self) -> bool:
        frames = Frame.objects.filter(survey__simulated=True, segment__in=self.segments)
        return self.segments.filter(simulated=True).exists() or frames.exists()

    def marked(self, rows: pd.DataFrame, name: str) -> pd.DataFrame:
        """Says what a table is of, and whether any of its records are made up."""
        labels = pd.DataFrame({"mode": self.mode, "attribute": name}, rows.index, dtype="str")
        made_up = {"simulated": True} if self.is_simulated() else {}
        return pd.concat([labels, rows], axis=1).assign(**made_up)


def scopes(segments: Segments, mode: str = "") -> list[Scope]:
    """One for each mode that has segments, or else an empty one."""
    # Counters start again in a new or restored database, so its first import tells which it is.
    network = Import.objects.aggregate(at=Min("created_at"))["at"], counters.current("network")
    held, revisions = _held(network), tuple(map(counters.current, RECORDS))
    found = []
    for each in [mode] if mode else Mode.values:
        scope = held(str(segments.query), each).setdefault("scope", Scope(segments, each))
        scope.catch_up(revisions)
        found.append(scope)
    return [scope for scope in found if len(scope.table)] or found[:1]


@lru_cache(maxsize=1)
def _held(network: Hashable) -> Callable[[str, str], dict[str, Scope]]:
    """A new network drops every scope of the old one."""
    return lru_cache(maxsize=SCOPES_KEPT)(lambda query, mode: {})


def _call(work: Callable[..., Any], *given: Any, **named: Any) -> Any:
    return work(*given, **named)
