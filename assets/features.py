from functools import partial
from typing import Any

from accounts.models import User
from assets import exports, selectors
from assets.imports.records import KINDS
from assets.measures import all_measures
from assets.models import SEGMENT_BOUNDS, Segment
from assets.registry import Export, Section, registry
from core.formatting import quantity

HISTORY_SHOWN = 30


def history(user: User, segment: Segment) -> dict[str, Any]:
    measures = all_measures()
    readings = selectors.inspections(Segment.objects.filter(pk=segment.pk))
    entries = [
        (
            row.date.date(),
            measures[row.measure].label,
            quantity(row.value, measures[row.measure].unit),
        )
        for row in readings.itertuples()
    ]
    entries += [
        (work.date, "Work", work.treatment.replace("_", " ")) for work in segment.work_set.all()
    ]
    counts = segment.traffic_set.filter(aadt__isnull=False)
    entries += [(count.date, "Traffic", f"{count.aadt:,.0f} a day") for count in counts]
    return {"history": sorted(entries, reverse=True)[:HISTORY_SHOWN]}


registry.sections.append(Section(50, "assets/_history.html", history))
registry.exports["segments"] = Export(
    "Segments", lambda segments: segments, exports.segment_table, SEGMENT_BOUNDS
)
for kind in KINDS:
    registry.exports[kind] = Export(
        f"{kind.capitalize()} records",
        partial(exports.record_rows, kind),
        partial(exports.record_table, kind),
    )
