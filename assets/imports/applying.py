"""Writes a prepared import, all of it or none."""

import numpy as np
from django.db import transaction

from assets.imports import changes, kinds
from assets.imports.changes import Prepared
from assets.models import Import, Segment
from core import counters, jobs
from core.errors import InputError


@transaction.atomic
def commit(record: Import, prepared: Prepared) -> None:
    if counters.bump("imports") - 1 != record.revision:
        raise InputError("Another import changed the data meanwhile. Check this file again.")
    effective = [change for change in prepared.changes if len(change.rows)]
    record.state, record.summary = Import.State.APPLIED, prepared.summary
    record.save()
    changes.apply(effective, record)
    record.save(update_fields=["undo_files"])
    if effective:
        touched = np.unique(np.concatenate([change.touched() for change in effective]))
        spread_word(record, touched.astype(int).tolist())


def spread_word(record: Import, segment_ids: list[int]) -> None:
    if record.kind in kinds.MAPS:
        counters.bump("network")
    if record.kind == Import.Kind.WEATHER:  # it names no segment, and may bear on any
        segment_ids = list(Segment.objects.current().order_by("pk").values_list("pk", flat=True))
    if record.kind == Import.Kind.SENSOR:
        jobs.announce("readings changed")
    elif segment_ids:
        jobs.announce("records changed", segment_ids=segment_ids)
