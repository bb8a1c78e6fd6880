from django.db import models

from core.models import Job


class Calibration(models.Model):
    """One fit to the stored history. The latest accepted one is in use; its id is its version."""

    job = models.ForeignKey(Job, models.PROTECT, null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    drift = models.TextField(blank=True)  # why it started by itself, if it did
    reviewed = models.BooleanField(default=False)  # someone has seen the notice of drift
    accepted = models.BooleanField(default=False)
    draws = models.PositiveIntegerField(default=0)
    max_rhat = models.FloatField(null=True)
    measures = models.JSONField(default=list)  # what was learnt of each, for people to read
    parameters = models.JSONField(default=list)


class Backtest(models.Model):
    """Forecasts of hidden inspections, scored."""

    created_at = models.DateTimeField(auto_now_add=True)
    measure = models.CharField(max_length=50)
    ahead = models.PositiveSmallIntegerField()  # years, or 0 for the next inspection
    result = models.JSONField()
