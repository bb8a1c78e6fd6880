import hashlib

from allauth.mfa.models import Authenticator
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Token, User
from core.models import Job


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def holder_of(secret: str) -> User | None:
    return token.user if (token := token_of(secret)) else None


def token_of(secret: str) -> Token | None:
    tokens = working_tokens().select_related("user")
    return tokens.filter(digest=token_digest(secret.strip())).first()


def working_tokens() -> QuerySet[Token]:
    tokens = Token.objects.filter(revoked_at=None, user__is_active=True)
    return tokens.exclude(expires_at__lte=timezone.now())


def jobs_for(user: User) -> QuerySet[Job]:
    jobs = Job.objects.defer("arguments")
    return jobs.filter(owner=user) if user.district_ids else jobs


def has_codes(user: User) -> bool:
    return Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP).exists()


def lacking_codes() -> QuerySet[User]:
    """Those whose sessions may do nothing but set codes up. Their tokens still work."""
    people = User.objects.filter(role__in=settings.TOTP_ROLES, single_sign_on=False)
    return people.exclude(pk__in=Authenticator.objects.filter(type="totp").values("user"))


def lacks_required_codes(user: User) -> bool:
    return user.role in settings.TOTP_ROLES and lacking_codes().filter(pk=user.pk).exists()
