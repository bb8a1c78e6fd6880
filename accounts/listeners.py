"""Says what each open socket may hear now, for any number of them, in a few queries."""

from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from accounts.roles import ABILITIES, Ability
from accounts.selectors import lacking_codes, working_tokens
from core.bulk import among
from core.feed import Hears
from core.models import Event


class Credential(NamedTuple):
    """What a socket was opened with: a token, or else a session and the password it began under."""

    user_id: int
    token_id: int = 0
    session_key: str = ""
    password_hash: str = ""


class Access(NamedTuple):
    user_id: int
    role: str
    district_ids: list[int]

    def hears(self, event: Event) -> bool:
        if self.role not in event.payload.get("to", (self.role,)):
            return False
        return (
            not self.district_ids
            or event.district_id in self.district_ids
            or event.owner_id == self.user_id
        )


def admit(credentials: set[Credential]) -> dict[Credential, Hears]:
    """Nothing is cached, so signing out, revoking a token or losing a role tells at once."""
    roles = [role for role, own in ABILITIES.items() if Ability.LOOK in own]
    ids = among({each.user_id for each in credentials})
    users = User.objects.filter(pk__in=ids, is_active=True, role__in=roles)
    access, passwords = dict[int, Access](), {}
    for pk, role, password, district_id in users.values_list("pk", "role", "password", "districts"):
        own, passwords[pk] = access.setdefault(pk, Access(pk, role, [])), password
        if district_id is not None:
            own.district_ids.append(district_id)

    tokens, sessions, held_back = set[int](), set[str](), set[int]()
    if token_ids := [each.token_id for each in credentials if each.token_id]:
        tokens.update(working_tokens().filter(pk__in=among(token_ids)).values_list("pk", flat=True))
    if keys := [each.session_key for each in credentials if each.session_key]:
        current = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
        sessions.update(current.values_list("pk", flat=True))
        held_back.update(lacking_codes().values_list("pk", flat=True))

    def holds(credential: Credential) -> bool:
        pk, token_id, key, password = credential
        signed_in = key in sessions and passwords[pk] == password and pk not in held_back
        return signed_in or token_id in tokens

    return {
        each: access[each.user_id].hears
        for each in credentials
        if each.user_id in access and holds(each)
    }
