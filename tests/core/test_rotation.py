import pytest
from django.core.management import CommandError

from core import files, keys
from core.rotation import Rotation
from tests.stored import sealed_files


def all_under_one_new_key(old):
    (only,) = keys.ids(keys.current())
    return only not in old and all(keys.is_under(only, each) for each in sealed_files().values())


def test_a_rotation_that_is_cut_off_loses_nothing_and_carries_on(chainage, monkeypatch):
    stored = {files.store(bytes([n])): bytes([n]) for n in range(5)}
    old, written = keys.ids(keys.current()), []

    def fail_at_the_third(name, sealed, write=files.write_sealed):
        if len(written) == 2:
            raise KeyboardInterrupt
        written.append(write(name, sealed))

    with monkeypatch.context() as patch, pytest.raises(CommandError, match="Stopped"):
        patch.setattr(files, "write_sealed", fail_at_the_third)
        chainage("rotate_keys", "--shared")
    assert {name: files.read(name) for name in stored} == stored
    assert chainage("rotate_keys", "--shared")["files"] == 3
    assert {name: files.read(name) for name in stored} == stored
    assert all_under_one_new_key(old)


def test_a_file_that_is_stored_or_read_across_a_whole_rotation_is_safe(chainage, monkeypatch):
    old = keys.ids(keys.current())

    def rotating_once(step, *, first):
        real = getattr(files, step)

        def slow(*arguments):
            monkeypatch.setattr(files, step, real)
            result = None if first else real(*arguments)
            chainage("rotate_keys", "--shared")
            return real(*arguments) if first else result

        monkeypatch.setattr(files, step, slow)

    rotating_once("write_sealed", first=True)
    name = files.store(b"a photo")
    assert all_under_one_new_key(old)
    rotating_once("read_sealed", first=False)
    assert files.read(name) == b"a photo"


def test_a_file_that_is_deleted_during_a_rotation_stays_deleted(chainage, monkeypatch):
    name, read = files.store(b"a photo"), files.read_sealed
    monkeypatch.setattr(files, "read_sealed", lambda n: (read(n), files.delete(n))[0])
    chainage("rotate_keys", "--shared")
    assert name not in sealed_files()


def test_a_machine_one_step_behind_reads_and_writes_what_the_others_do(chainage, settings):
    rotation, stored = Rotation(lambda *progress: None), [files.store(b"x")]
    for step in ("added", "in use", "finished"):
        behind = keys.current()
        assert rotation.advance() == step
        ahead = keys.current()
        for writer, reader in ((behind, ahead), (ahead, behind)):
            keys.save(writer)
            stored.append(files.store(b"x"))
            keys.save(reader)
            keys.check_ours()
            assert {files.read(name) for name in stored} == {b"x"}
        keys.save(ahead)


def test_a_damaged_file_is_listed_and_does_not_stop_a_rotation(chainage):
    files.write_sealed(name := files.store(b"one"), b"damaged")
    files.store(b"two")
    done = chainage("rotate_keys", "--shared")
    assert (done["files"], [each["item"] for each in done["rejected"]]) == (1, [name])


def test_commands_refuse_keys_that_are_not_this_databases(chainage, town, settings):
    with pytest.raises(CommandError, match="not lost"):
        chainage("rotate_keys", "--lost")
    for mishap in (lambda: keys.save(keys.new_keyset()), settings.FILE_KEYS.unlink):
        mishap()
        with pytest.raises(CommandError, match="CHAINAGE_KEYS"):
            chainage("export", "segments", "--out", "x.csv")
    assert not settings.FILE_KEYS.exists()
    chainage("rotate_keys", "--lost")
    chainage("export", "segments", "--out", "x.csv")
