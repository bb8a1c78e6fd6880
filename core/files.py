"""Stored files, under AES-256-GCM. Each is bound to its name, so files cannot be swapped."""

import io
import uuid
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import tink
from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from tink import aead, json_proto_keyset_format, secret_key_access

from core.secrets import read_or_create


class UnreadableFileError(Exception):
    """A stored file is missing, was altered, or belongs to another key."""


def store(content: bytes) -> str:
    token = uuid.uuid4().hex
    name = f"{token[:2]}/{token}"
    sealed = _cipher(settings.FILE_KEYS).encrypt(content, name.encode())
    return default_storage.save(name, ContentFile(sealed))


def read(name: str) -> bytes:
    try:
        with default_storage.open(name) as file:
            return _cipher(settings.FILE_KEYS).decrypt(file.read(), name.encode())
    except (FileNotFoundError, tink.TinkError) as error:
        raise UnreadableFileError(name) from error


def delete(name: str) -> None:
    default_storage.delete(name)


def discard(name: str) -> None:
    """Delete a file once the change that made it needless has committed."""
    transaction.on_commit(lambda: delete(name))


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


@cache
def _cipher(keys: Path) -> aead.Aead:
    aead.register()
    keyset = json_proto_keyset_format.parse(
        read_or_create(keys, _new_keys), secret_key_access.TOKEN
    )
    return keyset.primitive(aead.Aead)


def _new_keys() -> str:
    keyset = tink.new_keyset_handle(aead.aead_key_templates.AES256_GCM)
    return json_proto_keyset_format.serialize(keyset, secret_key_access.TOKEN)
