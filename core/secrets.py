"""Keys that an installation makes for itself on first use."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def read_or_create(path: Path, create: Callable[[], str]) -> str:
    if not path.exists():
        # Linking a finished file means that processes starting together agree on one key.
        with _draft(path, create().encode()) as draft, suppress(FileExistsError):
            os.link(draft, path)
    return path.read_text()


def replace(path: Path, content: bytes) -> None:
    """Readers see the old key or the new, and the new one outlasts a power cut."""
    with _draft(path, content) as draft:
        draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


@contextmanager
def _draft(path: Path, content: bytes) -> Iterator[Path]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=".", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
