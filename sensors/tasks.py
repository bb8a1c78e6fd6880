from functools import partial

from django.db import transaction

from core.jobs import Lease, enqueue
from sensors import jolts, summing
from sensors.models import Block


def sum_up(lease: Lease) -> None:
    """Bring days, alerts and jolts up to date with the files that have come or been undone."""
    summing.catch_up(Block.objects.all(), partial(lease.batch, "Summing up readings"), _seek_jolts)


def sum_up_arrivals() -> None:
    """The same for what devices have sent. The pending blocks are its only queue."""
    summing.catch_up(
        Block.objects.filter(origin=None), lambda *_: transaction.atomic(), _seek_jolts
    )


def find_jolts(lease: Lease, sensor: str, spans: list[list[int]]) -> None:
    jolts.refresh(lease, sensor, spans)


def _seek_jolts(sensor: str, spans: list[list[int]]) -> None:
    enqueue(find_jolts, queue="vision", sensor=sensor, spans=spans)
