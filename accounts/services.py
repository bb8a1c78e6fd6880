import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import District, Token, User
from accounts.roles import Role
from accounts.selectors import token_digest
from core.errors import InputError


@dataclass(frozen=True)
class SignIn:
    """Secrets that are shown once and not kept. A device has no password."""

    name: str
    role: str
    password: str | None
    token: str


@transaction.atomic
def add_user(name: str, role: str, districts: Sequence[str] = ()) -> SignIn:
    user = User(username=name, role=role)
    try:
        user.full_clean(exclude=["password"])
    except ValidationError as error:
        raise InputError(f"Cannot add '{name}'. {' '.join(error.messages)}") from error
    user.save()
    user.districts.set([_district(each) for each in districts])
    return renew_sign_in(user)


@transaction.atomic
def renew_sign_in(user: User) -> SignIn:
    """Replace the user's password and token, which ends their sessions."""
    password = None if user.role == Role.DEVICE else secrets.token_hex(8)
    user.set_password(password)
    user.save()
    token = secrets.token_hex(32)
    user.token_set.all().delete()
    Token.objects.create(user=user, digest=token_digest(token))
    return SignIn(user.username, user.role, password, token)


@transaction.atomic
def grant(user: User, role: str, districts: Sequence[District], *, active: bool, by: User) -> None:
    if user == by:  # which also means that one admin always remains
        raise InputError("Ask another admin to change your own access.")
    user.role, user.is_active = role, active
    user.save()
    user.districts.set(districts)


def _district(name: str) -> District:
    if district := District.objects.filter(name__iexact=name).first():
        return district
    known = ", ".join(District.objects.values_list("name", flat=True)) or "none yet"
    raise InputError(f"There is no district '{name}'. The network's districts are: {known}.")
