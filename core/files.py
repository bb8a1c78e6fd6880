"""Stored files, under AES-256-GCM. Each is bound to its name, so files cannot be swapped."""

import uuid
from functools import cache
from pathlib import Path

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


def discard(name: str) -> None:
    """Delete a file once the change that made it needless has committed."""
    transaction.on_commit(lambda: default_storage.delete(name))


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
