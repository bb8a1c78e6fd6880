"""The models folder. With many machines each has a copy, which is kept in step through a table."""

import hashlib
import tempfile
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.db import transaction

from core import files
from core.models import SharedFile

POINTER = ".stored"  # in place of weights, the name of the encrypted file that holds them
SHARED = {".safetensors", POINTER, ".json", ".active", ".evaluation"}
DRAFT = "draft-"  # what a training run is still writing


def folder() -> Path:
    """Up to date, as of this call."""
    (here := settings.HOME / "models").mkdir(exist_ok=True)
    if settings.MANY_MACHINES:
        _catch_up(here)
    return here


def write(name: str, content: bytes) -> Path:
    """On every machine, and never half a file."""
    path = folder() / name
    if settings.MANY_MACHINES:
        _share(name, content)
        transaction.on_commit(lambda: _replace(path, content))  # or it would be shared as new
    else:
        _replace(path, content)
    return path


def after_restore() -> None:
    """The backup may come from one machine or from many, whichever this is."""
    here = folder()
    if not settings.MANY_MACHINES:
        for shared in SharedFile.objects.all():
            _replace(here / Path(shared.name).name, files.read(shared.file))
            shared.delete()
            files.discard(shared.file)


def _catch_up(here: Path) -> None:
    # Listed first: a file is shared before it appears, so none seems new that is not.
    ours = [p for p in here.iterdir() if p.suffix in SHARED and not p.name.startswith(DRAFT)]
    shared = SharedFile.objects.in_bulk()
    for path in sorted(ours, key=lambda path: _cards_last(path.name)):
        if path.name not in shared:  # restored from a backup, or made before there were many
            _share(path.name, path.read_bytes())
    for name in sorted(shared, key=_cards_last):
        path = here / Path(name).name
        if not path.exists() or _digest(path, path.stat().st_mtime_ns) != shared[name].digest:
            _replace(path, files.read(shared[name].file))


@transaction.atomic
def _share(name: str, content: bytes) -> None:
    now = {"file": files.store(content), "digest": hashlib.sha256(content).hexdigest()}
    if earlier := SharedFile.objects.select_for_update().filter(name=name).first():
        files.discard(earlier.file)
    SharedFile.objects.update_or_create(name=name, defaults=now)


def _replace(path: Path, content: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as drafts:
        (draft := Path(drafts, path.name)).write_bytes(content)
        draft.replace(path)


def _cards_last(name: str) -> bool:
    """Weights that have a card are taken to be whole."""
    return not name.endswith((".safetensors", POINTER))


@lru_cache(maxsize=256)
def _digest(path: Path, changed_ns: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
