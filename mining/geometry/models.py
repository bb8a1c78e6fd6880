from django.db import models

from assets.measures import BUILT_IN
from assets.models import Segment


class LimitTable(models.Model):
    """An agency's own limits for one measure. See `grading.Limits`."""

    name = models.CharField(primary_key=True, max_length=20)
    bands = models.JSONField()


class Fault(models.Model):
    """A run of track that is over a limit, by its worst reading. It goes once it is put right."""

    class Grade(models.IntegerChoices):
        ALERT = 1
        INTERVENTION = 2
        IMMEDIATE = 3, "Immediate action"

    segment = models.ForeignKey(Segment, models.CASCADE, related_name="faults")
    measure = models.CharField(max_length=20)
    date = models.DateField()
    value = models.FloatField()
    grade = models.SmallIntegerField(choices=Grade)
    limit = models.FloatField()
    offset_m = models.FloatField()
    from_m = models.FloatField()
    to_m = models.FloatField()
    lat = models.FloatField(null=True)
    lon = models.FloatField(null=True)
    alarm = models.TextField(blank=True)  # the key of the alert that tells of it
    # From its segment, so that faults can be listed in order along each line.
    route = models.TextField(db_default="")
    track = models.TextField(db_default="")
    along_m = models.FloatField(db_default=0)  # on the route, or on the segment if it has none

    class Meta:
        indexes = [
            models.Index(fields=["route", "track", "along_m"], name="faults_in_order"),
            models.Index(fields=["grade"], name="faults_by_grade"),
        ]

    @property
    def label(self) -> str:
        return BUILT_IN[self.measure].label

    @property
    def chainage(self) -> str:
        return self.segment.chainage_at(self.offset_m)

    @property
    def length_m(self) -> float:
        return self.to_m - self.from_m


GRADE_NAMES = {grade.value: grade.name.lower() for grade in Fault.Grade}
