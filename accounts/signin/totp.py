"""One-time codes from an authenticator app, as a second step after the password."""

from typing import Any

from allauth.core import context
from allauth.mfa.base import forms, views
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.contrib.auth.signals import user_login_failed
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.selectors import lacks_required_codes
from accounts.signin.lockout import locked_names

OPEN_BEFORE_SET_UP = {"account", "account_reauthenticate", "mfa_activate_totp", "sign-out"}


class CodeForm(forms.AuthenticateForm):
    def clean_code(self) -> str:
        if self.user.username in locked_names():
            context.request.axes_locked_out = True
            raise self._failure()
        code = super().clean_code()
        if self.authenticator.type == Authenticator.Type.TOTP and not self._spend(code):
            raise self._failure()
        return code

    @transaction.atomic
    def _spend(self, code: str) -> bool:
        """allauth remembers used codes in a cache, which other processes do not share."""
        app = Authenticator.objects.select_for_update().get(pk=self.authenticator.pk)
        digest = salted_hmac("totp", "".join(filter(str.isalnum, code))).hexdigest()
        if digest in (spent := app.data.get("spent", [])):
            return False
        app.data["spent"] = [digest, *spent[: 2 * settings.MFA_TOTP_TOLERANCE]]
        app.save()
        return True

    def _failure(self) -> ValidationError:
        credentials = {"username": self.user.username}
        user_login_failed.send(User, request=context.request, credentials=credentials)
        return ValidationError("Incorrect code.")


class CodeView(views.AuthenticateView):
    template_name = "accounts/code.html"

    def _build_forms(self) -> CodeForm:
        """allauth takes a post without a code for a security key's."""
        data = self.request.POST if self.request.method == "POST" else None
        self.auth_form, self.webauthn_form = CodeForm(user=self.stage.login.user, data=data), None
        return self.auth_form


class RequireCodes(MiddlewareMixin):
    """Until someone whose role needs codes has set them up, that is all that they can do."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        assert request.resolver_match
        if not settings.TOTP_ROLES or request.resolver_match.view_name in OPEN_BEFORE_SET_UP:
            return None
        if not isinstance(request.user, User) or not lacks_required_codes(request.user):
            return None
        if request.path.startswith(("/api/", "/ogc/")):
            return JsonResponse({"detail": "Set up two-step sign-in first."}, status=403)
        return redirect("account")
