from django.db import models
from django.utils import timezone

from accounts.models import User
from crews.models.alerts import Alert


class Delivery(models.Model):
    """One e-mail or webhook call, written with the change that it tells of, and sent later."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        DROPPED = "dropped"  # its recipient may no longer have it

    alert = models.ForeignKey(Alert, models.CASCADE)
    message = models.JSONField()
    uid = models.UUIDField()  # the same on each attempt, so that a receiver can ignore repeats
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")  # for an e-mail
    webhook = models.CharField(max_length=64, blank=True)  # a digest: the address may be a secret
    recipient = models.TextField()  # as pages show it
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    attempts = models.PositiveIntegerField(default=0)
    next_at = models.DateTimeField(default=timezone.now)
    error = models.TextField(blank=True)
    sent_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["state", "next_at"], name="deliveries_due")]
