from functools import cached_property

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.roles import ABILITIES, NETWORK_WIDE, Ability, Role


class District(models.Model):
    name = models.TextField(unique=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class User(AbstractUser):
    role = models.CharField(max_length=10, choices=Role, default=Role.VIEWER)
    districts = models.ManyToManyField(District, blank=True)
    single_sign_on = models.BooleanField(default=False)  # in place of a password

    @property
    def takes_password(self) -> bool:
        return self.role != Role.DEVICE and not self.single_sign_on

    def may(self, ability: Ability) -> bool:
        if ability in NETWORK_WIDE and self.district_ids:
            return False
        return self.is_active and ability in ABILITIES[self.role]

    @cached_property
    def district_ids(self) -> tuple[int, ...]:
        """Empty for a user who is not limited to districts."""
        return tuple(self.districts.order_by("pk").values_list("pk", flat=True))

    def reach(self, district_field: str) -> Q:
        """The rows that this user may see, given the path from a row to its district."""
        if not self.may(Ability.LOOK):
            return Q(pk__in=[])
        return Q(**{f"{district_field}__in": self.district_ids}) if self.district_ids else Q()


class Token(models.Model):
    """An API token. Only its hash is kept."""

    user = models.ForeignKey(User, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    name = models.CharField(max_length=100, default="First token")
    expires_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)
    last_used_at = models.DateTimeField(null=True)

    @property
    def expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= timezone.now()


class AuditEntry(models.Model):
    """Triggers refuse to update or delete these. Names are text, so that they outlive users."""

    class Kind(models.TextChoices):
        CHANGE = "change"
        EXPORT = "export"
        SIGN_IN = "sign-in", "Sign-in"

    class Via(models.TextChoices):
        PAGE = "page"
        API = "api", "API"
        COMMAND = "command"

    class Outcome(models.TextChoices):
        STARTED = "started"
        DONE = "done"
        UNCHANGED = "unchanged", "No change"
        REFUSED = "refused"
        FAILED = "failed"

    at = models.DateTimeField(default=timezone.now, db_index=True)
    who = models.TextField()
    token = models.TextField(blank=True)
    address = models.TextField(blank=True)
    via = models.CharField(max_length=10, choices=Via)
    kind = models.CharField(max_length=10, choices=Kind)
    action = models.TextField()
    target = models.TextField(blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome)
    summary = models.TextField(blank=True)
    given = models.TextField(blank=True)
    tables = models.TextField(blank=True)

    class Meta:
        managed = False  # so that `flush` leaves it; its migration makes the table
