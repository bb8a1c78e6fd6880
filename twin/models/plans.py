from django.db import models

from accounts.models import District, User
from assets.models import Mode, Segment
from core.models import Job


class OwnTreatment(models.Model):
    """An agency's own treatment, or its changes to one of ours. See `twin.planning.treatments`."""

    name = models.SlugField(unique=True)
    mode = models.CharField(max_length=4, choices=Mode)
    lowest_condition = models.FloatField()
    highest_condition = models.FloatField()
    unit_cost = models.DecimalField(max_digits=12, decimal_places=2)
    removes = models.FloatField()
    interval = models.PositiveSmallIntegerField()
    classes = models.TextField(blank=True)
    surfaces = models.TextField(blank=True)
    offered = models.BooleanField(default=True)


class OwnAssumption(models.Model):
    """An agency's own value for a field of `twin.planning.economics.Economics`."""

    name = models.SlugField(primary_key=True)
    value = models.FloatField()


class Plan(models.Model):
    """A question, all that went into answering it, and the answer. None of them changes after."""

    class State(models.TextChoices):
        DRAFT = "draft"
        APPROVED = "approved"
        SUPERSEDED = "superseded"

    name = models.TextField()
    starts = models.DateField()
    years = models.PositiveSmallIntegerField()
    # For each year. None if it is unlimited, or until the least for a target has been found.
    budget = models.DecimalField(max_digits=15, decimal_places=2, null=True)
    districts = models.ManyToManyField(District)  # none for the whole network
    mode = models.CharField(max_length=4, choices=Mode, blank=True)
    rules = models.JSONField(default=dict)  # see `twin.plans.rules`
    assumptions = models.JSONField(default=dict)  # see `twin.plans.assumptions`
    tables = models.JSONField(default=dict)  # stored files, by name; see `twin.plans.frozen`
    outcome = models.JSONField(null=True)  # none until it is made
    curve = models.JSONField(null=True)  # see `twin.plans.curves`
    revision = models.BigIntegerField(default=0)  # of the states that it was made from
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    scenario_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="scenarios")
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    approved_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    approved_at = models.DateTimeField(null=True)
    job = models.ForeignKey(Job, models.PROTECT, null=True)
    curve_job = models.ForeignKey(Job, models.PROTECT, null=True, related_name="+")
    created_by = models.ForeignKey(User, models.PROTECT, null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def calendar(self) -> range:
        return range(self.starts.year, self.starts.year + self.years)

    @property
    def span(self) -> str:
        return (
            f"{self.starts.year} to {self.calendar[-1]}"
            if self.years > 1
            else str(self.starts.year)
        )

    @property
    def district_ids(self) -> tuple[int, ...]:
        return tuple(sorted(district.pk for district in self.districts.all()))

    @property
    def covers(self) -> str:
        places = ", ".join(map(str, self.districts.all())) or "Whole network"
        return f"{places}, {self.mode} only" if self.mode else places


class Project(models.Model):
    """One treatment, in one year, on segments that touch and share a district."""

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="projects")
    number = models.PositiveIntegerField()  # in order of priority
    name = models.TextField()
    year = models.PositiveSmallIntegerField()
    due = models.DateField()
    treatment = models.CharField(max_length=50)
    safety = models.BooleanField(default=False)
    segment = models.ForeignKey(Segment, models.PROTECT, db_index=False)  # its most pressing
    segments = models.PositiveIntegerField()
    length_m = models.FloatField()
    cost = models.DecimalField(max_digits=15, decimal_places=2)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["plan", "number"], name="one_per_number")]


class PlanLine(models.Model):
    class Basis(models.TextChoices):
        SAFETY = "safety"
        PINNED = "pinned"
        CHOSEN = "chosen"

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="lines", db_index=False)
    priority = models.PositiveIntegerField()
    project = models.PositiveIntegerField(default=0)  # its number
    segment = models.ForeignKey(Segment, models.PROTECT)
    year = models.PositiveSmallIntegerField()
    treatment = models.CharField(max_length=50)
    cost = models.DecimalField(max_digits=15, decimal_places=2)
    basis = models.CharField(max_length=6, choices=Basis, default=Basis.CHOSEN)
    condition = models.FloatField(null=True)  # these two are as forecast for just before the work
    p_failed = models.FloatField(null=True)
    traffic = models.FloatField(null=True)
    waiting_cost = models.DecimalField(max_digits=18, decimal_places=2, null=True)
    reason = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["plan", "priority"], name="lines_in_order")]
