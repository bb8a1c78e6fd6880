"""Data folders that earlier versions made. tests/kept/make.py adds today's."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.installation import Installation
from tests.samples import read_csv

pytestmark = pytest.mark.one_machine

KEPT = sorted(
    (Path(__file__).parents[1] / "kept").glob("*.tar.xz"),
    key=lambda path: int(path.name.split("-")[1]),
)


def unpacked(kept, folder):
    with tarfile.open(kept) as archive:
        archive.extractall(folder, filter="data")
    return json.loads((folder / "facts.json").read_text())


def migrations(here):
    with closing(sqlite3.connect(here.home / "chainage.sqlite3")) as database:
        return database.execute("SELECT app, name FROM django_migrations").fetchall()


def assert_holds(here, facts):
    here.run("export", "segments", "--out", "segments.csv")
    segments = read_csv(here.folder / "segments.csv")
    assert segments[["id", "name", "pci"]].to_csv() == facts["segments"]
    rotated = here.run("rotate_keys")  # which reads every file
    assert (rotated["files"], rotated["rejected"]) == (facts["files"], [])


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_kept_data_folder_opens(kept, tmp_path):
    facts = unpacked(kept, tmp_path)
    with Installation(tmp_path) as here:
        assert_holds(here, facts)
        here.serve()
        (plan,) = here.api(facts["token"], "GET", "plans/")["results"]
        assert here.api(facts["token"], "GET", "work-orders/")["results"]
        here.run("export_plan", plan["id"], "--out", "plan.csv")
    lines = read_csv(tmp_path / "plan.csv")
    assert lines[["segment", "year", "treatment"]].to_csv() == facts["plan"]


@pytest.mark.parametrize("kept", KEPT[1:], ids=lambda path: path.name)
def test_a_kept_backup_is_restored(kept, tmp_path):
    facts = unpacked(kept, tmp_path / "kept")
    with Installation(tmp_path) as here:
        here.env["CHAINAGE_BACKUP_PASSPHRASE"] = "kept"
        here.run("restore", "kept/kept.backup")
        assert_holds(here, facts)


def test_an_upgrade_backs_up_first_and_does_not_go_ahead_without(tmp_path):
    facts = unpacked(KEPT[0], tmp_path)
    with Installation(tmp_path) as here:
        before = migrations(here)
        here.env["CHAINAGE_UPGRADE_BACKUPS"] = str(tmp_path / "facts.json" / "backups")
        assert "Nothing was upgraded" in here.attempt("undo_import").stderr
        assert migrations(here) == before
        del here.env["CHAINAGE_UPGRADE_BACKUPS"]
        here.run("undo_import")
        assert len(migrations(here)) > len(before)

    (backup,) = (here.home / "backups").iterdir()
    (tmp_path / "again").mkdir()
    with Installation(tmp_path / "again") as again:
        again.env["CHAINAGE_BACKUP_PASSPHRASE"] = (
            here.home / "keys/upgrade-passphrase"
        ).read_text()
        again.run("restore", backup, "--no-upgrade")
        assert sorted(migrations(again)) == sorted(before)
        assert_holds(again, facts)


def test_a_database_from_a_newer_version_is_left_alone(installation):
    with closing(sqlite3.connect(installation.home / "chainage.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (9999, 'core', '9999_later', '')")
    assert "newer version" in installation.attempt("undo_import").stderr
