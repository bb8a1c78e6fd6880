from django.db import models

from assets.models import Segment
from twin.models.plans import Plan


class WorkOrder(models.Model):
    """A job for a crew or a contractor. One that comes from a plan is one of its projects."""

    class State(models.TextChoices):
        OPEN = "open"
        CANCELLED = "cancelled"

    title = models.TextField()
    treatment = models.CharField(max_length=50)
    safety = models.BooleanField(default=False)
    due = models.DateField()
    cost = models.DecimalField(max_digits=15, decimal_places=2, null=True)  # as estimated
    segment = models.ForeignKey(Segment, models.PROTECT, related_name="+")  # it sets the district
    segments = models.ManyToManyField(Segment, related_name="work_orders")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    plan = models.ForeignKey(Plan, models.PROTECT, null=True, db_index=False)
    project = models.PositiveIntegerField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["plan", "project"], name="one_per_project")]
