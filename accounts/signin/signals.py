"""Joins Django's sign-in, allauth and axes to each other and to the audit trail."""

from typing import Any

from allauth.mfa.models import Authenticator
from allauth.mfa.signals import authentication_failed
from django.contrib.auth.signals import user_logged_in, user_logged_out, user_login_failed
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.audit.trail import record_sign_in
from accounts.models import AuditEntry, User
from accounts.signin.lockout import name_tried


@receiver(user_logged_in)
def signed_in(request: HttpRequest, user: User, **_: Any) -> None:
    record_sign_in(request, user.username, "sign in", AuditEntry.Outcome.DONE)


@receiver(user_logged_out)
def signed_out(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user:
        record_sign_in(request, user.username, "sign out", AuditEntry.Outcome.DONE)


@receiver(user_login_failed)
def turned_away(request: HttpRequest, credentials: dict[str, Any], **_: Any) -> None:
    action = "sign in while locked" if getattr(request, "axes_locked_out", False) else "sign in"
    record_sign_in(request, name_tried(request, credentials), action, AuditEntry.Outcome.REFUSED)


@receiver(authentication_failed)
def count_wrong_code(request: HttpRequest, user: User, **_: Any) -> None:
    user_login_failed.send(User, request=request, credentials={"username": user.username})


@receiver(post_delete, sender=Authenticator)
def forget_secret(instance: Authenticator, **_: Any) -> None:
    from core import files  # slow to import, and every command loads this module

    files.discard(instance.data.get("secret") or instance.data["seed"])
