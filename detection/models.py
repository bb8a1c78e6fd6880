from dataclasses import fields
from datetime import date

from django.db import models

from accounts.models import User
from assets.models import Mode, Segment
from core.models import Job
from detection.classes import DEFECT_CLASSES, FACE, Severity
from detection.footage import panoramas
from detection.vision.ground import Camera

USUAL_SPACING_M = 4.0


class CameraProfile(models.Model):
    """An agency's own; see `Camera`."""

    name = models.CharField(max_length=100, unique=True)
    height_m = models.FloatField()
    field_of_view = models.FloatField()
    horizon = models.FloatField()
    bonnet = models.FloatField()
    panoramic = models.BooleanField()
    yaw = models.FloatField()

    @property
    def camera(self) -> Camera:
        return Camera(**{each.name: getattr(self, each.name) for each in fields(Camera)})


class Survey(models.Model):
    """Footage that came in together. `job` is its latest run."""

    name = models.TextField()
    mode = models.CharField(max_length=4, choices=Mode, default=Mode.ROAD)
    simulated = models.BooleanField(default=False)
    profile = models.JSONField(null=True)  # a copy, so that editing a profile moves no old defect
    spacing_m = models.FloatField(default=USUAL_SPACING_M)  # between a video's frames
    clock_offset_s = models.FloatField(null=True)  # as a person set it
    clock = models.JSONField(null=True)  # the `Offset` of the latest run
    track = models.JSONField(default=list)  # a sketch, for the map
    job = models.ForeignKey(Job, models.PROTECT, null=True)
    created_by = models.ForeignKey(User, models.PROTECT, null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def busy(self) -> bool:
        return self.job is not None and not self.job.finished

    @property
    def camera(self) -> Camera | None:
        return Camera(**self.profile) if self.profile else None

    @property
    def district_ids(self) -> tuple[int, ...]:
        return self.created_by.district_ids if self.created_by else ()


class Upload(models.Model):
    """A file kept as encrypted chunks: a video, zip or track, or anything sent in parts."""

    survey = models.ForeignKey(Survey, models.CASCADE, related_name="uploads")
    name = models.TextField()
    kind = models.CharField(max_length=5)
    size = models.BigIntegerField()
    received = models.BigIntegerField(default=0)
    chunks = models.JSONField(default=list)  # stored names and sizes; none once it is used up
    digest = models.CharField(max_length=64, blank=True, db_index=True)
    sampled_by = models.CharField(max_length=64, blank=True)  # a digest of the times wanted
    progress = models.PositiveIntegerField(default=0)  # a zip's files, or a video's times


class Frame(models.Model):
    """A photo, a frame of video, or a file that was refused. `reason` says why, if unexamined."""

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
    size = models.BigIntegerField(default=0)
    upload = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="frames")
    video_s = models.FloatField(null=True)
    width = models.PositiveIntegerField(default=0)
    height = models.PositiveIntegerField(default=0)

    # What the file itself says.
    camera_time = models.DateTimeField(null=True)
    satellite_time = models.DateTimeField(null=True)
    own_lat = models.FloatField(null=True)
    own_lon = models.FloatField(null=True)
    compass = models.FloatField(null=True)  # for a panorama, of its centre
    is_panorama = models.BooleanField(default=False)

    # What placing made of it.
    taken_at = models.DateTimeField(null=True)
    date = models.DateField()  # the day it was taken, or else the day it came in
    lat = models.FloatField(null=True)
    lon = models.FloatField(null=True)
    heading = models.FloatField(null=True)
    segment = models.ForeignKey(Segment, models.PROTECT, null=True, related_name="frames")
    offset_m = models.FloatField(null=True)  # from the segment's start
    direction = models.SmallIntegerField(default=1)  # -1 when facing the segment's start
    side_m = models.FloatField(default=0)  # to the right of the line, facing ahead
    yaw = models.FloatField(null=True)  # of the view that is cut from a panorama

    examined_by = models.CharField(max_length=64, blank=True)  # a digest of model and camera
    traces = models.JSONField(default=list)  # every class found, however faintly
    reviewed = models.BooleanField(default=False)  # a person has judged a box in it

    @property
    def chainage(self) -> str:
        return self.segment.chainage_at(self.offset_m or 0) if self.segment else ""

    @property
    def view_size(self) -> tuple[int, int]:
        """Of the picture that is examined and shown."""
        whole = self.yaw is None
        return (self.width, self.height) if whole else (panoramas.WIDTH, panoramas.HEIGHT)

    @property
    def boxes_shown(self) -> list["Detection"]:
        return [box for box in self.detections.all() if box.stands and box.kind != FACE]


