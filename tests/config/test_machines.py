import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
import shapely
from django.core.management import CommandError

from core import keys
from tests import services
from tests.installation import COMMAND, Installation, eventually
from tests.samples import drive, geojson, photo, read_csv, town_features

PLAN = ("plan", "--years", 3, "--budget", 200_000, "--out", "plan.csv")


def fill(here):
    here.run("import_network", geojson(here.folder / "town.geojson", town_features()))
    here.run("survey", drive(here.folder / "day", range(20, 120, 20), ["pothole"]))
    here.run(*PLAN)
    here.run("approve_plan", 1)


@pytest.mark.many_machines
def test_machines_that_start_together_migrate_once(tmp_path, settings):
    keys.current()
    with Installation(tmp_path) as here:
        shutil.copytree(settings.KEYS, here.home / "keys")

        def add_user(name):
            command = [*COMMAND, "add_user", name, "--role", "viewer"]
            return subprocess.run(command, env=here.another_machine(), capture_output=True).stderr

        with ThreadPoolExecutor() as pool:
            assert list(pool.map(add_user, "abc")) == [b""] * 3
        assert services.sql("SELECT count(*) FROM accounts_user", here.database) == [(3,)]


@pytest.mark.many_machines
def test_two_web_processes_and_two_vision_workers_share_a_survey_and_no_folder(installation):
    here = installation
    here.run("import_network", geojson(here.folder / "town.geojson", town_features()))
    token = here.serve(queues=["default", "vision", "vision"])["sign_ins"][0]["token"]
    first_url, here.workers = here.url, [*here.workers, here.server]
    here.env = here.another_machine()
    here.serve(queues=[])
    assert here.url != first_url

    at, count = f"surveys/{here.api(token, 'POST', 'surveys/', json={'name': 'Day'})['id']}/", 192
    for some in (range(96), range(96, count)):
        files = [("photos", (f"{n}.jpg", photo(5 * n + 10, 0, seconds=n))) for n in some]
        here.api(token, "POST", f"{at}photos/", files=files)
    helped = "AFTER UPDATE OF findings ON detection_share EXECUTE FUNCTION note()"
    note = "RETURNS trigger AS 'BEGIN INSERT INTO handed_in VALUES (1); RETURN NULL; END'"
    services.sql(
        f"CREATE TABLE handed_in (one int); CREATE FUNCTION note() {note} LANGUAGE plpgsql; "
        f"CREATE TRIGGER noted {helped}",
        here.database,
    )
    here.api(token, "POST", f"{at}submit/")
    # The database ends every connection, as it does when it restarts.
    eventually(lambda: here.api(token, "GET", at)["job"]["stage"] == "Detecting")
    eventually(lambda: services.sql("SELECT 1 FROM handed_in", here.database))
    others = f"FROM pg_stat_activity WHERE datname = '{here.database}'"
    services.sql(f"SELECT pg_terminate_backend(pid, 5000) {others}")

    here.url = first_url
    eventually(lambda: here.api(token, "GET", at)["job"]["state"] == "done")
    states = "SELECT state, count(*) FROM detection_frame GROUP BY 1"
    assert services.sql(states, here.database) == [("examined", count)]
    shown = requests.get(f"{first_url}/healthz", timeout=60)
    assert shown.ok and not list(here.folder.glob("*/files/*"))


@pytest.mark.many_machines
def test_backup_and_restore_move_an_installation_from_sqlite_to_postgresql_and_s3(tmp_path):
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    with Installation(tmp_path / "old", grown=False) as old, Installation(tmp_path / "new") as new:
        old.env["CHAINAGE_BACKUP_PASSPHRASE"] = "a passphrase for the move"
        new.env["CHAINAGE_BACKUP_PASSPHRASE"] = old.env["CHAINAGE_BACKUP_PASSPHRASE"]
        fill(old)
        token = old.run("add_user", "ada", "--role", "manager")["token"]
        (old.home / "models/fusion.json").write_text('{"rules": [], "per_image": false}')
        old.run("backup", "--out", tmp_path / "move.backup")
        new.run("restore", tmp_path / "move.backup")

        for here in (old, new):  # both read stored photos and add rows, with the same rules
            here.env = here.another_machine() if here.grown else here.env
            here.run("survey", "--again", 1, "--camera", "roof")
            here.run("survey", drive(here.folder / "later", [500, 520], ["pothole"]))
        for command in (
            *(("export", what) for what in ("segments", "condition", "frames", "defects")),
            ("export_plan", 1),
            ("forecast", "--years", 3),
        ):
            old.run(*command, "--out", "out.csv")
            new.run(*command, "--out", "out.csv")
            before, after = (read_csv(here.folder / "out.csv") for here in (old, new))
            assert len(before) and after.equals(before), command
        new.serve(queues=[])
        assert len(new.api(token, "GET", "surveys/")["results"]) == 2
        assert list(new.folder.glob("machine-*/models/fusion.json"))


@pytest.mark.many_machines
def test_a_gis_reads_the_views_and_nothing_else_even_after_an_upgrade(installation):
    import psycopg

    fill(installation)
    services.sql(f"CREATE ROLE {(reader := f'reader_{installation.database}')}")
    assert "does not exist" in installation.attempt("gis_views", "--reader", 'no"one').stderr
    views = installation.run("gis_views", "--reader", reader)["views"]
    assert installation.attempt("migrate", "--skip-checks").returncode == 0

    def as_reader(statement):
        with psycopg.connect(installation.env["DATABASE_URL"]) as connection:
            connection.execute(f"SET ROLE {reader}")
            return connection.execute(statement).fetchall()

    for view in views:
        assert as_reader(f"SELECT DISTINCT ST_SRID(geom) FROM {view}") == [(4326,)], view
    listed = as_reader("SELECT f_table_name FROM geometry_columns WHERE srid = 4326")
    assert len(listed) == len(views)
    ((line, metres),) = as_reader(
        "SELECT ST_AsBinary(geom), ST_Length(geom::geography) FROM chainage_gis.segments "
        "WHERE segment = '002'"
    )
    assert (shapely.from_wkb(line).geom_type, round(metres)) == ("MultiLineString", 600)
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        as_reader("SELECT * FROM accounts_user")
    with pytest.raises(psycopg.Error, match="cannot delete from view"):
        services.sql("DELETE FROM chainage_gis.segments", installation.database)


@pytest.mark.one_machine
def test_the_views_say_that_they_need_postgresql(chainage):
    with pytest.raises(CommandError, match="need PostgreSQL"):
        chainage("gis_views")
