import io
import shutil
import threading
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.models import Import
from config.recovery import backups, restoring, vault
from core import files
from core.errors import InputError
from core.models import Counter
from tests.installation import Installation
from tests.samples import geojson, photo, town_features
from tests.stored import empty_the_store, sealed_files

PASSPHRASE = "four wet sleepers"


@pytest.fixture(autouse=True)
def passphrase(monkeypatch):
    monkeypatch.setenv("CHAINAGE_BACKUP_PASSPHRASE", PASSPHRASE)


@pytest.fixture
def quick_keys(monkeypatch):
    derive = vault.hashlib.scrypt
    monkeypatch.setattr(vault.hashlib, "scrypt", lambda *a, **k: derive(*a, **k | {"n": 2}))


def contents(path):
    return dict(vault.members(Path(path), PASSPHRASE, lambda read: None))


def every_row():
    models = apps.get_models(include_auto_created=True)
    kept = (each for each in models if each._meta.db_table != "accounts_auditentry")
    return {each: list(each._base_manager.order_by("pk").values()) for each in kept}


def test_a_running_installation_is_restored_whole_in_another_place(installation, tmp_path):
    installation.run("import_network", geojson(tmp_path / "t.geojson", town_features()))
    (installation.home / "models").mkdir(exist_ok=True)
    (installation.home / "models" / "road.active").write_text("shipped")
    token = installation.serve(queues=())["sign_ins"][0]["token"]
    survey = installation.api(token, "POST", "surveys/", json={"name": "Monday round"})["id"]
    sent = [("photos", ("a.jpg", photo(10, 0)))]
    installation.api(token, "POST", f"surveys/{survey}/photos/", files=sent)
    segments = installation.api(token, "GET", "segments/")

    made = installation.run("backup", "--out", out := tmp_path / "all.backup")
    assert made["files"] >= 1 and b"Monday round" not in out.read_bytes()
    assert "has data" in installation.attempt("restore", out).stderr
    installation.stop()

    (tmp_path / "new").mkdir()
    with Installation(tmp_path / "new") as new:
        assert new.run("restore", out)["rows"] == made["rows"]
        for name in ("keys/secret", "keys/files.json", "models/road.active"):
            assert (new.home / name).read_bytes() == (installation.home / name).read_bytes()
        assert new.serve(queues=())["sign_ins"] == []
        assert new.api(token, "GET", "segments/") == segments
        assert new.api(token, "POST", "surveys/", json={"name": "Tuesday"})["id"] > survey
        new.stop()
        shared_models = int(new.grown)  # with many machines, they join the stored files
        assert new.run("backup", "--out", out)["files"] == made["files"] + shared_models


def test_every_row_comes_back_and_a_restore_that_fails_leaves_nothing(
    chainage, camera, table, empty_the_database, settings, monkeypatch, quick_keys
):
    chainage("import_table", "sensor", table("time,segment,strain\n2025-01-01 10:00,001,5\n"))
    chainage("import_table", "condition", table("segment,date,pci\n001,2024-05-01,61\n"))
    chainage("plan", "--years", 2, "--budget", 100_000, "--out", "plan.csv")
    chainage("backup", "--out", "all.backup")
    rows, stored = every_row(), sealed_files()
    empty_the_database()
    empty_the_store()
    shutil.move(settings.FILE_KEYS, "files.json")
    empty = every_row()

    def fill_the_disk(name, sealed, write=files.write_sealed):
        if sealed_files():
            raise OSError(28, "No space left on device")
        write(name, sealed)

    with monkeypatch.context() as patch, pytest.raises(CommandError, match="disk is full"):
        patch.setattr(files, "write_sealed", fill_the_disk)
        chainage("restore", "all.backup")
    assert (every_row(), sealed_files(), settings.FILE_KEYS.exists()) == (empty, {}, False)

    chainage("restore", "all.backup")
    assert (every_row(), sealed_files()) == (rows, stored)
    assert all(map(files.read, stored))


def test_a_backup_is_of_one_moment_while_others_write_and_delete(chainage, town, quick_keys):
    name = files.store(b"an upload")
    Import.objects.update(upload=name)

    def meddle():
        Import.objects.update(upload="")
        Counter.objects.create(name="later")
        files.discard(name)
        connection.close()

    def report(stage, done, total):
        if (stage, done) == ("Backing up tables", 1):
            (thread := threading.Thread(target=meddle)).start()
            thread.join(30)
            assert not thread.is_alive()

    backups.back_up(Path("all.backup"), PASSPHRASE, report)
    held = contents("all.backup")

    def column(table, field):
        part = next(held[each] for each in held if each.startswith(f"tables/{table}/"))
        return pq.read_table(io.BytesIO(part))[field].to_pylist()

    assert "later" not in column("core_counter", "name")
    assert column("assets_import", "upload") == [name]
    assert files.unseal(name, held[f"files/{name}"]) == b"an upload"
    assert name not in sealed_files()


def test_a_wrong_or_missing_passphrase_and_a_stray_file_are_named(chainage, monkeypatch, table):
    chainage("backup", "--out", "all.backup")
    with pytest.raises(CommandError, match="not a Chainage backup"):
        chainage("restore", table("a,b"))
    monkeypatch.setenv("CHAINAGE_BACKUP_PASSPHRASE", "another")
    with pytest.raises(CommandError, match="not the passphrase"):
        chainage("restore", "all.backup")
    monkeypatch.delenv("CHAINAGE_BACKUP_PASSPHRASE")
    with pytest.raises(CommandError, match="Set CHAINAGE_BACKUP_PASSPHRASE"):
        chainage("backup", "--out", "all.backup")


@pytest.mark.parametrize(
    ("migrations", "name", "cause"),
    [('[["core", "9999_x"]]', "keys/secret", "newer version"), ("[]", "keys/../x", "no part of")],
)
def test_a_backup_that_is_not_for_this_version_is_refused(
    tmp_path, quick_keys, migrations, name, cause
):
    with vault.written(path := tmp_path / "x.backup", PASSPHRASE) as add:
        add("manifest.json", f'{{"migrations": {migrations}}}'.encode())
        add(name, b"")
    with pytest.raises(InputError, match=cause):
        restoring.inspect(path, PASSPHRASE, lambda *progress: None)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.floats(0, 1, exclude_max=True), st.sampled_from(["flip", "cut", "segment", "extend"]))
def test_any_damage_to_a_backup_is_noticed(tmp_path, quick_keys, where, how):
    with vault.written(path := tmp_path / "x.backup", PASSPHRASE) as add:
        add("a", bytes(2 * vault.SEGMENT_BYTES))
    assert len(contents(path)["a"]) == 2 * vault.SEGMENT_BYTES
    content = bytearray(path.read_bytes())
    at = int(where * len(content))
    if how == "flip":
        content[at] ^= 1
    elif how == "extend":
        content += b"\0"
    else:
        whole_segments = len(vault.MARK) + 32 + at // vault.SEGMENT_BYTES * vault.SEGMENT_BYTES
        del content[at if how == "cut" else whole_segments :]
    path.write_bytes(content)
    with pytest.raises(InputError):
        contents(path)