class Share(models.Model):
    """Some of a running job's frames, which any vision worker may take and examine."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="+")
    survey = models.ForeignKey(Survey, models.CASCADE, related_name="+")
    examiner = models.CharField(max_length=64)
    frame_ids = models.JSONField()
    taken_at = models.DateTimeField(null=True)
    findings = models.BinaryField(null=True)  # left by another worker, for the job to store


class Coverage(models.Model):
    """The stretch of a segment that one frame showed."""

    frame = models.ForeignKey(Frame, models.CASCADE, related_name="coverage")
    segment = models.ForeignKey(Segment, models.PROTECT, related_name="coverage")
    date = models.DateField()
    direction = models.SmallIntegerField()
    from_m = models.FloatField()
    to_m = models.FloatField()


class Unscored(models.Model):
    """A segment whose sightings have changed since it was scored."""

    segment = models.OneToOneField(Segment, models.CASCADE, primary_key=True)


class Spot(models.Model):
    """A place on a segment's line, and the way that the camera faced it."""

    offset_m = models.FloatField(default=0)
    lat = models.FloatField(default=0)
    lon = models.FloatField(default=0)
    direction = models.SmallIntegerField(default=1)
    bearing = models.FloatField(default=0)
    right_m = models.FloatField(default=0)  # of the camera's path
    side_m = models.FloatField(default=0)  # the camera's own, from the line

    class Meta:
        abstract = True


class Defect(Spot):
    """One thing on the road or track, summed up from the boxes that show it."""

    class State(models.TextChoices):
        OPEN = "open"
        GONE = "gone", "Proposed as repaired"
        REPAIRED = "repaired"
        SUPPRESSED = "suppressed"
        DISMISSED = "dismissed"

    segment = models.ForeignKey(Segment, models.PROTECT, related_name="defects")
    kind = models.CharField(max_length=30)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    score = models.FloatField(default=0)
    support = models.JSONField(default=dict)  # what other sources said, which `score` includes
    size = models.FloatField(default=0)
    approximate = models.BooleanField(default=True)  # measured with no camera profile
    growth = models.FloatField(null=True)  # in size, a month
    severity = models.SmallIntegerField(choices=Severity, default=Severity.LOW)
    frame = models.ForeignKey(Frame, models.SET_NULL, null=True)  # the one that shows it best
    first_seen = models.DateField()
    last_seen = models.DateField()
    confirmed = models.BooleanField(default=False)
    consequence = models.FloatField(null=True, db_index=True)  # none unless it awaits review
    missed_in = models.ForeignKey(Frame, models.SET_NULL, null=True, related_name="+")
    missed_on = models.DateField(null=True)
    still_there_on = models.DateField(null=True)  # by a person's word
    repaired_by = models.ForeignKey(User, models.PROTECT, null=True)  # who agreed that it is
    repaired_on = models.DateField(null=True)
    repaired_at = models.DateTimeField(null=True)  # if a job was closed on the day of the work

    STANDING = (State.OPEN, State.GONE)
    REAL = (*STANDING, State.REPAIRED)  # now or once

    @property
    def label(self) -> str:
        return self.kind.replace("_", " ").capitalize()

    @property
    def unit(self) -> str:
        return DEFECT_CLASSES[self.kind].unit if self.kind in DEFECT_CLASSES else ""

    @property
    def chainage(self) -> str:
        return self.segment.chainage_at(self.offset_m)

    @property
    def known_until(self) -> date:
        return max(self.last_seen, self.still_there_on or self.last_seen)


class Detection(Spot):
    """A box in a frame, in fractions of the upright picture."""

    class Decision(models.TextChoices):
        NONE = ""
        ACCEPTED = "accepted"
        REJECTED = "rejected"

    frame = models.ForeignKey(Frame, models.CASCADE, related_name="detections")
    defect = models.ForeignKey(Defect, models.CASCADE, null=True, related_name="detections")
    kind = models.CharField(max_length=30)
    score = models.FloatField()
    x1 = models.FloatField()
    y1 = models.FloatField()
    x2 = models.FloatField()
    y2 = models.FloatField()
    evidence = models.JSONField(default=dict)  # what each network said
    void = models.TextField(blank=True)  # the rule that keeps it from counting, if any does
    rule = models.TextField(blank=True)  # what the other rules found
    doubted = models.BooleanField(default=False)  # a rule has sent it to review

    segment = models.ForeignKey(Segment, models.PROTECT, null=True, related_name="+")
    date = models.DateField(null=True)
    ahead_m = models.FloatField(default=0)
    size = models.FloatField(default=0)
    severity = models.SmallIntegerField(choices=Severity, default=Severity.LOW)
    approximate = models.BooleanField(default=True)
    best_of_day = models.BooleanField(default=False)  # these make up a defect's history

    decision = models.CharField(max_length=8, choices=Decision, blank=True)
    decided_by = models.ForeignKey(User, models.PROTECT, null=True, db_index=False)
    decided_at = models.DateTimeField(null=True)
    drawn = models.BooleanField(default=False)  # by a person
    found_as = models.JSONField(null=True)  # the detector's kind and box, once a person decides

    @property
    def box(self) -> list[float]:
        return [self.x1, self.y1, self.x2, self.y2]

    @box.setter
    def box(self, corners: list[float]) -> None:
        self.x1, self.y1, self.x2, self.y2 = corners

    @property
    def stands(self) -> bool:
        return self.decision == self.Decision.ACCEPTED or not (self.decision or self.void)

    @property
    def is_context(self) -> bool:
        return self.kind not in (*DEFECT_CLASSES, FACE) and self.decision != self.Decision.REJECTED


class FieldReport(models.Model):
    """A defect as someone on the spot described it."""

    defect = models.ForeignKey(Defect, models.CASCADE, related_name="field_reports")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    date = models.DateField()
    severity = models.SmallIntegerField(choices=Severity)
    note = models.TextField(blank=True)
    photo = models.CharField(max_length=100, blank=True)
    dismissed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
