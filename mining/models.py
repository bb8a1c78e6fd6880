from django.db import models

from assets.models import Segment
from mining.geometry import models as geometry  # noqa: F401  (so that Django finds them)
from mining.spatial.condition import UNSEEN_DEDUCT


class Estimate(models.Model):
    """A segment's condition as one day's photos show it."""

    segment = models.ForeignKey(Segment, models.CASCADE, related_name="estimates")
    date = models.DateField()
    score = models.FloatField()
    coverage = models.FloatField()  # the share of the segment that was seen, either way
    forward = models.FloatField(default=0)  # and that was seen facing its end
    backward = models.FloatField(default=0)
    noise = models.FloatField()
    deducts = models.JSONField()  # points on each class's curve
    workings = models.JSONField(default=list)  # how each class came to them, the worst first

    unseen_deduct = UNSEEN_DEDUCT

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["segment", "date"], name="one_estimate_a_day")
        ]


class Look(models.Model):
    """An unbroken stretch of a segment that one day's photos show."""

    segment = models.ForeignKey(Segment, models.CASCADE, related_name="+")
    date = models.DateField()
    from_m = models.FloatField()
    to_m = models.FloatField()
    observed_m = models.FloatField()  # less what was hidden, plus what the other way added


class DeductCurve(models.Model):
    """An agency's own, in place of the one in `mining.spatial.condition`."""

    kind = models.CharField(max_length=30, unique=True)
    densities = models.JSONField()
    deducts = models.JSONField()
