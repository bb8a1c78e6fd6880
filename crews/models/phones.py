import secrets

from django.db import models

from accounts.models import User


def new_key() -> str:
    return secrets.token_hex(32)


class PhoneKey(models.Model):
    """What a user's phones encrypt their offline data with. They hold it only while signed in."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    key = models.CharField(max_length=64, default=new_key)


class Receipt(models.Model):
    """An action from a phone that has been carried out, under the id that the phone gave it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    action = models.UUIDField()
    outcome = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "action"], name="one_per_action")]
