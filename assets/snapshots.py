"""Arrays that are slow to draw from the database, kept on this machine's disk between starts.

They are only a cache: a reader checks that one is current, and any may be deleted.
"""

import logging
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from django.conf import settings

log = logging.getLogger(__name__)


def read(name: str) -> dict[str, Any]:
    """Empty if there is none, or it is damaged."""
    try:
        with _path(name).open("rb") as file, np.load(file) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return {}


def write(name: str, arrays: Mapping[str, Any]) -> None:
    path = _path(name)
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            np.savez(whole := Path(folder, path.name), **arrays)
            whole.replace(path)
    except OSError:
        log.exception("The map's cache could not be written")


def _path(name: str) -> Path:
    return Path(settings.HOME, "cache", f"{name}.npz")
