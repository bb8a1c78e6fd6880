"""Zip files, within limits that no real one reaches."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path, PurePosixPath
from typing import IO

from core.errors import InputError
from core.memory import Readable

LARGEST_FILE_BYTES = 2 * 2**30
MOST_MEMBERS = 200_000
LARGEST_DIRECTORY_BYTES = 48 * 2**20
MOST_COMPRESSION = 200
ALWAYS_ALLOWED_BYTES = 64 * 2**20
BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile inflates others whole, unchecked

# What zipfile raises for damaged, password-protected and oddly compressed members.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


def plausible_size(packed_bytes: int) -> int:
    return max(ALWAYS_ALLOWED_BYTES, MOST_COMPRESSION * packed_bytes)


def unpacking_limit(path: Readable) -> int:
    return min(LARGEST_FILE_BYTES, plausible_size(path.stat().st_size))


def check_size(path: Readable, unpacked_bytes: int) -> None:
    if unpacked_bytes > (limit := unpacking_limit(path)):
        raise InputError(f"{path.name} holds more than the limit of {limit // 2**20:,} MB.")


@contextmanager
def opened(path: Readable, file: IO[bytes] | None = None) -> Iterator[zipfile.ZipFile]:
    with nullcontext(file) if file else path.open("rb") as source:
        try:
            _check_directory(path, source)
            archive = zipfile.ZipFile(source)
        except ZIP_ERRORS as error:
            raise InputError(f"{path.name} is damaged, or is not a {path.suffix} file.") from error
        with archive:
            if len(archive.infolist()) > MOST_MEMBERS:
                raise _too_many(path)
            if any(each.compress_type not in BOUNDED for each in archive.infolist()):
                raise InputError(f"{path.name} is compressed in an unusual way. Zip it again.")
            yield archive


def _check_directory(path: Readable, source: IO[bytes]) -> None:
    """zipfile loads the whole list of members before it can be asked how many there are."""
    end = zipfile._EndRecData(source)  # type: ignore[attr-defined]
    if end and end[zipfile._ECD_SIZE] > LARGEST_DIRECTORY_BYTES:  # type: ignore[attr-defined]
        raise _too_many(path)


def _too_many(path: Readable) -> InputError:
    return InputError(f"{path.name} holds more than the limit of {MOST_MEMBERS:,} files.")


def check_unpacked_size(path: Readable) -> None:
    with opened(path) as archive:
        check_size(path, sum(member.file_size for member in archive.infolist()))


def unpack(path: Path, folder: Path) -> None:
    check_unpacked_size(path)
    with opened(path) as archive, _unpacking(path):
        archive.extractall(folder)


def contents(
    path: Readable, wanted: Callable[[PurePosixPath], bool]
) -> Iterator[tuple[PurePosixPath, bytes]]:
    """In memory, under names that cannot climb out of a folder."""
    check_unpacked_size(path)
    with opened(path) as archive, _unpacking(path):
        for member in archive.infolist():
            parts = re.split(r"[/\\]", member.filename)
            name = PurePosixPath(*(part for part in parts if part.strip(".")))
            if not member.is_dir() and wanted(name):
                with archive.open(member) as file:
                    yield name, file.read(member.file_size + 1)  # no more, if its size is a lie


@contextmanager
def _unpacking(path: Readable) -> Iterator[None]:
    try:
        yield
    except ZIP_ERRORS as error:
        raise InputError(f"{path.name} is damaged, or needs a password.") from error


def is_clutter(name: str) -> bool:
    """Files that an operating system leaves beside the user's own."""
    parts = Path(name).parts
    return any(part.startswith((".", "__MACOSX", "Thumbs.db", "desktop.ini")) for part in parts)
