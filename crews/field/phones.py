"""A phone's offline data is encrypted, with a key that it holds only while its owner is signed in.

The key is a cookie that the app's script reads. Unsent work thus outlasts signing out, unread.
"""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse

from accounts.guards import SignedInRequest
from crews.models.phones import PhoneKey

COOKIE = "field_key"
SIGNED_OUT = "signed-out"  # what the app leaves there when it cannot reach the server to sign out

Respond = Callable[[HttpRequest], HttpResponse]


def unlock(request: SignedInRequest, response: HttpResponse) -> None:
    own, _ = PhoneKey.objects.get_or_create(user=request.user)
    session = request.session
    response.set_cookie(
        COOKIE,
        f"{own.user_id}.{own.key}",
        max_age=None if session.get_expire_at_browser_close() else session.get_expiry_age(),
        secure=bool(settings.SESSION_COOKIE_SECURE),
        samesite="Lax",
    )


def lock_when_signed_out(respond: Respond) -> Respond:
    """Middleware. It takes the key away as soon as a request shows that its owner has gone."""

    def locking(request: HttpRequest) -> HttpResponse:
        if (held := request.COOKIES.get(COOKIE)) == SIGNED_OUT:
            logout(request)
        response = respond(request)
        has_gone = held and held.partition(".")[0] != str(request.user.pk)
        if has_gone and COOKIE not in response.cookies:
            response.delete_cookie(COOKIE, samesite="Lax")
        return response

    return locking
