"""What was known of the network when a plan was made, kept with the plan as columnar files."""

import io
from dataclasses import dataclass, fields
from functools import lru_cache

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets import selectors as assets
from assets.chainage import spell
from assets.models import Segment
from core import files
from core.bulk import read_rows
from detection.classes import DEFECT_CLASSES, Severity
from detection.models import Defect
from mining.geometry.selectors import standing_faults
from twin import selectors
from twin.forecasting import worst_states
from twin.models.plans import Plan
from twin.plans.assumptions import DEFECT_REPAIR, GEOMETRY_REPAIR
from twin.plans.recorded import treatments_in

MOST_OF_A_SEGMENT = 0.5  # work on less than this does not hold the next work back
FAULT_WEIGHT = 10  # on the scale of DefectClass.weight
NAMES = ("code", "part_of", "name", "route", "track", "surface", "from_m", "to_m", "simulated")


@dataclass(frozen=True)
class Inputs:
    segments: pd.DataFrame  # by id
    states: pd.DataFrame  # by id, for those of known condition
    repairs: pd.DataFrame

    @classmethod
    def gathered(cls, plan: Plan) -> "Inputs":
        segments = segments_of(plan)
        facts = facts_of(segments)
        states = worst_states(selectors.states(segments), plan.starts)
        done = assets.works(segments).loc[lambda works: works["share"] > MOST_OF_A_SEGMENT]
        age = (pd.Timestamp(plan.starts) - done["date"]).dt.days / 365.25
        wait = (treatments_in(done, facts["mode"])["interval"] - age).round().clip(lower=0)
        facts["free_from"] = wait.groupby(done["segment_id"]).max().reindex(facts.index).fillna(0)
        return cls(facts, states[states.index.isin(facts.index)], repairs_on(segments))

    @classmethod
    def stored_with(cls, plan: Plan) -> "Inputs":
        return cls(*(_read(plan.tables[each.name]) for each in fields(cls)))

    def to_survey(self) -> pd.DataFrame:
        """Segments of unknown or stale condition: the unknown first, and then the busiest."""
        stale = self.states["stale"].reindex(self.segments.index)
        rows = self.segments.assign(unknown=stale.isna())[stale.ne(False)]
        rows = rows.sort_values(["unknown", "traffic"], ascending=False, kind="stable")
        why = np.where(rows["unknown"], "Condition unknown", "Last seen over five years ago")
        table = rows[["code", "name", "mode", "district", "length_m", "traffic"]].round(1)
        return table.rename(columns={"code": "segment"}).assign(
            why=why, simulated=rows["simulated"]
        )


def segments_of(plan: Plan, retired_too: bool = False) -> QuerySet[Segment]:
    segments = Segment.objects.all() if retired_too else Segment.objects.current()
    segments = segments.filter(district__in=plan.district_ids) if plan.district_ids else segments
    return segments.filter(mode=plan.mode) if plan.mode else segments


def facts_of(segments: QuerySet[Segment]) -> pd.DataFrame:
    sized = assets.attributes(segments)
    named = read_rows(segments, "id", *NAMES, district="district__name").set_index("id")
    facts = sized[["mode", "category", "length_m", "size", "traffic"]].join(named)
    return facts.assign(
        district=facts["district"].fillna(""), counted=sized["relative_traffic"].notna()
    )


def repairs_on(segments: QuerySet[Segment]) -> pd.DataFrame:
    """The safety work that is due, the gravest and then the oldest first."""
    urgent = {kind: each.weight for kind, each in DEFECT_CLASSES.items() if each.urgent}
    sure = {"state": Defect.State.OPEN, "confirmed": True, "severity": Severity.HIGH}
    found = Defect.objects.filter(segment__in=segments, kind__in=urgent, **sure).order_by("pk")
    defects = read_rows(found, "segment_id", "offset_m", "kind", date="first_seen")
    defects["what"] = "confirmed " + defects["kind"].str.replace("_", " ")
    defects = defects.assign(treatment=DEFECT_REPAIR, weight=defects["kind"].map(urgent))
    faults = standing_faults(segments).query("grade == 'immediate'")
    faults["what"] = faults["measure"].str.replace("_", " ") + " past the immediate-action limit"
    faults = faults.assign(treatment=GEOMETRY_REPAIR, weight=FAULT_WEIGHT)
    both = pd.concat([defects, faults]).sort_values(["weight", "date"], ascending=[False, True])
    both["what"] += [f", {spell(offset, 'm')} from its start" for offset in both["offset_m"]] or ""
    return both[["segment_id", "treatment", "what"]].reset_index(drop=True)


def store(tables: dict[str, pd.DataFrame]) -> dict[str, str]:
    return {name: files.store(table.to_parquet()) for name, table in tables.items()}


def table_of(plan: Plan, name: str) -> pd.DataFrame:
    return _read_lately(plan.tables[name]).copy(deep=False)


def _read(name: str) -> pd.DataFrame:
    return pd.read_parquet(io.BytesIO(files.read(name)))


_read_lately = lru_cache(maxsize=8)(_read)
