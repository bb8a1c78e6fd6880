"""A backup's file: a header, then a tar stream under AES-256-GCM with a key from a passphrase.

Tink seals the stream in segments, so that any change, reordering or cut is noticed.
"""

import hashlib
import hmac
import io
import os
import tarfile
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import tink
from tink import proto_keyset_format, secret_key_access, streaming_aead
from tink.proto import aes_gcm_hkdf_streaming_pb2 as streaming
from tink.proto import common_pb2, tink_pb2

from core.errors import InputError

MARK = b"Chainage backup 1\n"
SALT_BYTES = CHECK_BYTES = 16
SEGMENT_BYTES = 2**20
BUFFER_BYTES = 2**16

Add = Callable[[str, bytes], None]
Members = Iterator[tuple[str, bytes]]


@contextmanager
def written(path: Path, passphrase: str) -> Iterator[Add]:
    """An existing file is replaced only once the new one is whole, and on the disk."""
    cipher, check = _keys(passphrase, salt := os.urandom(SALT_BYTES))
    header, draft = MARK + salt + check, path.with_name(f".{path.name}.unfinished")
    try:
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(header)
            with (
                cipher.new_encrypting_stream(file, header) as stream,
                tarfile.open(fileobj=stream, mode="w|", bufsize=BUFFER_BYTES) as tar,
            ):

                def add(name: str, content: bytes) -> None:
                    member = tarfile.TarInfo(name)
                    member.size = len(content)
                    tar.addfile(member, io.BytesIO(content))
                    _forget_members(tar)

                yield add
        with draft.open("rb") as whole:
            os.fsync(whole.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def members(path: Path, passphrase: str, progress: Callable[[int], None]) -> Members:
    """In the order written. `progress` is told how many bytes have been read."""
    with path.open("rb") as file:
        header = file.read(len(MARK) + SALT_BYTES + CHECK_BYTES)
        if not header.startswith(MARK) or len(header) < len(MARK) + SALT_BYTES + CHECK_BYTES:
            raise InputError(f"{path.name} is not a Chainage backup.")
        cipher, check = _keys(passphrase, header[len(MARK) : -CHECK_BYTES])
        if not hmac.compare_digest(check, header[-CHECK_BYTES:]):
            raise InputError(f"That is not the passphrase of {path.name}.")
        try:
            stream = cipher.new_decrypting_stream(file, header)
            with tarfile.open(fileobj=stream, mode="r|", bufsize=BUFFER_BYTES) as tar:
                while member := tar.next():
                    content = tar.extractfile(member)
                    assert content is not None
                    yield member.name, content.read()
                    _forget_members(tar)
                    progress(file.tell())
            stream.read()  # the last segment says that it is the last
        except (tink.TinkError, tarfile.TarError) as error:
            raise InputError(f"{path.name} is damaged, or was cut short.") from error


def _forget_members(tar: tarfile.TarFile) -> None:
    tar.members.clear()  # type: ignore[attr-defined]  # or it keeps an entry for every photo


def _keys(passphrase: str, salt: bytes) -> tuple[streaming_aead.StreamingAead, bytes]:
    """The cipher, and a check that tells a wrong passphrase from a damaged file."""
    typed = unicodedata.normalize("NFC", passphrase).encode(errors="surrogateescape")
    derived = hashlib.scrypt(typed, salt=salt, n=2**17, r=8, p=1, maxmem=2**28, dklen=48)
    sizes = streaming.AesGcmHkdfStreamingParams(
        ciphertext_segment_size=SEGMENT_BYTES, derived_key_size=32, hkdf_hash_type=common_pb2.SHA256
    )
    material = tink_pb2.KeyData(
        type_url="type.googleapis.com/google.crypto.tink.AesGcmHkdfStreamingKey",
        value=streaming.AesGcmHkdfStreamingKey(
            params=sizes, key_value=derived[:32]
        ).SerializeToString(),
        key_material_type=tink_pb2.KeyData.SYMMETRIC,
    )
    key = tink_pb2.Keyset.Key(
        key_data=material, status=tink_pb2.ENABLED, key_id=1, output_prefix_type=tink_pb2.RAW
    )
    keyset = tink_pb2.Keyset(primary_key_id=1, key=[key]).SerializeToString()
    streaming_aead.register()
    handle = proto_keyset_format.parse(keyset, secret_key_access.TOKEN)
    return handle.primitive(streaming_aead.StreamingAead), derived[32:]
