import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import District, Token, User
from accounts.roles import Role
from accounts.selectors import token_digest
from core.errors import InputError

USE_NOTED_EVERY = timedelta(minutes=1)


@dataclass(frozen=True)
class SignIn:
    """Secrets that are shown once and not kept. A device has no password."""

    name: str
    role: str
    password: str | None
    token: str


def add_user(
    name: str, role: str, districts: Sequence[str] = (), *, email: str = "", sso: bool = False
) -> SignIn:
    with transaction.atomic():
        return renew_sign_in(create_user(name, role, districts, email=email, sso=sso))


@transaction.atomic
def create_user(name: str, role: str, districts: Sequence[str], *, email: str, sso: bool) -> User:
    """One who cannot sign in with a password or a token until given one."""
    user = User(username=name, role=role, email=email, single_sign_on=sso)
    user.set_unusable_password()
    _save(user, f"Cannot add '{name}'.")
    user.districts.set([district_named(each) for each in districts])
    return user


@transaction.atomic
def renew_sign_in(user: User) -> SignIn:
    """Replace the user's password and tokens, which ends their sessions."""
    password = reset_password(user) if user.takes_password else None
    revoke_tokens(user)
    return SignIn(user.username, user.role, password, issue_token(user, "First token"))


def reset_password(user: User) -> str:
    if not user.takes_password:
        raise InputError(f"{user.username} does not sign in with a password.")
    user.set_password(password := secrets.token_hex(8))
    user.save(update_fields=["password"])
    return password


def reset_codes(user: User) -> None:
    user.authenticator_set.all().delete()  # type: ignore[attr-defined]


@transaction.atomic
def grant(
    user: User,
    *,
    role: str,
    districts: Sequence[District],
    active: bool,
    email: str,
    sso: bool,
    by: User | None,
) -> str:
    """Set all that an admin decides of a user, and say in words what that changed."""
    before = _access(user)
    new_identity = sso != user.single_sign_on or (sso and email.lower() != user.email.lower())
    user.role, user.is_active, user.email, user.single_sign_on = role, active, email, sso
    if new_identity:
        user.socialaccount_set.all().delete()  # type: ignore[attr-defined]
    if new_identity or (not user.takes_password and user.has_usable_password()):
        user.set_unusable_password()  # a new value each time, so it ends their sessions
        reset_codes(user)
    _save(user, f"Cannot change '{user.username}'.")
    user.districts.set(districts)
    after = _access(user)
    changed = [name for name in after if after[name] != before[name]]
    if user == by and (new_identity or set(changed) - {"e-mail"}):  # so one admin always remains
        raise InputError("Ask another admin to change your own access.")
    changes = "; ".join(f"{name} from {before[name]} to {after[name]}" for name in changed)
    return f"Changed {user.username}: {changes or 'nothing'}."


def issue_token(user: User, name: str, days: int | None = None) -> str:
    secret = secrets.token_hex(32)
    expires_at = timezone.now() + timedelta(days) if days else None
    Token.objects.create(user=user, name=name, digest=token_digest(secret), expires_at=expires_at)
    return secret


def revoke_tokens(user: User, **which: int) -> int:
    return user.token_set.filter(revoked_at=None, **which).update(revoked_at=timezone.now())


def note_use(token: Token) -> None:
    now = timezone.now()
    if not token.last_used_at or now - token.last_used_at > USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)


@transaction.atomic
def name_district(district: District, name: str) -> None:
    others = District.objects.exclude(pk=district.pk).values_list("name", flat=True)
    if name.casefold() in {each.casefold() for each in others}:
        raise InputError(f"There is already a district '{name}'.")
    district.name = name
    district.save()


def district_named(name: str) -> District:
    if district := District.objects.filter(name__iexact=name).first():
        return district
    known = ", ".join(District.objects.values_list("name", flat=True)) or "none yet"
    raise InputError(f"There is no district '{name}'. The network's districts are: {known}.")


def _save(user: User, refusal: str) -> None:
    try:
        user.full_clean(exclude=["password"])
    except ValidationError as error:
        raise InputError(f"{refusal} {' '.join(error.messages)}") from error
    if user.single_sign_on:
        if user.role == Role.DEVICE or not user.email:
            raise InputError(f"{refusal} Single sign-on is for a person with an e-mail address.")
        if User.objects.filter(~Q(pk=user.pk), single_sign_on=True, email__iexact=user.email):
            raise InputError(f"{refusal} Someone else signs in as {user.email}.")
    user.save()


def _access(user: User) -> dict[str, str]:
    return {
        "role": str(user.role),
        "districts": ", ".join(user.districts.values_list("name", flat=True)) or "all",
        "state": "on" if user.is_active else "off",
        "e-mail": user.email or "none",
        "sign-in": "single sign-on" if user.single_sign_on else "password",
    }
