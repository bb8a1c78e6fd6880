from functools import cached_property

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q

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
