from assets.imports import applying, kinds, previews, proposals
from assets.imports.options import Options
from assets.imports.sources import ChooseLayerError, Source
from assets.models import Import
from core import counters, files
from core.errors import InputError
from core.jobs import Lease
from core.memory import InMemory


def check_import(lease: Lease, import_id: int) -> None:
    """Work out what an upload would change, or what must be asked first."""
    record, revision = Import.objects.get(pk=import_id), counters.current("imports")
    record.question, record.summary = "", {}
    record.preview.pop("sketch", None)
    try:
        source = _read(record)
        layer = (record.options or {}).get("layer", "")
        headers = list(map(str, source.table.columns))
        record.headers, first_look = headers, "rows" not in record.preview
        record.preview = {"rows": previews.first_rows(source.table), "layers": source.layers}
        if record.options is None or (first_look and record.options.keys() == {"layer"}):
            record.options = proposals.propose(record, source, layer)
            source = _read(record) if source.is_osm and record.options.get("mode") else source
        prepared = kinds.prepare(record.kind, source, Options.checked(record.options))
        record.summary, record.revision = prepared.summary, revision
        record.preview["sketch"] = previews.sketch(prepared.drawn)
    except InputError as error:
        record.question = str(error)
        if isinstance(error, ChooseLayerError):
            record.preview = {"layers": error.layers}
    with lease.batch("Checking", 1, 1):
        record.save()


def apply_import(lease: Lease, import_id: int) -> None:
    record = Import.objects.get(pk=import_id)
    if record.state != Import.State.DRAFT:  # an earlier attempt got as far as committing
        return
    prepared = kinds.prepare(record.kind, _read(record), Options.checked(record.options or {}))
    with lease.batch("Importing", 1, 1):
        files.discard(record.upload)
        record.upload = ""
        applying.commit(record, prepared)


def _read(record: Import) -> Source:
    upload = InMemory(record.name, files.read(record.upload))
    return kinds.read(record.kind, upload, Options.checked(record.options or {}))
