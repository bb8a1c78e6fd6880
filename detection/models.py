from django.db import models

from accounts.models import User
from assets.models import Mode, Segment
from core.models import Job
from detection.classes import DEFECT_CLASSES, Severity


class Survey(models.Model):
    """Photos that came in together. Until it has a job, more can be added."""

    name = models.TextField()
    mode = models.CharField(max_length=4, choices=Mode, default=Mode.ROAD)
    simulated = models.BooleanField(default=False)
    job = models.ForeignKey(Job, models.PROTECT, null=True)
    created_by = models.ForeignKey(User, models.PROTECT, null=True)
    created_at = models.DateTimeField(auto_now_add=True)


class Frame(models.Model):
    """One file of a survey. `reason` says why, if it was not examined."""

    class State(models.TextChoices):
        NEW = "new"
        REJECTED = "rejected"
        PLACED = "placed"
        UNFIT = "unfit"
        EXAMINED = "examined"

    survey = models.ForeignKey(Survey, models.CASCADE, related_name="frames")
    name = models.TextField()
    state = models.CharField(max_length=10, choices=State, default=State.NEW)
    reason = models.TextField(blank=True)
    digest = models.CharField(max_length=64, blank=True, db_index=True)
    file = models.CharField(max_length=100, blank=True)
    width = models.PositiveIntegerField(default=0)
    height = models.PositiveIntegerField(default=0)
    taken_at = models.DateTimeField(null=True)
    date = models.DateField()  # the day it was taken, or else the day it came in
    lat = models.FloatField(null=True)
    lon = models.FloatField(null=True)
    heading = models.FloatField(null=True)
    segment = models.ForeignKey(Segment, models.PROTECT, null=True, related_name="frames")
    offset_m = models.FloatField(null=True)  # from the segment's start
    direction = models.SmallIntegerField(default=1)  # -1 when facing the segment's start

    @property
    def chainage(self) -> str:
        return self.segment.chainage_at(self.offset_m or 0) if self.segment else ""


class Defect(models.Model):
    """One thing on the road, however many frames show it. Sizes are approximate."""

    segment = models.ForeignKey(Segment, models.PROTECT, related_name="defects")
    kind = models.CharField(max_length=30)
    offset_m = models.FloatField()
    right_m = models.FloatField()  # of the camera's path, facing the segment's end
    lat = models.FloatField()
    lon = models.FloatField()
    score = models.FloatField()
    size = models.FloatField()
    severity = models.SmallIntegerField(choices=Severity)
    frame = models.ForeignKey(Frame, models.PROTECT)  # the one that shows it best
    first_seen = models.DateField()
    last_seen = models.DateField()

    @property
    def label(self) -> str:
        return self.kind.replace("_", " ").capitalize()

    @property
    def unit(self) -> str:
        return DEFECT_CLASSES[self.kind].unit

    @property
    def chainage(self) -> str:
        return self.segment.chainage_at(self.offset_m)


class Detection(models.Model):
    """A box in a frame, in fractions of the upright photo."""

    frame = models.ForeignKey(Frame, models.CASCADE, related_name="detections")
    defect = models.ForeignKey(Defect, models.CASCADE, null=True, related_name="detections")
    kind = models.CharField(max_length=30)
    score = models.FloatField()
    x1 = models.FloatField()
    y1 = models.FloatField()
    x2 = models.FloatField()
    y2 = models.FloatField()
