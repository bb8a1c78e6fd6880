"""The agent and the server as real processes, over TLS."""

import json
import shutil

import pytest

from core.errors import InputError
from detection.edge.link import Link, checked_url
from detection.models import Defect
from tests.installation import eventually
from tests.samples import photo
from tests.vehicle import Depot, write_certificate

EASTS_M = range(380, 20, -12)


def test_nothing_is_lost_or_doubled_when_the_server_and_the_agent_are_killed(
    chainage, town, tmp_path
):
    (card := tmp_path / "card").mkdir()

    def take(easts_m):
        for east_m in easts_m:
            damage = ["pothole"] * (east_m % 60 == 20)
            content = photo(east_m, 0, damage, seconds=(400 - east_m) // 6)
            (card / f"{400 - east_m:04}.jpg").write_bytes(content)

    with Depot(tmp_path) as depot:
        depot.run("import_network", tmp_path / "town.geojson")
        van, crew = (depot.run("add_user", r, "--role", r)["token"] for r in ("device", "crew"))
        depot.serve()

        def frames():
            return sum(survey["frames"] for survey in depot.rows(crew, "surveys/"))

        other = write_certificate(tmp_path / "other.pem")
        by_name = depot.url.replace("127.0.0.1", "localhost")
        for url, ca in ((depot.url, None), (depot.url, other), (by_name, depot.cert)):
            with pytest.raises(InputError, match="certificate is not trusted"):
                Link(checked_url(url), van, ca).post()

        # Only the urgent frames go at once.
        agent = depot.start_agent(card, van, "--batch", 600)
        take(EASTS_M[:10])
        eventually(lambda: depot.rows(crew, "alerts/"))
        eventually(lambda: frames() + len(depot.spooled) == 10)
        assert 0 < frames() < 10

        depot.stop()
        waiting = len(depot.spooled)
        take(EASTS_M[10:20])
        eventually(lambda: "cannot be reached" in depot.said)
        eventually(lambda: len(depot.spooled) >= waiting + 10)
        agent.kill()
        agent.wait()
        shutil.copytree(depot.spool, tmp_path / "as it was")

        agent = depot.start_agent(card, van, "--batch", 0)
        take(EASTS_M[20:])
        depot.serve()
        eventually(lambda: frames() == len(EASTS_M) and not depot.spooled)
        assert depot.stop_agent(agent)["waiting"] == 0
        alerts = depot.rows(crew, "alerts/")

        # As if every answer had been lost on the way back.
        shutil.copytree(tmp_path / "as it was", depot.spool, dirs_exist_ok=True)
        again = json.loads(depot.start_agent(card, van, "--once").communicate()[0])
        assert again["repeated"] == again["sent"] >= 20
        assert (frames(), depot.rows(crew, "alerts/")) == (len(EASTS_M), alerts)
        assert not list((tmp_path / "van").iterdir())
        reported = depot.rows(crew, "defects/")

    # A survey of the same photos, in another installation, finds the same.
    chainage("survey", card)
    surveyed = Defect.objects.filter(state__in=Defect.REAL).values_list("kind", "offset_m")
    standing = [(d["kind"], d["offset_m"]) for d in reported if d["state"] in Defect.REAL]
    assert standing
    for own, other in zip(sorted(standing), sorted(surveyed), strict=True):
        assert own == (other[0], pytest.approx(other[1], abs=0.5))
