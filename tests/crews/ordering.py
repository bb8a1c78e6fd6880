"""Work orders and a phone's actions, through the API."""

import io
import uuid

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from assets.models import Segment
from tests.samples import spot

ORDERS = "/api/v1/work-orders/"
DRIVE = range(80, 130, 4)


def post(client, path, status=200, **body):
    response = client.post(f"{ORDERS}{path}", body, "application/json")
    assert response.status_code == status, response.text
    return response.json()


def order(client, **body):
    return post(client, "", 201, **body)


def change(client, job, **body):
    return client.patch(f"{ORDERS}{job['id']}/", body, "application/json")


def send(client, verb, **body):
    return client.post(f"/api/v1/field/{verb}/", {"id": uuid.uuid4(), **body})


def report(client, east_m=250, north_m=3, kind="pothole", severity=3, **more):
    lon, lat = spot(east_m, north_m)
    return send(client, "report", kind=kind, severity=severity, lon=lon, lat=lat, **more)


def cards(client, query=""):
    return client.get(f"/api/v1/field/board/{query}").json()["cards"]


def segment_id(code):
    return Segment.objects.get(code=code).pk


def upload(content):
    return SimpleUploadedFile("after.jpg", content)


def picture(*size):
    Image.new("1", size).save(content := io.BytesIO(), "PNG")
    return content.getvalue()
