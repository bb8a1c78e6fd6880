import pytest

from detection.models import Defect
from tests.crews.ordering import DRIVE


@pytest.fixture
def api(signed_in):
    """A client for someone, whose `send` takes JSON and checks the status."""

    def sign_in(role, *districts):
        client = signed_in(role, *districts)

        def send(path, status=200, method="post", **body):
            response = getattr(client, method)(f"/api/v1/{path}", body, "application/json")
            assert response.status_code == status, response.text
            return response.content and response.json()

        client.send = send
        client.rows = lambda path="alerts/": client.get(f"/api/v1/{path}").json()["results"]
        return client

    return sign_in


@pytest.fixture
def pothole(camera):
    camera.drive(DRIVE, [("pothole", 100, 0, 0.9)], days=2)
    return Defect.objects.get()


@pytest.fixture
def planner(signed_in):
    return signed_in("planner")


@pytest.fixture
def crew(signed_in):
    return signed_in("crew")
