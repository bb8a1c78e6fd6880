import hashlib

from django.db.models import Q, QuerySet

from accounts.models import User
from core.models import Event, Job


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def bearer_of(authorization: str) -> User | None:
    scheme, _, token = authorization.partition(" ")
    return holder_of(token) if scheme.lower() == "bearer" else None


def holder_of(token: str) -> User | None:
    return User.objects.filter(token__digest=token_digest(token.strip()), is_active=True).first()


def events_for(user: User) -> QuerySet[Event]:
    reach = user.reach("district_id")
    return Event.objects.filter(reach and reach | Q(owner=user)).order_by("pk")


def jobs_for(user: User) -> QuerySet[Job]:
    jobs = Job.objects.defer("arguments")
    return jobs.filter(owner=user) if user.district_ids else jobs
