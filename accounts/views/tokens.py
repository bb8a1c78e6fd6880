"""Everyone's own account and tokens, and the admin's list of all tokens."""

from django import forms
from django.contrib import messages
from django.db.models import F, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import selectors, services
from accounts.guards import SignedInRequest, requires
from accounts.models import Token, User
from accounts.roles import Ability
from accounts.views.secrets import shown_once
from core.pages import page_of

LIFETIMES = [(30, "30 days"), (90, "90 days"), (365, "A year"), ("", "Until revoked")]


class TokenForm(forms.Form):
    name = forms.CharField(max_length=100)
    days = forms.TypedChoiceField(
        choices=LIFETIMES, coerce=int, empty_value=None, required=False, initial=365
    )


class AnyonesTokenForm(TokenForm):
    user = forms.ModelChoiceField(
        User.objects.filter(is_active=True).order_by("username"), empty_label="Choose…"
    )


@requires(Ability.LOOK)
def account(request: SignedInRequest) -> HttpResponse:
    user, form = request.user, TokenForm(request.POST if request.method == "POST" else None)
    must_set_up = selectors.lacks_required_codes(user)
    if not must_set_up and form.is_valid():
        return _issue(request, user, **form.cleaned_data)
    context = {
        "form": form,
        "tokens": user.token_set.filter(revoked_at=None).order_by("-pk"),
        "has_codes": selectors.has_codes(user),
        "must_set_up": must_set_up,
    }
    return render(request, "accounts/account.html", context)


@requires(Ability.MANAGE_USERS)
def tokens(request: SignedInRequest) -> HttpResponse:
    given = request.POST if request.method == "POST" else None
    form = AnyonesTokenForm(given, initial={"user": request.GET.get("user")})
    if form.is_valid():
        return _issue(request, **form.cleaned_data)
    rows = Token.objects.select_related("user")
    rows = rows.order_by(F("revoked_at").desc(nulls_first=True), "user__username", "-pk")
    return render(request, "accounts/tokens.html", {"form": form, "page": page_of(rows, request)})


@require_POST
@requires(Ability.LOOK)
def revoke_own(request: SignedInRequest, pk: int) -> HttpResponse:
    _revoke(request, request.user.token_set.all(), pk)
    return redirect("account")


@require_POST
@requires(Ability.MANAGE_USERS)
def revoke(request: SignedInRequest, pk: int) -> HttpResponse:
    _revoke(request, Token.objects.all(), pk)
    return redirect("tokens")


def _issue(request: SignedInRequest, user: User, name: str, days: int | None) -> HttpResponse:
    secret = services.issue_token(user, name, days)
    done = f"Made the token '{name}' for {user.username}."
    return shown_once(request, done, "API token", secret, back=request.path)


def _revoke(request: SignedInRequest, among: QuerySet[Token], pk: int) -> None:
    token = get_object_or_404(among, pk=pk)
    services.revoke_tokens(token.user, pk=pk)
    messages.success(request, f"Revoked the token '{token.name}' of {token.user.username}.")
