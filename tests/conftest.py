import io
import json
import shutil
import sqlite3

import pytest
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.services import add_user
from assets import network
from core import jobs
from core.models import Job
from tests import services
from tests.installation import Installation
from tests.samples import geojson, town_features, write_squares
from tests.sightings import Sightings
from tests.stored import empty_the_store
from twin import layers

STATEFUL = {"transactional_db", "db", "installation"}
MADE_BY_MIGRATING = {"django_migrations", "django_content_type", "auth_permission"}


def pytest_collection_modifyitems(config, items):
    """A run beside the services leaves out whatever they could make no difference to."""

    def wanted(item):
        if item.get_closest_marker("many_machines"):
            return services.available()
        stateful = STATEFUL & set(item.fixturenames) and not item.get_closest_marker("one_machine")
        return stateful or not services.available()

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(scope="session")
def empty_the_database(django_db_setup, django_db_blocker):
    """Django's flush takes longer than most tests do."""
    with django_db_blocker.unblock():
        connection.ensure_connection()
        if connection.vendor == "sqlite":
            connection.connection.backup(empty := sqlite3.connect(":memory:"))
            return lambda: empty.backup(connection.cursor().connection)
        tables = set(connection.introspection.table_names()) - MADE_BY_MIGRATING
    deletes = "".join(f'DELETE FROM "{table}"; ' for table in tables)
    restarts = (
        "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S' "
        f"AND relname !~ '^({'|'.join(MADE_BY_MIGRATING)})_id_seq';"
    )
    return lambda: connection.cursor().execute(
        f"BEGIN; SET LOCAL session_replication_role = replica; {deletes} {restarts} COMMIT"
    )


@pytest.fixture
def transactional_db(empty_the_database, django_db_blocker):
    with django_db_blocker.unblock():
        yield
        empty_the_database()
        connection.close()
    cache.clear()


@pytest.fixture
def chainage(transactional_db, tmp_path, monkeypatch, settings):
    """Runs a command on an empty database, in an empty folder, and gives its JSON."""
    monkeypatch.chdir(tmp_path)
    network._loader.cache_clear()  # revisions start again with each test
    layers._all_states.cache_clear()
    shutil.rmtree(settings.HOME / "models", ignore_errors=True)
    empty_the_store()

    def run(*arguments):
        out = io.StringIO()
        call_command(*map(str, arguments), "--json", stdout=out, stderr=io.StringIO())
        return json.loads(out.getvalue())

    return run


@pytest.fixture
def town(chainage, tmp_path):
    return chainage("import_network", geojson(tmp_path / "town.geojson", town_features()))


@pytest.fixture
def table(tmp_path):
    def write(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def signed_in(chainage):
    def sign_in(role, *districts):
        name = f"{role}{User.objects.count()}"
        client = Client()
        client.token = add_user(name, role, districts).token
        client.user = User.objects.get(username=name)
        client.force_login(client.user)
        return client

    return sign_in


@pytest.fixture
def work_off():
    """Does what a worker would with the jobs that are waiting."""

    def run():
        while job := Job.objects.filter(state=Job.State.QUEUED).order_by("pk").first():
            jobs.execute(job.pk)

    return run


@pytest.fixture
def squares(tmp_path):
    return write_squares(tmp_path / "data")


@pytest.fixture
def camera(town):
    return Sightings()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("migrated")) as first:
        done = first.attempt("migrate", "--skip-checks")
        assert done.returncode == 0, done.stderr
        yield first


@pytest.fixture
def installation(tmp_path, migrated):
    with Installation(tmp_path, copy_of=migrated) as fresh:
        yield fresh
