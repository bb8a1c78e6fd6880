"""Failures are counted in the database by name, so neither processes nor proxies divide them."""

from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Sum
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import User


def by_name(request: HttpRequest, credentials: dict[str, Any] | None) -> list[str]:
    return ["username"]


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """A name that is nobody's may be a password in the wrong box, so only its hash is kept."""
    name = (credentials or {}).get("username") or ""
    if User.objects.filter(username=name).exists():
        return name
    return f"(unknown {salted_hmac('lockout', name).hexdigest()[:12]})"


def locked_names() -> set[str]:
    recent = AccessAttempt.objects.filter(
        attempt_time__gte=timezone.now() - settings.AXES_COOLOFF_TIME
    )
    counted = recent.values("username").annotate(failures=Sum("failures_since_start"))
    locked = counted.filter(failures__gte=settings.AXES_FAILURE_LIMIT)
    return {str(each["username"]) for each in locked}


def unlock(user: User) -> None:
    AccessAttempt.objects.filter(username=user.username).delete()
