"""Live events: rows committed with the change that they describe, then read by sockets."""

import threading
from typing import Any

from django.db import transaction

from core import counters
from core.models import Counter, Event

_news = threading.Event()  # from this process, whose sockets then need not wait for the next poll


@transaction.atomic
def publish(
    type: str,
    payload: dict[str, Any],
    *,
    district_id: int | None = None,
    owner_id: int | None = None,
) -> None:
    # A database sequence can commit out of order, and a reader of "id > last" would skip rows.
    Event.objects.create(
        id=counters.bump("events"),
        type=type,
        payload=payload,
        district_id=district_id,
        owner_id=owner_id,
    )
    transaction.on_commit(_news.set)


def latest_id() -> int:
    return counters.current("events")


def hold() -> None:
    """Wait for other publishers, and keep them waiting until the caller commits.

    Work that publishes takes this in place of a lock of its own, so that two locks cannot cross.
    """
    Counter.objects.select_for_update().get_or_create(name="events")


def wait_for_news(seconds: float) -> None:
    _news.wait(seconds)
    _news.clear()
