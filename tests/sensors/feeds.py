"""Made-up readings, and a device that posts them."""

from datetime import timedelta

from django.test import Client

from sensors import tasks
from tests.samples import NOW, SHARED

START = NOW.replace(minute=0) - timedelta(days=40)
REAL = SHARED / "data/rail-and-sensors/sensors"


def at(seconds):
    return (START + timedelta(seconds=float(seconds))).isoformat()


def every(step_s, values, *, quantity="strain", start_s=0, **place):
    return [
        {
            "time": at(start_s + tick * step_s),
            quantity: float(value),
            **(place or {"segment": "001"}),
        }
        for tick, value in enumerate(values)
    ]


class Feed:
    def __init__(self, signed_in, work_off, *districts):
        self.viewer, self.work_off = signed_in("viewer"), work_off
        signed = signed_in("device", *districts)
        self.user, self.client = (
            signed.user,
            Client(headers={"Authorization": f"Bearer {signed.token}"}),
        )

    def post(self, batch, status=201):
        response = self.client.post("/api/v1/readings/", batch, "application/json")
        assert response.status_code == status, response.text
        tasks.sum_up_arrivals()
        self.work_off()
        return response.json()

    def listed(self, path="readings/"):
        url, rows = f"/api/v1/{path}", []
        while url:
            page = self.viewer.get(url).json()
            url, rows = page.get("next"), rows + page["results"]
        return rows

    def alerts(self):
        return self.listed("alerts/?open=true")
