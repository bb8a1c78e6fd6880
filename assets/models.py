from typing import Any

import shapely
from django.db import models

from accounts.models import District, User
from assets.chainage import spell
from core.models import Job
from core.paging import for_paging

SEGMENT_BOUNDS = ("west", "south", "east", "north")


class Mode(models.TextChoices):
    ROAD = "road"
    RAIL = "rail"


class Import(models.Model):
    """One file on its way in: what was asked, what it changes, and what undoing it takes."""

    class Kind(models.TextChoices):
        NETWORK = "network"
        DISTRICTS = "districts"
        CONDITION = "condition"
        WORK = "work"
        TRAFFIC = "traffic"
        WEATHER = "weather"
        SENSOR = "sensor"

    class State(models.TextChoices):
        DRAFT = "draft"
        APPLIED = "applied"
        UNDONE = "undone"

    kind = models.CharField(max_length=10, choices=Kind)
    name = models.TextField()
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    upload = models.CharField(max_length=100, blank=True)
    options = models.JSONField(null=True)  # none until they are given or proposed
    headers = models.JSONField(default=list)
    preview = models.JSONField(default=dict)
    summary = models.JSONField(default=dict)
    question = models.TextField(blank=True)
    revision = models.BigIntegerField(null=True)  # of the data that the summary compares with
    undo_files = models.JSONField(default=list)
    job = models.ForeignKey(Job, models.SET_NULL, null=True)
    created_by = models.ForeignKey(User, models.SET_NULL, null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def busy(self) -> bool:
        return self.job is not None and not self.job.finished


class Imported(models.Model):
    """A row that an import wrote, and that undoing the import takes back."""

    origin = models.ForeignKey(
        Import, models.DO_NOTHING, null=True, db_index=False, db_constraint=False, related_name="+"
    )

    class Meta:
        abstract = True

    @classmethod
    def take_back(cls, written: models.QuerySet[Any]) -> None:
        written.delete()


class SegmentQuerySet(models.QuerySet["Segment"]):
    def current(self) -> "SegmentQuerySet":
        return self.filter(retired=False)

    def visible_to(self, user: User) -> "SegmentQuerySet":
        return self.current().filter(user.reach("district"))

    def any_for(self, user: User) -> bool:
        """Asked of the whole network first, where an index can say no at once."""
        return self.values("pk").first() is not None and self.visible_to(user).exists()

    def listed_for(
        self, user: User, field: str = "segment", *, retired_too: bool = False
    ) -> "SegmentQuerySet":
        """The same, for the `field__in` filter of a list that is read a page at a time."""
        segments = self if retired_too else self.current()
        return for_paging(segments.filter(user.reach("district")), field)


class Segment(Imported):
    id = models.BigIntegerField(primary_key=True)  # numbered by the import, in bulk
    code = models.TextField()  # the agency's own id
    mode = models.CharField(max_length=4, choices=Mode)
    part_of = models.TextField(blank=True)  # the id of the feature that it was cut from
    source = models.BigIntegerField()  # shared by every edition of one network file
    name = models.TextField(blank=True)
    route = models.TextField(blank=True)
    track = models.TextField(blank=True)
    from_m = models.FloatField(null=True)
    to_m = models.FloatField(null=True)
    notation = models.CharField(max_length=2, blank=True)  # how its route's chainage is written
    category = models.TextField(blank=True)
    surface = models.TextField(blank=True)
    width_m = models.FloatField(null=True)
    lanes = models.FloatField(null=True)
    built = models.DateField(null=True)
    thickness_mm = models.FloatField(null=True)
    modulus_mpa = models.FloatField(null=True)
    traffic = models.FloatField(null=True)
    speed_kmh = models.FloatField(null=True)
    district = models.ForeignKey(District, models.PROTECT, null=True, db_index=False)
    length_m = models.FloatField()
    wkb = models.BinaryField(null=True)
    west = models.FloatField(null=True)
    south = models.FloatField(null=True)
    east = models.FloatField(null=True)
    north = models.FloatField(null=True)
    simulated = models.BooleanField(default=False)  # its records are made up
    retired = models.BooleanField(default=False)

    objects = SegmentQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["code", "mode"], name="one_segment_per_id")]
        indexes = [
            models.Index(
                fields=["district", "id"],
                name="by_district",
                condition=models.Q(district__isnull=False),
            ),
            models.Index(fields=["id"], name="made_up", condition=models.Q(simulated=True)),
            models.Index(fields=["part_of"], name="pieces", condition=models.Q(part_of__gt="")),
            models.Index(fields=["route", "name"], name="along_routes"),
            *(
                models.Index(fields=["id"], name=f"{mode}_segments", condition=models.Q(mode=mode))
                for mode in ("road", "rail")
            ),
        ]

    @classmethod
    def take_back(cls, written: models.QuerySet[Any]) -> None:
        written.update(retired=True)  # not deleted: surveys and plans may name them by now

    @property
    def title(self) -> str:
        return self.name or self.route or f"Segment {self.code}"

    @property
    def geometry(self) -> shapely.Geometry | None:
        return shapely.from_wkb(bytes(self.wkb)) if self.wkb else None

    @property
    def extent(self) -> str:
        """Where it runs on its route, as the agency writes chainage."""
        if self.from_m is None:
            return ""
        return f"{self.chainage_at(0)} to {self.chainage_at(self.length_m)}"

    def chainage_at(self, offset_m: float) -> str:
        if self.from_m is None or self.to_m is None:
            return spell(offset_m, "m")
        return spell(
            self.from_m + offset_m / self.length_m * (self.to_m - self.from_m), self.notation
        )


class Boundary(Imported):
    district = models.ForeignKey(District, models.PROTECT)
    wkb = models.BinaryField()


class Scale(models.Model):
    """An agency's own measure, or its changes to one of ours. See `assets.measures`."""

    name = models.SlugField(unique=True)
    mode = models.CharField(max_length=4, choices=Mode, blank=True)
    best = models.FloatField()
    degraded = models.FloatField()
    failed = models.FloatField()
    worst = models.FloatField()
    words = models.JSONField(default=dict)


class SegmentRecord(Imported):
    """A dated fact about the stretch of a segment between two shares of its length."""

    segment = models.ForeignKey(Segment, models.PROTECT, related_query_name="%(class)s_record")
    date = models.DateField()
    start_share = models.FloatField(default=0)
    end_share = models.FloatField(default=1)

    class Meta:
        abstract = True


class Inspection(SegmentRecord):
    measure = models.CharField(max_length=50)
    value = models.FloatField()


class Work(SegmentRecord):
    treatment = models.TextField()
    cost = models.DecimalField(max_digits=14, decimal_places=2, null=True)


class Traffic(SegmentRecord):
    aadt = models.FloatField(null=True)
    trucks = models.FloatField(null=True)
    tonnage = models.FloatField(null=True)


class Weather(Imported):
    date = models.DateField(db_index=True)
    lat = models.FloatField(null=True)
    lon = models.FloatField(null=True)
    temperature = models.FloatField(null=True)
    tmin = models.FloatField(null=True)
    tmax = models.FloatField(null=True)
    rain = models.FloatField(null=True)

    class Meta:
        indexes = [models.Index(fields=["lat", "lon", "date"], name="weather_by_station")]
