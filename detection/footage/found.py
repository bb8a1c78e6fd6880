"""The files of a folder or zip, and what kind each is."""

import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path, PurePath
from typing import IO

from core import archives
from core.errors import InputError, Rejection
from core.tables.reading import TABLE_SUFFIXES


class Kind(StrEnum):
    PHOTO = "photo"
    VIDEO = "video"
    TRACK = "track"  # or a table of places
    ZIP = "zip"


SUFFIXES = {
    Kind.VIDEO: {".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".ts", ".mts"},
    Kind.TRACK: {".gpx", ".nmea", ".nma", ".log", *TABLE_SUFFIXES},
    Kind.ZIP: {".zip"},
}
PREVIEW_SUFFIXES = {".lrv", ".thm"}
LARGEST_MB = {Kind.PHOTO: 64, Kind.TRACK: 64, Kind.VIDEO: 131_072, Kind.ZIP: 262_144}


def kind_of(name: str) -> Kind:
    suffix = PurePath(name).suffix.lower()
    return next((kind for kind in SUFFIXES if suffix in SUFFIXES[kind]), Kind.PHOTO)


def check_usable(name: str, size: int) -> None:
    if PurePath(name).suffix.lower() in PREVIEW_SUFFIXES:
        raise InputError("It is the camera's preview of a video, and is not needed.")
    if size > LARGEST_MB[kind := kind_of(name)] * 2**20:
        raise InputError(f"It is over the limit of {LARGEST_MB[kind]:,} MB for a {kind}.")
    if not size:
        raise InputError("It is empty. Copy it from the camera again.")


@dataclass(frozen=True)
class Found:
    """A file that has not been read yet."""

    name: str
    size: int
    opener: Callable[[], IO[bytes]]

    @property
    def kind(self) -> Kind:
        return kind_of(self.name)

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        check_usable(self.name, self.size)
        with _reading():
            file = self.opener()
        with file:
            yield file

    def pieces(self, size: int) -> Iterator[bytes]:
        with self.opened() as file, _reading():
            yield from iter(partial(file.read, size), b"")

    def read(self) -> bytes:
        return b"".join(self.pieces(self.size))


def nothing_readable(rejected: Sequence[Rejection]) -> InputError:
    cause = "".join(" {item}: {reason}".format(**each) for each in rejected[:1])
    return InputError(f"No photo or video can be read.{cause}")


def on_disk(path: Path, name: str = "") -> Found:
    return Found(name or path.name, path.stat().st_size, lambda: path.open("rb"))


@contextmanager
def files_in(path: Path) -> Iterator[list[Found]]:
    """The files of a folder, at any depth, or of a zip; or the one file."""
    path.stat()
    if path.is_dir():
        paths = (each for each in sorted(path.rglob("*")) if each.is_file())
        yield _without_clutter([on_disk(p, str(p.relative_to(path))) for p in paths], str(path))
    elif kind_of(path.name) == Kind.ZIP:
        with unzipped(on_disk(path)) as members:
            yield members
    else:
        yield [on_disk(path)]


@contextmanager
def unzipped(found: Found) -> Iterator[list[Found]]:
    with found.opened() as file, archives.opened(Path(found.name), file) as archive:
        members: list[zipfile.ZipInfo] = [m for m in archive.infolist() if not m.is_dir()]
        if sum(member.file_size for member in members) > archives.plausible_size(found.size):
            raise InputError(f"{found.name} unpacks to far more than any footage would.")
        files = [Found(m.filename, m.file_size, partial(archive.open, m)) for m in members]
        yield _without_clutter(files, found.name)


def _without_clutter(found: list[Found], place: str) -> list[Found]:
    if wanted := [each for each in found if not archives.is_clutter(each.name)]:
        return wanted
    raise InputError(f"There are no files in {place}.")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (OSError, *archives.ZIP_ERRORS) as error:
        raise InputError("It cannot be read: it is damaged or protected.") from error
