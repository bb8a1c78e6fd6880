"""Queues e-mail and webhook calls in the transaction of the change that they tell of."""

import hashlib
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.roles import Role
from core.errors import InputError
from crews.models import Alert, Delivery

MAILED = ("raised", "escalated", "assigned", "hastened")


def webhooks() -> dict[str, str]:
    """The operator's addresses, by a digest that is safe to store."""
    return {hashlib.sha256(url.encode()).hexdigest(): url for url in settings.WEBHOOKS}


def host_of(url: str) -> str:
    """All that pages show of an address: its path or password may be a secret."""
    try:
        return urlsplit(url).hostname or "an invalid address"
    except ValueError:
        return "an invalid address"


def in_district(district_id: int | None) -> QuerySet[User]:
    """With those who are not limited to districts."""
    return User.objects.filter(Q(districts=None) | Q(districts=district_id), is_active=True)


def queue(alert: Alert, message: dict[str, Any]) -> None:
    recipients: list[dict[str, Any]] = [
        {"webhook": digest, "recipient": host_of(url)} for digest, url in webhooks().items()
    ]
    if settings.EMAIL_HOST and message["change"] in MAILED:
        readers = _readers(alert, message).exclude(email="")
        recipients += [{"user": user, "recipient": user.username} for user in readers]
    said = {name: value for name, value in message.items() if name != "to"}
    said["at"] = timezone.now().isoformat()
    Delivery.objects.bulk_create(
        Delivery(alert=alert, message=said, uid=uuid4(), **each) for each in recipients
    )


def retry(delivery: Delivery) -> Delivery:
    failed = Delivery.objects.filter(pk=delivery.pk, state=Delivery.State.FAILED)
    if not failed.update(state=Delivery.State.WAITING, attempts=0, next_at=timezone.now()):
        raise InputError("Only a delivery that has failed can be tried again.")
    delivery.refresh_from_db()
    return delivery


def _readers(alert: Alert, message: dict[str, Any]) -> QuerySet[User]:
    holder_id = alert.assigned_to_id or alert.acknowledged_by_id
    if holder_id and message["change"] != "escalated":
        return User.objects.filter(pk=holder_id)
    roles = message.get("to", [Role.CREW])
    return in_district(message["district_id"]).filter(role__in=roles).order_by("pk")
