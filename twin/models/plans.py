from django.db import models

from accounts.models import District, User
from assets.models import Segment
from core.models import Job


class Plan(models.Model):
    name = models.TextField()
    starts = models.DateField()
    years = models.PositiveSmallIntegerField()
    budget = models.DecimalField(max_digits=15, decimal_places=2)  # for each year
    districts = models.ManyToManyField(District)  # none for the whole network
    outcome = models.JSONField(null=True)  # none until it is made
    revision = models.BigIntegerField(default=0)  # of the states that it was made from
    job = models.ForeignKey(Job, models.PROTECT, null=True)
    created_by = models.ForeignKey(User, models.PROTECT, null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def calendar(self) -> range:
        return range(self.starts.year, self.starts.year + self.years)


class PlanLine(models.Model):
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="lines")
    priority = models.PositiveIntegerField()
    segment = models.ForeignKey(Segment, models.PROTECT)
    year = models.PositiveSmallIntegerField()
    treatment = models.CharField(max_length=50)
    cost = models.DecimalField(max_digits=15, decimal_places=2)
    reason = models.TextField()
