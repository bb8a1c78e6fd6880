"""Finds a folder's new files, once the camera has finished writing them."""

import hashlib
import os
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.archives import is_clutter
from detection.footage.found import Found, Kind, kind_of, on_disk

POLL_S = 0.01
RESCAN_S = 10  # only then are known names looked at again, in case one has been written over
QUIET_S = {Kind.PHOTO: 0.2, Kind.VIDEO: 5.0}  # unchanged for this long, it is taken as whole
RETRY_S = 0.3
PATIENCE_S = 10  # for a file's last bytes, or for the GPS to reach its time


@dataclass(frozen=True)
class File:
    path: Path
    name: str
    size: int
    written_at: float
    young: bool = False  # it may yet come right, so it is tried again rather than refused

    @classmethod
    def at(cls, path: Path, name: str) -> "File":
        facts = path.stat()
        return cls(path, name, facts.st_size, facts.st_mtime)

    @property
    def found(self) -> Found:
        return on_disk(self.path, self.name)

    @property
    def is_closed_jpeg(self) -> bool:
        with suppress(OSError), self.path.open("rb") as file:
            ends = file.read(2), os.pread(file.fileno(), 2, max(self.size - 2, 0))
            return ends == (b"\xff\xd8", b"\xff\xd9")
        return False

    @property
    def key(self) -> str:
        return hashlib.sha256(ascii((self.name, self.size, self.written_at)).encode()).hexdigest()[
            :20
        ]


def files_now(source: Path) -> list[File]:
    if not source.is_dir():
        return [File.at(source, source.name)]
    return list(_files(source, {}))


class Watcher:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._given: dict[str, str] = {}  # by name, the key
        self._since: dict[str, float] = {}  # by key, from when its quiet counts

    def later(self, file: File) -> None:
        self._given.pop(file.name, None)
        self._since[file.key] = time.monotonic() + RETRY_S

    def arrivals(self, stop: threading.Event) -> Iterator[list[File]]:
        rescan_at = 0.0
        while not stop.is_set():
            now, ready = time.monotonic(), []
            known = self._given
            if now >= rescan_at:
                known, rescan_at = {}, now + RESCAN_S
            since, self._since = self._since, {}
            for file in _files(self._folder, known):
                if self._given.get(file.name) == file.key:
                    continue
                self._since[file.key] = since.get(file.key, now)
                quiet_s = now - self._since[file.key]
                if quiet_s >= (0 if file.is_closed_jpeg else QUIET_S.get(kind_of(file.name), 0)):
                    self._given[file.name] = file.key
                    young = abs(time.time() - file.written_at) < PATIENCE_S
                    ready.append(File(file.path, file.name, file.size, file.written_at, young))
            scan_s = time.monotonic() - now
            if ready:
                yield ready
            stop.wait(max(POLL_S, 4 * scan_s))


def _files(folder: Path, known: dict[str, str]) -> Iterator[File]:
    for inner, _, names in os.walk(folder):
        prefix = "".join(f"{part}/" for part in Path(inner).relative_to(folder).parts)
        for name in names:
            if prefix + name not in known and not is_clutter(prefix + name):
                with suppress(OSError):  # it has gone
                    if (path := Path(inner, name)).is_file():
                        yield File.at(path, prefix + name)
