"""Reports wait here, a file each, from before they are first sent until the server has them."""

import fcntl
import os
import shutil
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from core.errors import InputError

URGENT, ROUTINE = "urgent", "routine"
KEPT_FREE_BYTES = 256 * 2**20  # for urgent reports, and for the vehicle's own system


class Spool:
    def __init__(self, folder: Path) -> None:
        self.folder, self._changed = folder, threading.Condition()
        self._waiting: dict[str, dict[Path, None]] = {}  # in order
        for lane in (URGENT, ROUTINE):
            (folder / lane).mkdir(mode=0o700, exist_ok=True)
            self._waiting[lane] = dict.fromkeys(sorted((folder / lane).glob("*.report")))
        self._ledger = folder / "read.txt"
        self._ledger.touch()
        self._read = set(self._ledger.read_text(errors="replace").split())

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    @property
    def is_full(self) -> bool:
        return shutil.disk_usage(self.folder).free < KEPT_FREE_BYTES

    def put(self, lane: str, digest: str, content: bytes) -> None:
        path = self.folder / lane / f"{time.time_ns():020}-{digest[:12]}.report"
        self.write(path, content)
        with self._changed:
            self._waiting[lane][path] = None
            self._changed.notify_all()

    def write(self, path: Path, content: bytes) -> None:
        """Whole or not at all, even if the ignition is turned off."""
        with (draft := self.folder / f"{path.parent.name}.draft").open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        folder = os.open(path.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)

    def oldest(self, lane: str, most: int, *, enough: int = 1, wait_s: float = 0) -> list[Path]:
        with self._changed:
            self._changed.wait_for(lambda: len(self._waiting[lane]) >= enough, wait_s)
            return list(islice(self._waiting[lane], most))

    def remove(self, paths: Iterable[Path], *, keep_in: str = "") -> None:
        for path in paths:
            if keep_in and path.exists():
                (self.folder / keep_in).mkdir(mode=0o700, exist_ok=True)
                path.replace(self.folder / keep_in / path.name)
            path.unlink(missing_ok=True)
            with self._changed:
                del self._waiting[path.parent.name][path]

    def has_read(self, file_key: str) -> bool:
        return file_key in self._read

    def note_read(self, file_key: str) -> None:
        """This only saves work: the server knows a frame that comes twice."""
        self._read.add(file_key)
        with self._ledger.open("a") as file:
            file.write(f"{file_key}\n")


@contextmanager
def opened(folder: Path) -> Iterator[Spool]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"Another agent is using {folder}. Give each its own.", option="--spool"
            ) from None
        yield Spool(folder)
