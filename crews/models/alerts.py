from django.db import models
from django.utils import timezone

from accounts.models import District, User
from assets.models import Segment
from crews.models.rules import Rule
from detection.models import Defect

DIGEST = "digest:"
UNRESOLVED = models.Q(withdrawn=False, resolved_at=None)


class Alert(models.Model):
    """Something to look at soon: a defect, or an alarm that another app raised under a key."""

    class State(models.TextChoices):
        OPEN = "open"
        ACKNOWLEDGED = "acknowledged"
        RESOLVED = "resolved"

    rule = models.ForeignKey(Rule, models.SET_NULL, null=True)
    defect = models.ForeignKey(Defect, models.PROTECT, null=True)
    to_check = models.BooleanField(default=False)  # for reviewers: the defect is only suspected

    key = models.TextField(null=True, unique=True)  # noqa: DJ001 (a call-out has none)
    headline = models.TextField(blank=True)
    alarm_segment = models.ForeignKey(Segment, models.PROTECT, null=True, related_name="+")
    alarm_offset_m = models.FloatField(null=True)
    withdrawn = models.BooleanField(default=False)
    findings = models.ManyToManyField(Defect, related_name="digests")  # a digest's

    due_at = models.DateTimeField()
    escalates_at = models.DateTimeField(null=True, db_index=True)  # none once it no longer can
    escalated_at = models.DateTimeField(null=True)
    acknowledged_by = models.ForeignKey(User, models.PROTECT, null=True)
    acknowledged_at = models.DateTimeField(null=True)
    assigned_to = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    resolved_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    resolved_at = models.DateTimeField(null=True)
    resolution = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["defect", "to_check"], name="one_alert_per_defect")
        ]
        indexes = [
            models.Index(fields=["due_at", "id"], name="alerts_by_deadline", condition=UNRESOLVED),
            models.Index(fields=["id"], name="unresolved_alerts", condition=UNRESOLVED),
            models.Index(
                fields=["resolved_at", "id"],
                name="resolved_alerts",
                condition=models.Q(resolved_at__isnull=False),
            ),
        ]

    @property
    def title(self) -> str:
        if not self.defect:
            return self.headline
        found = f"{self.defect.label} on {self.defect.segment.title}"
        return f"{found}: unconfirmed, check now" if self.to_check else found

    @property
    def segment(self) -> Segment | None:
        """A defect's is read from it, since a better sighting can move it."""
        return self.defect.segment if self.defect else self.alarm_segment

    @property
    def district(self) -> District | None:
        return self.segment.district if self.segment else None

    @property
    def state(self) -> State:
        if self.resolved_at:
            return self.State.RESOLVED
        return self.State.ACKNOWLEDGED if self.acknowledged_at else self.State.OPEN

    @property
    def overdue(self) -> bool:
        return not self.resolved_at and self.due_at < timezone.now()

    @property
    def is_digest(self) -> bool:
        return (self.key or "").startswith(DIGEST)

    @property
    def offset_m(self) -> float | None:
        return self.defect.offset_m if self.defect else self.alarm_offset_m

    @property
    def chainage(self) -> str:
        offset_m = self.offset_m
        return self.segment.chainage_at(offset_m) if self.segment and offset_m is not None else ""

    @property
    def simulated(self) -> bool:
        if self.defect:
            return bool(self.defect.frame and self.defect.frame.survey.simulated)
        return bool(self.segment and self.segment.simulated)
