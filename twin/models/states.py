from django.db import models

from assets.models import Segment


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
