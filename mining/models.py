from django.db import models

from assets.models import Segment
from mining.geometry import models as geometry  # noqa: F401  (so that Django finds them)


class Estimate(models.Model):
    """A segment's condition as one day's photos show it."""

    segment = models.ForeignKey(Segment, models.CASCADE, related_name="estimates")
    date = models.DateField()
    score = models.FloatField()
    coverage = models.FloatField()  # the share of the segment that was seen
    noise = models.FloatField()
    deducts = models.JSONField()  # points lost, by class

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["segment", "date"], name="one_estimate_a_day")
        ]
