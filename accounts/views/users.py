from typing import Any

from allauth.mfa.models import Authenticator
from django import forms
from django.conf import settings
from django.contrib import messages
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import services
from accounts.guards import SignedInRequest, requires
from accounts.models import District, User
from accounts.roles import ABILITIES, DESCRIPTIONS, NETWORK_WIDE, Ability, Role
from accounts.signin import lockout
from accounts.views.secrets import shown_once
from core.pages import explained, page_of


class AccessForm(forms.Form):
    email = forms.EmailField(required=False, max_length=254)
    role = forms.ChoiceField(choices=Role.choices, initial=Role.VIEWER)
    districts = forms.ModelMultipleChoiceField(
        District.objects.all(), required=False, widget=forms.CheckboxSelectMultiple
    )
    sso = forms.BooleanField(required=False)


class NewUserForm(AccessForm):
    name = forms.CharField(max_length=150)


class UserForm(AccessForm):
    active = forms.BooleanField(required=False)


@never_cache
@requires(Ability.MANAGE_USERS)
def users(request: SignedInRequest) -> HttpResponse:
    form = NewUserForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with explained(request):
            return _add(request, form.cleaned_data)
    text = request.GET.get("q", "").replace("\0", "").strip()
    found = _people().filter(Q(username__icontains=text) | Q(email__icontains=text))
    if (role := request.GET.get("role")) in Role.values:
        found = found.filter(role=role)
    context = {"form": form, "page": page_of(found, request), "roles": Role.choices}
    return render(request, "accounts/users.html", context | _sign_in_facts())


@requires(Ability.MANAGE_USERS)
def user(request: SignedInRequest, pk: int) -> HttpResponse:
    person = get_object_or_404(_people(), pk=pk)
    now: dict[str, Any] = {"email": person.email, "role": person.role, "sso": person.single_sign_on}
    now |= {"districts": person.districts.all(), "active": person.is_active}
    form = UserForm(request.POST if request.method == "POST" else None, initial=now)
    if form.is_valid():
        with explained(request):
            messages.success(request, services.grant(person, **form.cleaned_data, by=request.user))
        return redirect("user", pk)
    context = {"person": person, "form": form, "tokens": person.token_set.order_by("-pk")}
    return render(request, "accounts/user.html", context | _sign_in_facts())


@require_POST
@requires(Ability.MANAGE_USERS)
def reset(request: SignedInRequest, pk: str, what: str) -> HttpResponse:
    person = get_object_or_404(User, pk=pk)
    with explained(request):
        if what == "password":
            password = services.reset_password(person)
            done = f"Reset the password of {person.username}."
            return shown_once(request, done, "Password", password, back=redirect("user", pk).url)
        if what == "codes":
            services.reset_codes(person)
            messages.success(request, f"Reset the two-step sign-in of {person.username}.")
        else:
            lockout.unlock(person)
            messages.success(request, f"Unlocked {person.username}.")
    return redirect("user", pk)


@require_safe
@requires(Ability.MANAGE_USERS)
def roles(request: SignedInRequest) -> HttpResponse:
    held = dict(User.objects.filter(is_active=True).values_list("role").annotate(Count("pk")))
    context = {
        "roles": [(role, held.get(role, 0)) for role in Role],
        "abilities": [
            (words, ability in NETWORK_WIDE, [ability in ABILITIES[role] for role in Role])
            for ability, words in DESCRIPTIONS.items()
        ],
        "totp_roles": settings.TOTP_ROLES,
    }
    return render(request, "accounts/roles.html", context)


def _add(request: SignedInRequest, given: dict[str, Any]) -> HttpResponse:
    districts = [district.name for district in given.pop("districts")]
    person = services.create_user(districts=districts, **given)
    done = (
        f"Added {person.username} as {person.role}, in {', '.join(districts) or 'all districts'}."
    )
    page = redirect("user", person.pk)
    if person.takes_password:
        return shown_once(request, done, "Password", services.reset_password(person), back=page.url)
    if person.role == Role.DEVICE:
        token = services.issue_token(person, "First token")
        return shown_once(request, done, "API token", token, back=page.url)
    messages.success(request, done)
    return page


def _people() -> QuerySet[User]:
    codes = Authenticator.objects.filter(user=OuterRef("pk"), type=Authenticator.Type.TOTP)
    people = User.objects.annotate(has_codes=Exists(codes))
    return people.order_by("username").prefetch_related("districts")


def _sign_in_facts() -> dict[str, Any]:
    provider = settings.OIDC_NAME if settings.OIDC_URL else None
    return {"locked": lockout.locked_names(), "provider": provider}
