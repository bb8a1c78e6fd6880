"""Sends what the outbox holds: at least once, and again with longer waits if it fails."""

import base64
import hmac
import json
import smtplib
import time
from datetime import datetime, timedelta

import requests
from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone

from crews import outbox, selectors
from crews.models import Delivery

WAITS_S = (10, 60, 300, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
TIMEOUT_S = 10
CLAIM = timedelta(minutes=2)  # after this, what a dead worker was sending is sent again
LONGEST_PASS_S = 10
KEPT = timedelta(days=90)
SHORTEST_SECRET = 16
SUBJECTS = {
    "raised": "Alert",
    "escalated": "Alert that nobody has taken",
    "assigned": "Alert assigned to you",
    "hastened": "Alert now due sooner",
}


class UndeliveredError(Exception):
    """Its words are our own, since a library's may quote an address or a password."""


class UnreachableError(UndeliveredError):
    pass


class UnwantedError(Exception):
    pass


def send_deliveries() -> None:
    """Oldest first. A server that cannot be reached is left alone for the rest of the pass."""
    ends, unreachable = time.monotonic() + LONGEST_PASS_S, list[str]()
    due = Delivery.objects.filter(state=Delivery.State.WAITING, next_at__lte=timezone.now())
    while time.monotonic() < ends:
        if not (delivery := due.exclude(webhook__in=unreachable).order_by("pk").first()):
            return
        if due.filter(pk=delivery.pk).update(next_at=timezone.now() + CLAIM):
            if not _attempt(delivery):
                unreachable.append(delivery.webhook)
            delivery.save(update_fields=["state", "attempts", "next_at", "error", "sent_at"])


def forget_old_deliveries() -> None:
    done = Delivery.objects.exclude(state=Delivery.State.WAITING)
    done.filter(next_at__lt=timezone.now() - KEPT).delete()


def signature(uid: str, timestamp: str, body: bytes) -> str:
    signed = f"{uid}.{timestamp}.".encode() + body
    digest = hmac.digest(settings.WEBHOOK_SECRET.encode(), signed, "sha256")
    return f"v1,{base64.b64encode(digest).decode()}"


def _attempt(delivery: Delivery) -> bool:
    """False if its server could not be reached."""
    delivery.attempts += 1
    try:
        (_call if delivery.webhook else _mail)(delivery)
    except UnwantedError as reason:
        delivery.state, delivery.error = Delivery.State.DROPPED, str(reason)
    except UndeliveredError as error:
        delivery.error = str(error)
        if delivery.attempts > len(WAITS_S):
            delivery.state = Delivery.State.FAILED
        else:
            delivery.next_at = timezone.now() + timedelta(seconds=WAITS_S[delivery.attempts - 1])
        return not isinstance(error, UnreachableError)
    else:
        delivery.state, delivery.error, delivery.sent_at = Delivery.State.SENT, "", timezone.now()
    return True


def _call(delivery: Delivery) -> None:
    if not (url := outbox.webhooks().get(delivery.webhook)):
        raise UnwantedError("The address is no longer in CHAINAGE_WEBHOOKS.")
    if len(settings.WEBHOOK_SECRET) < SHORTEST_SECRET:
        raise UndeliveredError(
            f"Set CHAINAGE_WEBHOOK_SECRET to {SHORTEST_SECRET} or more characters."
        )
    body = json.dumps(delivery.message, sort_keys=True).encode()
    uid, timestamp = str(delivery.uid), str(int(time.time()))
    headers = {
        "Content-Type": "application/json",
        "Webhook-Id": uid,
        "Webhook-Timestamp": timestamp,
        "Webhook-Signature": signature(uid, timestamp, body),
    }
    try:
        with requests.post(
            url, body, headers=headers, timeout=TIMEOUT_S, allow_redirects=False, stream=True
        ) as response:
            status = response.status_code
    except (OSError, ValueError) as error:
        raise UnreachableError(f"No answer ({type(error).__name__}).") from None
    if not 200 <= status < 300:
        redirect = ", and redirects are not followed" * (300 <= status < 400)
        raise UndeliveredError(f"It answered {status}{redirect}.")


def _mail(delivery: Delivery) -> None:
    user, said = delivery.user, delivery.message
    if not settings.EMAIL_HOST or not user or not user.email:
        raise UnwantedError("There is no longer a mail server, or an address.")
    if not selectors.alerts_for(user).filter(pk=delivery.alert_id).exists():
        raise UnwantedError("The alert has ended, or this person may no longer see it.")
    subject = f"{'[Simulated] ' * said['simulated']}{SUBJECTS[said['change']]}: {said['title']}"
    due = timezone.localtime(datetime.fromisoformat(said["due_at"]))
    lines = [said["title"], ", ".join(filter(None, (said["place"], said["chainage"])))]
    lines.append(f"Due {due:%-d %b %Y, %H:%M %Z}")
    if settings.PUBLIC_HOSTS:
        page = f"{reverse('field')}?alert={delivery.alert_id}"
        if said["digest"]:
            page = reverse("digest", args=[delivery.alert_id])
        lines.append(f"https://{settings.PUBLIC_HOSTS[0].lstrip('.')}{page}")
    mail = EmailMessage(
        " ".join(subject.split())[:200],
        "\n".join(filter(None, lines)),
        to=[user.email],
        headers={"Message-ID": f"<{delivery.uid}@chainage>", "Auto-Submitted": "auto-generated"},
    )
    try:
        mail.send()
    except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError, ValueError) as error:
        raise UndeliveredError(f"The message was refused ({type(error).__name__}).") from None
    except OSError as error:
        raise UnreachableError(f"The mail server failed ({type(error).__name__}).") from None
