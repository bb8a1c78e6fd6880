"""Single sign-on. The provider says who someone is; only an admin says what they may do."""

import hashlib
import logging
from typing import Any, NoReturn
from urllib.parse import urlsplit

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialLogin
from allauth.socialaccount.providers import registry
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import redirect

from accounts.audit.trail import record_sign_in
from accounts.models import AuditEntry, User

PROVIDER_ID = "oidc"
LOOPBACK = ("127.0.0.1", "localhost", "::1")

log = logging.getLogger(__name__)


class Provider(OpenIDConnectProvider):
    def extract_uid(self, data: dict[str, Any]) -> str:
        """Another provider may give the same subject to someone else."""
        subject = hashlib.sha256(super().extract_uid(data).encode()).hexdigest()
        return _uid_prefix() + subject


registry.register(Provider)  # as an installed app, it would slow the start of every command


class GrantedIdentities(DefaultSocialAccountAdapter):
    def list_apps(self, request: HttpRequest, *args: Any, **kwargs: Any) -> list[SocialApp]:
        if not settings.OIDC_URL:
            return []
        url = urlsplit(settings.OIDC_URL)
        if url.scheme != "https" and url.hostname not in LOOPBACK:
            _refuse(request, "CHAINAGE_OIDC_URL must start with https://. Tell an admin.")
        app = SocialApp(
            provider=Provider.id,
            provider_id=PROVIDER_ID,
            name=settings.OIDC_NAME,
            client_id=settings.OIDC_CLIENT_ID,
            secret=settings.OIDC_SECRET,
            settings={"server_url": settings.OIDC_URL.rstrip("/"), "oauth_pkce_enabled": True},
        )
        return [app]

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.state["process"] = AuthProcess.LOGIN  # a link could ask to join two accounts
        if not sociallogin.is_existing:
            _join_to_user(request, sociallogin)
        user = sociallogin.user
        if not (sociallogin.is_existing and user.is_active and user.single_sign_on):
            who = user.email or "(no e-mail address)"
            record_sign_in(request, who, "single sign-on", AuditEntry.Outcome.REFUSED)
            _refuse(request, f"{who} has not been given access. Ask an admin.")

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, **details: Any
    ) -> None:
        log.error("Single sign-on failed: %r", details.get("exception") or error)
        _refuse(request, f"Signing in with {settings.OIDC_NAME} did not work. Try again.")


@transaction.atomic
def _join_to_user(request: HttpRequest, login: SocialLogin) -> None:
    """By address, and only once: an address that passes to someone else takes no access along."""
    vouched = [each for each in login.email_addresses if each.verified or settings.OIDC_TRUST_EMAIL]
    waiting = User.objects.select_for_update().filter(single_sign_on=True, is_active=True)
    # Not `iexact`, under which PostgreSQL takes some other letters for ASCII ones.
    addresses = {each.email.encode().lower() for each in vouched}
    for user in waiting.filter(email__iexact=vouched[0].email) if vouched else ():
        joined = SocialAccount.objects.filter(user=user, uid__startswith=_uid_prefix())
        if user.email.encode().lower() in addresses and not joined.exists():
            login.connect(request, user)
            return


def _uid_prefix() -> str:
    return hashlib.sha256(settings.OIDC_URL.rstrip("/").encode()).hexdigest()[:16]


def _refuse(request: HttpRequest, reason: str) -> NoReturn:
    messages.error(request, reason)
    raise ImmediateHttpResponse(redirect("sign-in"))
