import json

import pytest

from core import files


def test_a_stored_file_is_aes_256_gcm_and_reads_back(settings):
    name = files.store(b"a pothole on High Street")
    assert b"pothole" not in (settings.MEDIA_ROOT / name).read_bytes()
    assert files.read(name) == b"a pothole on High Street"
    key = json.loads(settings.FILE_KEYS.read_text())["key"][0]["keyData"]
    assert key["typeUrl"].endswith("AesGcmKey")
    assert key["value"].startswith("Gi")  # protobuf for "32 bytes follow"
    assert settings.FILE_KEYS.stat().st_mode & 0o077 == 0


def test_an_altered_or_swapped_file_is_refused(settings):
    first, second = files.store(b"one"), files.store(b"two")
    sealed = (settings.MEDIA_ROOT / first).read_bytes()
    (settings.MEDIA_ROOT / second).write_bytes(sealed)
    (settings.MEDIA_ROOT / first).write_bytes(sealed[:-1] + bytes([sealed[-1] ^ 1]))
    for name in (first, second):
        with pytest.raises(files.UnreadableFileError):
            files.read(name)
