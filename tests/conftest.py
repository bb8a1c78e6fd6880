import io
import json
import shutil

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from accounts.services import add_user
from assets import network
from core import jobs
from core.models import Job
from tests.installation import Installation
from tests.samples import geojson, town_features, write_squares
from tests.sightings import Sightings
from twin import layers


@pytest.fixture
def chainage(transactional_db, tmp_path, monkeypatch, settings):
    """Runs a command on an empty database, in an empty folder, and gives its JSON."""
    monkeypatch.chdir(tmp_path)
    network._loader.cache_clear()  # revisions start again with each test
    layers._all_states.cache_clear()
    for folder in (settings.MEDIA_ROOT, settings.HOME / "models"):
        shutil.rmtree(folder, ignore_errors=True)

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


@pytest.fixture
def installation(tmp_path):
    with Installation(tmp_path) as fresh:
        yield fresh
