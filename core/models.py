from django.conf import settings
from django.db import models
from django.utils import timezone


class Counter(models.Model):
    name = models.CharField(primary_key=True, max_length=30)
    value = models.BigIntegerField(default=0)


class Event(models.Model):
    """Something that open pages should hear of. `accounts` decides who may."""

    id = models.BigIntegerField(primary_key=True)
    type = models.CharField(max_length=20)
    payload = models.JSONField()
    district_id = models.BigIntegerField(null=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    created_at = models.DateTimeField(auto_now_add=True)


class SharedFile(models.Model):
    """A file of the models folder, of which each machine keeps a copy."""

    name = models.TextField(primary_key=True)
    file = models.CharField(max_length=100)
    digest = models.CharField(max_length=64)


class Job(models.Model):
    """Background work. The row is the truth; the broker only points a worker at it."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    task = models.CharField(max_length=100)
    arguments = models.JSONField()
    queue = models.CharField(max_length=20)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    stage = models.CharField(max_length=50, blank=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    paced_from = models.PositiveIntegerField(default=0)  # `done`, when the pace began to be timed
    paced_since = models.DateTimeField(null=True)
    error = models.TextField(blank=True)
    attempt = models.PositiveIntegerField(default=0)
    retried_after = models.PositiveIntegerField(default=0)  # earlier attempts no longer count
    lease_ends_at = models.DateTimeField()
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def finished(self) -> bool:
        return self.state not in (self.State.QUEUED, self.State.RUNNING)

    @property
    def seconds_left(self) -> int | None:
        """Of this stage, at its pace so far."""
        if self.state != self.State.RUNNING or not self.paced_since or self.done <= self.paced_from:
            return None
        each = (timezone.now() - self.paced_since).total_seconds() / (self.done - self.paced_from)
        return round(each * (self.total - self.done))
