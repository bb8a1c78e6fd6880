from django.db import models
from django.db.models import QuerySet

from accounts.models import User
from assets.models import Imported, Segment


class Channel(models.Model):
    """One quantity from one sensor on one segment, or from a weather station."""

    id = models.BigIntegerField(primary_key=True)  # a hash of the next six, so none is looked up
    segment = models.ForeignKey(Segment, models.PROTECT, null=True, related_name="channels")
    sensor = models.TextField(blank=True, db_index=True)
    quantity = models.CharField(max_length=12)
    share = models.FloatField(default=0)  # of the way along, for a fixed sensor
    lat = models.FloatField(null=True)  # of a weather station
    lon = models.FloatField(null=True)
    limit = models.FloatField(null=True)  # for an alert, in place of the quantity's own

    @property
    def offset_m(self) -> float | None:
        return self.share * self.segment.length_m if self.segment and self.share else None

    @property
    def chainage(self) -> str:
        return self.segment.chainage_at(self.offset_m) if self.segment and self.offset_m else ""


class Block(Imported):
    """Readings of one channel in one UTC day. A later block overrules an earlier one."""

    channel = models.ForeignKey(Channel, models.PROTECT, db_index=False)
    day = models.IntegerField()  # since 1970, as are the two times
    first_us = models.BigIntegerField()
    last_us = models.BigIntegerField()
    count = models.IntegerField()
    pending = models.BooleanField(default=True)  # its Day has yet to take account of it
    samples = models.BinaryField()  # see `streams.packing`

    class Meta:
        indexes = [
            models.Index(fields=["channel", "day", "last_us"], name="blocks_of_channel"),
            models.Index(fields=["day", "first_us"], name="blocks_in_order"),
            models.Index(fields=["id"], name="pending_blocks", condition=models.Q(pending=True)),
        ]

    @classmethod
    def take_back(cls, written: QuerySet["Block"]) -> None:
        """An empty block says which days to work out again, and goes once they have been."""
        written.update(samples=b"", count=0, pending=True)


class Day(models.Model):
    """What a channel measured in one local day. Its blocks are the truth."""

    channel = models.ForeignKey(Channel, models.PROTECT, db_index=False, related_name="days")
    date = models.DateField()
    readings = models.IntegerField()
    first_us = models.BigIntegerField()
    last_us = models.BigIntegerField()
    spacing_s = models.FloatField(null=True)  # the usual time between readings
    fixed = models.BooleanField()  # and not in a vehicle
    mean = models.FloatField()
    low = models.FloatField()
    high = models.FloatField()
    peak = models.FloatField()
    rms = models.FloatField()
    total = models.FloatField()
    covered = models.FloatField()  # the share of the day, with short gaps filled
    abnormal_us = models.BigIntegerField(null=True)  # the minute of its worst abnormal reading
    minutes = models.BinaryField()  # see `streams.clock`

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["channel", "date"], name="one_day_per_channel")
        ]


class Device(models.Model):
    """When a user that posts readings was last heard, and how often it usually is."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    segment = models.ForeignKey(Segment, models.PROTECT, null=True)  # of its latest reading
    heard_at = models.DateTimeField()
    pause_s = models.FloatField(null=True)  # the longest of late, between two batches
    patience_s = models.FloatField(null=True)  # set by a person, in place of the learnt one
    travels = models.BooleanField(default=False)
    silent = models.BooleanField(default=False)
    readings = models.BigIntegerField(default=0)
    refused = models.BigIntegerField(default=0)
    reasons = models.JSONField(default=list)  # the latest few
    sensors = models.JSONField(default=dict)  # its fixed ones; see `sensors.pulses`


class Jolt(models.Model):
    """Something that a vehicle's accelerometer felt."""

    segment = models.ForeignKey(Segment, models.PROTECT, related_name="jolts")
    offset_m = models.FloatField(null=True)
    lat = models.FloatField(null=True)
    lon = models.FloatField(null=True)
    time = models.DateTimeField()
    sensor = models.TextField(blank=True)
    kind = models.CharField(max_length=10)
    score = models.FloatField()
    peak = models.FloatField()  # vertical, in m/s2

    class Meta:
        indexes = [models.Index(fields=["sensor", "time"], name="jolts_of_sensor")]

    @property
    def chainage(self) -> str:
        return "" if self.offset_m is None else self.segment.chainage_at(self.offset_m)
