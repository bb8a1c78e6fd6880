"""The keys that stored files are encrypted under: a Tink keyset, with the newest key last."""

import json
from functools import lru_cache
from typing import Any

import tink
from django.conf import settings
from tink import aead, json_proto_keyset_format, secret_key_access

from core import counters, secrets
from core.errors import InputError
from core.models import Counter

IN_USE = "file key"  # the counter by which a database knows its key

Keyset = dict[str, Any]


def cipher() -> aead.Aead:
    """Read afresh each time, so that a running process follows a rotation."""
    return _cipher(_text())


def current() -> Keyset:
    return json.loads(_text())


def ids(keyset: Keyset) -> list[int]:
    return [key["keyId"] for key in keyset["key"]]


def new_keyset() -> Keyset:
    aead.register()
    handle = tink.new_keyset_handle(aead.aead_key_templates.AES256_GCM)
    return json.loads(json_proto_keyset_format.serialize(handle, secret_key_access.TOKEN))


def save(keyset: Keyset) -> None:
    secrets.replace(settings.FILE_KEYS, json.dumps(keyset, indent=2).encode())


def is_under(key_id: int, sealed: bytes) -> bool:
    return sealed[1:5] == key_id.to_bytes(4)


def note_in_use() -> None:
    Counter.objects.update_or_create(name=IN_USE, defaults={"value": current()["primaryKeyId"]})


def check_ours() -> None:
    """With other keys, this machine would write files that no other could read."""
    wanted = counters.current(IN_USE)
    try:
        if not wanted:
            first = {"value": current()["primaryKeyId"]}
            wanted = Counter.objects.get_or_create(name=IN_USE, defaults=first)[0].value
        ours = settings.FILE_KEYS.exists() and wanted in ids(current())
    except (ValueError, KeyError):
        ours = False
    if not ours:
        raise InputError(
            f"{settings.FILE_KEYS} is missing or damaged, or is not the key to this database's "
            "files. Put the installation's keys there, or name their folder in CHAINAGE_KEYS. If "
            "they are lost for good, run `chainage rotate_keys --lost`."
        )


def _text() -> str:
    return secrets.read_or_create(settings.FILE_KEYS, lambda: json.dumps(new_keyset(), indent=2))


@lru_cache(1)
def _cipher(text: str) -> aead.Aead:
    aead.register()
    return json_proto_keyset_format.parse(text, secret_key_access.TOKEN).primitive(aead.Aead)
