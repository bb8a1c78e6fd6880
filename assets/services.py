from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from django.db import transaction

from accounts.models import User
from assets import selectors, tasks
from assets.imports import applying, changes, kinds
from assets.imports.options import Options
from assets.measures import ANCHORS, BUILT_IN, all_measures
from assets.models import Import, Inspection, Scale
from core import counters, files, jobs
from core.errors import InputError
from core.tables.reading import TABLE_SUFFIXES, plain

UPLOADS = {
    ".zip",
    ".kmz",
    ".kml",
    ".gpkg",
    ".geojson",
    ".json",
    ".topojson",
    ".pbf",
    ".osm",
    ".fgb",
}
UPLOADS |= TABLE_SUFFIXES


def import_file(
    kind: str,
    path: Path,
    options: Options,
    approve: Callable[[dict[str, Any]], bool] = lambda summary: True,
) -> dict[str, Any]:
    """Read a file on this machine, and apply it if `approve` likes what it would change."""
    revision = counters.current("imports")
    source = kinds.read(kind, path, options)
    headers = list(map(str, source.table.columns))
    prepared = kinds.prepare(kind, source, options)
    del source  # large files are held once, not twice
    if applied := approve(prepared.summary):
        record = Import(kind=kind, name=path.name, headers=headers, revision=revision)
        record.options = {
            name: value for name, value in asdict(options).items() if value is not None
        }
        applying.commit(record, prepared)
    return prepared.summary | {"applied": applied}


@transaction.atomic
def start_import(
    kind: str, name: str, content: bytes, options: dict[str, Any] | None, *, by: User
) -> Import:
    """Keep an uploaded file and have it checked. With no options, some are proposed."""
    if Path(name).suffix.lower() not in UPLOADS:
        raise InputError(
            f"{name} is not a kind of file that can be uploaded. Zip a shapefile or geodatabase, "
            f"or use one of: {', '.join(sorted(UPLOADS))}."
        )
    if options is not None:
        Options.checked(options)
    record = Import.objects.create(kind=kind, name=name, upload=files.store(content), created_by=by)
    return check_import(record, options, by=by)


@transaction.atomic
def check_import(record: Import, options: dict[str, Any] | None, *, by: User) -> Import:
    record = _idle_draft(record)
    if options is not None:
        Options.checked(options)
    record.options, record.revision = options, None
    return _with_job(record, tasks.check_import, by)


@transaction.atomic
def apply_import(record: Import, *, by: User) -> Import:
    record = _idle_draft(record)
    if record.revision is None:
        raise InputError(record.question or "Check the file first.")
    return _with_job(record, tasks.apply_import, by)


@transaction.atomic
def discard_import(record: Import) -> None:
    record = _idle_draft(record)
    files.discard(record.upload)
    record.delete()


@transaction.atomic
def undo_import(record: Import | None = None) -> Import:
    """Imports come off in the order that they went on, since each builds on those before."""
    counters.bump("imports")
    latest = selectors.latest_import()
    if latest is None:
        raise InputError("There is no import to undo.")
    if record and record != latest:
        raise InputError(f"Only the latest import can be undone. That is {latest.name}.")
    applying.spread_word(latest, changes.take_back(latest))
    latest.state, latest.undo_files = Import.State.UNDONE, []
    latest.save()
    return latest


@transaction.atomic
def set_scale(
    name: str, points: Mapping[str, float | None], words: Iterable[str], mode: str = ""
) -> Scale:
    """Add an agency's own measure, or change one. Words are written as "good=85".

    Points and words that are not given keep their values.
    """
    name, measures = plain(name), all_measures()
    reserved = {field for kind in Import.Kind.values for field in kinds.fields(kind)}
    if not name.isascii() or not name[:1].isalpha() or len(name) > 30:
        raise InputError("A scale's name starts with a letter, and has at most 30 of a-z and 0-9.")
    if name in (reserved | {"geometry"}) - measures.keys():
        raise InputError(f"'{name}' already means another column. Choose another name.")
    old = measures.get(name)
    names = ("best", "degraded", "failed", "worst")
    values = dict(zip(names, old.points, strict=True)) if old else {}
    values |= {key: value for key, value in points.items() if value is not None}
    if "best" not in values or "worst" not in values:
        raise InputError(
            "A new scale needs its best and worst readings.", option="--best and --worst"
        )
    for key, anchor in zip(names, ANCHORS, strict=True):
        values.setdefault(
            key, round(values["best"] + anchor * (values["worst"] - values["best"]), 6)
        )
    steps = np.diff([values[key] for key in names])
    if not np.isfinite(steps).all() or not ((steps > 0).all() or (steps < 0).all()):
        raise InputError(
            "Best, degraded, failed and worst must run in order, each a different number."
        )

    own_words = dict(map(_word, words)) or (old.own_words if old else {})
    mode = BUILT_IN[name].mode if name in BUILT_IN else mode or (old.mode if old else "")
    scale, _ = Scale.objects.update_or_create(
        name=name, defaults=values | {"words": own_words, "mode": mode}
    )
    lowest, highest = all_measures()[name].span
    for word, value in own_words.items():
        if not lowest <= value <= highest:
            raise InputError(f"'{word}' is {value:g}, which is not from {lowest:g} to {highest:g}.")
    rated = Inspection.objects.filter(measure=name).values_list("segment_id", flat=True).distinct()
    jobs.announce("records changed", segment_ids=sorted(rated))
    return scale


def _word(text: str) -> tuple[str, float]:
    word, _, value = text.partition("=")
    try:
        return plain(word), float(value)
    except ValueError:
        raise InputError(
            f"'{text.strip()}' should be a word and its reading, as in good=85."
        ) from None


def _idle_draft(record: Import) -> Import:
    record = Import.objects.select_for_update().get(pk=record.pk)
    if record.state != Import.State.DRAFT:
        raise InputError(f"{record.name} has been {record.state} already.")
    if record.busy:
        raise InputError(f"{record.name} is still being read.")
    return record


def _with_job(record: Import, task: jobs.Task, by: User) -> Import:
    record.job = jobs.enqueue(task, owner_id=by.pk, import_id=record.pk)
    record.save()
    return record
