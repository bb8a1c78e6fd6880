from django.db import models
from django.utils import timezone

from accounts.models import User
from assets.models import Segment, Work
from crews.models.alerts import Alert
from detection.models import Defect
from twin.models.plans import Plan


class WorkOrder(models.Model):
    """A job for a crew or a contractor. One that comes from a plan is one of its projects."""

    class State(models.TextChoices):
        OPEN = "open"
        DONE = "done"
        CANCELLED = "cancelled"

    title = models.TextField()
    treatment = models.CharField(max_length=50)
    safety = models.BooleanField(default=False)
    due = models.DateField()
    cost = models.DecimalField(max_digits=15, decimal_places=2, null=True)  # as estimated
    note = models.TextField(blank=True, db_default="")
    segment = models.ForeignKey(Segment, models.PROTECT, related_name="+")  # it sets the district
    segments = models.ManyToManyField(Segment, related_name="work_orders")
    offset_m = models.FloatField(null=True)  # none unless the job is at one spot
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    assigned_to = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    plan = models.ForeignKey(Plan, models.PROTECT, null=True, db_index=False)
    project = models.PositiveIntegerField(null=True)
    alert = models.ForeignKey(Alert, models.PROTECT, null=True, related_name="work_orders")
    defects = models.ManyToManyField(Defect, related_name="work_orders")  # that it is to put right
    created_by = models.ForeignKey(
        User, models.PROTECT, null=True, related_name="+", db_index=False
    )
    created_at = models.DateTimeField(auto_now_add=True)

    # How it ended, whether it was done or cancelled.
    closed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    closing_note = models.TextField(blank=True, db_default="")
    done_on = models.DateField(null=True)
    done_treatment = models.CharField(max_length=50, blank=True, db_default="")
    done_length_m = models.FloatField(null=True)
    real_cost = models.DecimalField(max_digits=14, decimal_places=2, null=True)
    photo = models.CharField(max_length=100, blank=True, db_default="")
    works = models.ManyToManyField(Work, related_name="work_orders")
    repaired = models.ManyToManyField(Defect, related_name="repair_orders")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["plan", "project"], name="one_per_project")]
        indexes = [models.Index(fields=["state", "due", "id"], name="orders_by_deadline")]

    @property
    def chainage(self) -> str:
        return "" if self.offset_m is None else self.segment.chainage_at(self.offset_m)

    @property
    def is_overdue(self) -> bool:
        return self.state == self.State.OPEN and self.due < timezone.localdate()
