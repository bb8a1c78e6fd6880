"""Writes a whole installation to one file, while it goes on running."""

import hashlib
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from config.recovery import tables, vault
from core import files, mirror
from core.errors import InputError
from core.jobs import Report
from core.secrets import read_or_create

MANIFEST = "manifest.json"
PASSPHRASE = "CHAINAGE_BACKUP_PASSPHRASE"


def own_folders() -> dict[str, Path]:
    return {"keys": settings.KEYS, "models": settings.HOME / "models"}


def back_up(path: Path, passphrase: str, report: Report) -> dict[str, Any]:
    """Rows are from one moment. Files are listed after it, and none is deleted meanwhile."""
    if not path.parent.is_dir():
        raise InputError(f"The folder {path.parent} does not exist.")
    if path.is_dir():
        raise InputError(f"{path} is a folder.")
    rows = stored = 0
    with files.held(), vault.written(path, passphrase) as add:
        with tables.snapshot():
            migrations = tables.applied_migrations()
            about = {"version": version("chainage"), "made_at": timezone.now().isoformat()}
            add(MANIFEST, json.dumps(about | {"migrations": migrations}).encode())
            models = tables.tables_after(migrations)
            for done, (table, model) in enumerate(models.items(), 1):
                for count, part in tables.parts_of(model):
                    add(f"tables/{table}/{rows}.parquet", part)
                    rows += count
                report("Backing up tables", done, len(models))
        for kind, folder in own_folders().items():
            for each in _finished_files(folder):
                with suppress(FileNotFoundError):
                    add(f"{kind}/{each.relative_to(folder)}", each.read_bytes())
        names = files.names()
        for done, name in enumerate(names, 1):
            with suppress(FileNotFoundError):  # its deletion began before the backup did
                add(f"files/{name}", files.read_sealed(name))
                stored += 1
            report("Backing up files", done, len(names))
    return {"out": str(path), "rows": rows, "files": stored, "bytes": path.stat().st_size}


def before_upgrade(report: Report) -> tuple[Path, str]:
    """The file, and where its passphrase is. Trying one upgrade again writes the same file."""
    folder = Path(settings.UPGRADE_BACKUPS or settings.HOME / "backups").expanduser()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    passphrase, kept_in = os.environ.get(PASSPHRASE), PASSPHRASE
    if not passphrase:
        kept_in = str(own := settings.KEYS / "upgrade-passphrase")
        passphrase = read_or_create(own, lambda: secrets.token_urlsafe(32))
    schema = hashlib.sha256(repr(tables.applied_migrations()).encode()).hexdigest()[:8]
    back_up(path := folder / f"before-upgrade-{schema}.backup", passphrase, report)
    return path, kept_in


def _finished_files(folder: Path) -> Iterator[Path]:
    """Without drafts, and without the converted models that are made again on first use."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        passing = any(
            p.startswith((".", "tmp", mirror.DRAFT)) or p.endswith(".openvino") for p in parts
        )
        if path.is_file() and not passing:
            yield path
