from django.db import models

from accounts.models import District, User
from assets.models import Segment
from core.models import Job


class State(models.Model):
    """The twin's belief about one measure of one segment, as of its latest record.

    It is derived from the records. Times are decimal years; see `twin.dynamics.belief`.
    """

    segment = models.ForeignKey(Segment, models.CASCADE)
    measure = models.CharField(max_length=50)
    year = models.FloatField()
    seen_year = models.FloatField()
    seen_level = models.FloatField()
    level = models.FloatField()
    drive = models.FloatField()
    level_var = models.FloatField()
    covariance = models.FloatField()
    drive_var = models.FloatField()
    feedback = models.FloatField()
    ceiling = models.FloatField()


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
