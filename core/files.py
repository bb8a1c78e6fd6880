"""Stored files, under AES-256-GCM. Each is bound to its name, so files cannot be swapped."""

import io
import re
import uuid
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import lru_cache
from itertools import accumulate
from typing import Any

import tink
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from core import keys, locks

NAME = re.compile(r"[0-9a-f]{2}/[0-9a-f]{32}")
PUT_OFF = "put-off"  # an empty file here marks each deletion that is waiting


class UnreadableFileError(Exception):
    """A stored file is missing, was altered, or belongs to another key."""


def store(content: bytes) -> str:
    token = uuid.uuid4().hex
    seal(name := f"{token[:2]}/{token}", content)
    return name


def seal(name: str, content: bytes) -> None:
    """Again if the keys changed meanwhile, since a rotation may have listed the files already."""
    used = None
    while used is not (cipher := keys.cipher()):
        write_sealed(name, cipher.encrypt(content, name.encode()))
        used = cipher


def read(name: str) -> bytes:
    if not name:  # such as a refused photo's
        raise UnreadableFileError(name)
    try:
        with suppress(UnreadableFileError):  # its key may be retired just after it is read
            return unseal(name, read_sealed(name))
        return unseal(name, read_sealed(name))
    except FileNotFoundError as error:
        raise UnreadableFileError(name) from error


def unseal(name: str, sealed: bytes) -> bytes:
    try:
        return keys.cipher().decrypt(sealed, name.encode())
    except tink.TinkError as error:
        raise UnreadableFileError(name) from error


def read_sealed(name: str) -> bytes:
    with default_storage.open(name) as file:
        return file.read()


def write_sealed(name: str, sealed: bytes) -> None:
    default_storage.save(name, ContentFile(sealed))


def age(name: str) -> timedelta:
    try:
        return timezone.now() - default_storage.get_modified_time(name)
    except FileNotFoundError:
        return timedelta.max


def names() -> list[str]:
    listed = (f"{folder}/{each}" for folder in _listed("")[0] for each in _listed(folder)[1])
    return sorted(filter(NAME.fullmatch, listed))


def delete(name: str) -> None:
    if locks.is_held("files"):
        default_storage.save(f"{PUT_OFF}/{name.rpartition('/')[2]}", ContentFile(b""))
    else:
        default_storage.delete(name)


def discard(name: str) -> None:
    """Delete a file once the change that made it needless has committed."""
    transaction.on_commit(lambda: delete(name))


@contextmanager
def held() -> Iterator[None]:
    """No file is deleted meanwhile, and nobody else backs up or changes the keys."""
    with locks.exclusive("files"):
        yield
    finish_deleting()


def finish_deleting() -> None:
    for token in _listed(PUT_OFF)[1]:
        if locks.is_held("files"):
            return
        default_storage.delete(f"{token[:2]}/{token}")
        default_storage.delete(f"{PUT_OFF}/{token}")


def _listed(folder: str) -> tuple[list[str], list[str]]:
    try:
        return default_storage.listdir(folder)
    except FileNotFoundError:
        return [], []


def joined(chunks: Sequence[tuple[str, int]]) -> io.BufferedReader:
    """One seekable file from stored chunks, by name and size. Two are in memory at a time."""
    return io.BufferedReader(_Joined(chunks))


class _Joined(io.RawIOBase):
    def __init__(self, chunks: Sequence[tuple[str, int]]) -> None:
        self._names, self._at = [name for name, _ in chunks], 0
        self._starts = [0, *accumulate(size for _, size in chunks)]
        self._read = lru_cache(2)(read)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(0, offset + (0, self._at, self._starts[-1])[whence])
        return self._at

    def readinto(self, buffer: Any) -> int:
        if self._at >= self._starts[-1]:
            return 0
        chunk = bisect_right(self._starts, self._at) - 1
        part = memoryview(self._read(self._names[chunk]))[self._at - self._starts[chunk] :]
        count = min(len(part), len(buffer))
        buffer[:count], self._at = part[:count], self._at + count
        return count
