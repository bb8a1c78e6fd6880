"""Puts a backup into an empty installation: all of it, or none."""

import json
from collections import Counter
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import DataError, IntegrityError
from django.db.migrations.loader import MigrationLoader

from config.recovery import tables, vault
from config.recovery.backups import MANIFEST, own_folders
from core import files, keys, locks, secrets
from core.commands import check_known
from core.errors import InputError
from core.jobs import Report

# What migrating, or a command that finds nothing to do, leaves behind.
NOT_DATA = ("django_", "auth_permission", "core_counter", "core_event", "accounts_auditentry")


def inspect(path: Path, passphrase: str, report: Report) -> dict[str, Any]:
    """Reads it to the end, so that any damage is found."""
    about: dict[str, Any] = {}
    kinds: Counter[str] = Counter()
    for name, content in _members(path, passphrase, "Checking", report):
        kind, _, rest = name.partition("/")
        if name == MANIFEST:
            about = json.loads(content)
            about["migrations"] = list(map(tuple, about["migrations"]))
            check_known(about["migrations"], MigrationLoader(None), path.name)
        elif not about or not _may_hold(kind, rest):
            raise InputError(f"{path.name} holds {name}, which is no part of a backup.")
        kinds[kind] += 1
    return about | {"files": kinds["files"]}


def restore(path: Path, passphrase: str, report: Report) -> dict[str, Any]:
    _check_empty()
    about, rows = inspect(path, passphrase, report), 0
    with locks.exclusive("migrate"), ExitStack() as undoing:
        _check_empty()
        present = set(files.names())  # when only the database moves, the files are there already
        try:
            with tables.rebuilt(about["migrations"]) as models:
                for name, content in _members(path, passphrase, "Restoring", report):
                    kind, _, rest = name.partition("/")
                    if kind == "tables":
                        rows += tables.insert(models[rest.partition("/")[0]], content)
                    elif kind == "files" and rest not in present:
                        undoing.callback(default_storage.delete, rest)
                        files.write_sealed(rest, content)
                    elif kind in own_folders():
                        target = own_folders()[kind] / rest
                        if target == settings.FILE_KEYS and present and target.exists():
                            content = _with_keys_here(content)
                        _put(target, content, undoing)
        except (DataError, IntegrityError) as error:
            cause = str(error).partition("\n")[0]
            raise InputError(f"This database will not take the backup's rows: {cause}.") from error
        undoing.pop_all()
    return about | {"rows": rows}


def _check_empty() -> None:
    applied = tables.applied_migrations()
    check_known(applied, MigrationLoader(None), "The database")
    for table, model in tables.tables_after(applied).items():
        if not table.startswith(NOT_DATA) and model._base_manager.exists():
            raise InputError(
                f"This installation has data ({model._meta.verbose_name_plural}), which a restore "
                "would lose. Set CHAINAGE_HOME to a new folder, or DATABASE_URL to a new database."
            )


def _members(path: Path, passphrase: str, stage: str, report: Report) -> vault.Members:
    size = path.stat().st_size
    return vault.members(path, passphrase, lambda read: report(stage, read >> 20, size >> 20))


def _may_hold(kind: str, rest: str) -> bool:
    if kind == "files":
        return bool(files.NAME.fullmatch(rest))
    within = PurePosixPath(rest)
    return kind in ("tables", *own_folders()) and not {"..", "/", "//"} & set(within.parts)


def _with_keys_here(content: bytes) -> bytes:
    """Files that are here already may be under a later key than the backup knows."""
    theirs, ours = json.loads(content), keys.current()
    missing = [key for key in theirs["key"] if key["keyId"] not in keys.ids(ours)]
    if not missing:
        return settings.FILE_KEYS.read_bytes()
    return json.dumps(ours | {"key": missing + ours["key"]}, indent=2).encode()


def _put(target: Path, content: bytes, undoing: ExitStack) -> None:
    before = target.read_bytes() if target.exists() else None
    if content != before:  # a folder of keys may be read-only, and right already
        secrets.replace(target, content)
        undoing.callback(
            lambda: target.unlink() if before is None else secrets.replace(target, before)
        )
