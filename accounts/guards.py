"""Applies the roles to pages and to the API."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, BasicAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from accounts.models import Token, User
from accounts.roles import Ability
from accounts.selectors import token_of
from core import live

View = Callable[..., HttpResponseBase]


class SignedInRequest(HttpRequest):
    user: User
    last_event: int


def requires(ability: Ability) -> Callable[[View], View]:
    """For pages. Django's middleware has already sent strangers to sign in."""

    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: SignedInRequest, **arguments: Any) -> HttpResponseBase:
            if not request.user.may(ability):
                raise PermissionDenied
            # Noted before the page reads anything, so that its socket misses nothing after.
            request.last_event = live.latest_id()
            return view(request, **arguments)

        return guarded

    return guard


def abilities(request: HttpRequest) -> dict[str, Any]:
    """Gives templates `may.plan` and the like, so that they offer only what will work."""
    user = request.user
    return {"may": {each.value: isinstance(user, User) and user.may(each) for each in Ability}}


class HasAbility(BasePermission):
    """A view names its `reading_takes` (by default, LOOK) and `writing_takes` (or nobody may)."""

    message = "Your role does not allow this."

    def has_permission(self, request: Request, view: Any) -> bool:
        # The audit trail sees only Django's request, which has neither the token nor the data.
        request._request.api_request = request  # type: ignore[attr-defined]
        needed = getattr(view, "writing_takes", None)
        if request.method in SAFE_METHODS:
            needed = getattr(view, "reading_takes", Ability.LOOK)
        return isinstance(request.user, User) and needed is not None and request.user.may(needed)


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if token := token_of(secret):
            return token.user, token
        raise AuthenticationFailed("That token is not valid.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenAsPassword(BasicAuthentication):
    """For GIS programs that can send only a name and password. The name is ignored."""

    def authenticate_credentials(self, userid: str, password: str, request: Any = None) -> Any:
        if token := token_of(password):
            return token.user, token
        raise AuthenticationFailed("Give an API token as the password.")


class BearerTokenSchema(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
