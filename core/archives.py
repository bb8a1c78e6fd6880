"""Zip files, within limits that no real one reaches."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from core.errors import InputError

LARGEST_FILE_BYTES = 2 * 2**30
MOST_MEMBERS = 200_000
MOST_COMPRESSION = 200
ALWAYS_ALLOWED_BYTES = 64 * 2**20

# What zipfile raises for damaged, password-protected and oddly compressed members.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError)


def plausible_size(packed_bytes: int) -> int:
    return max(ALWAYS_ALLOWED_BYTES, MOST_COMPRESSION * packed_bytes)


def unpacking_limit(path: Path) -> int:
    return min(LARGEST_FILE_BYTES, plausible_size(path.stat().st_size))


def check_size(path: Path, unpacked_bytes: int) -> None:
    if unpacked_bytes > (limit := unpacking_limit(path)):
        raise InputError(f"{path.name} holds more than the limit of {limit // 2**20:,} MB.")


@contextmanager
def opened(path: Path, file: IO[bytes] | None = None) -> Iterator[zipfile.ZipFile]:
    try:
        archive = zipfile.ZipFile(file or path)
    except ZIP_ERRORS as error:
        raise InputError(f"{path.name} is damaged, or is not a {path.suffix} file.") from error
    with archive:
        if len(archive.infolist()) > MOST_MEMBERS:
            raise InputError(f"{path.name} holds more than the limit of {MOST_MEMBERS:,} files.")
        yield archive


def check_unpacked_size(path: Path) -> None:
    with opened(path) as archive:
        check_size(path, sum(member.file_size for member in archive.infolist()))


def unpack(path: Path, folder: Path) -> None:
    check_unpacked_size(path)
    with opened(path) as archive:
        try:
            archive.extractall(folder)
        except ZIP_ERRORS as error:
            raise InputError(f"{path.name} is damaged, or needs a password.") from error


def is_clutter(name: str) -> bool:
    """Files that an operating system leaves beside the user's own."""
    parts = Path(name).parts
    return any(part.startswith((".", "__MACOSX", "Thumbs.db", "desktop.ini")) for part in parts)
