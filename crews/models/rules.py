from datetime import timedelta
from math import isfinite

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from accounts.models import District
from assets.models import Mode, Segment
from detection.classes import Severity

SHARE = [MinValueValidator(0), MaxValueValidator(1)]
HOURS = [MinValueValidator(0.01), MaxValueValidator(24 * 366)]


class Rule(models.Model):
    """What calls a crew out, and how soon. Of the rules that match, the soonest deadline wins."""

    class Source(models.TextChoices):
        DEFECT = "defect", "A defect"
        FORECAST = "forecast", "A segment that has probably failed"
        SENSOR = "sensor", "A sensor's reading"

    name = models.CharField(max_length=100)
    active = models.BooleanField(default=True)
    source = models.CharField(max_length=10, choices=Source, default=Source.DEFECT)

    kind = models.CharField(max_length=30, blank=True)
    least_severity = models.SmallIntegerField(choices=Severity, default=Severity.HIGH)
    # A call-out needs more confidence than a box on a photo.
    least_score = models.FloatField(default=0.35, validators=SHARE)
    least_p_failed = models.FloatField(null=True, blank=True, validators=SHARE)
    quantity = models.CharField(max_length=12, blank=True)
    limit = models.FloatField(null=True, blank=True, validators=[MinValueValidator(0)])

    mode = models.CharField(max_length=4, choices=Mode, blank=True)
    categories = models.CharField(max_length=500, blank=True)  # road or line classes, by commas
    district = models.ForeignKey(District, models.CASCADE, null=True, blank=True)

    due_hours = models.FloatField(validators=HOURS)
    escalate_hours = models.FloatField(null=True, blank=True, validators=HOURS)

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        numbers = ("least_score", "least_p_failed", "limit", "due_hours", "escalate_hours")
        wrong = {
            name: "Give a number." for name in numbers if not isfinite(getattr(self, name) or 0)
        }
        if self.source == self.Source.FORECAST and not self.least_p_failed:
            wrong["least_p_failed"] = "Give the probability, above 0, from which a segment alerts."
        if self.source == self.Source.SENSOR and not self.quantity:
            wrong["quantity"] = "Choose what the sensor measures."
        if self.source == self.Source.SENSOR and not self.limit:
            wrong["limit"] = "Give the reading, above 0, from which it alerts."
        if self.due_hours and (self.escalate_hours or 0) > self.due_hours:
            wrong["escalate_hours"] = "An alert must escalate by its deadline."
        if wrong:
            raise ValidationError(wrong)

    @property
    def due_in(self) -> timedelta:
        return timedelta(hours=self.due_hours)

    @property
    def due_in_words(self) -> str:
        hours = self.due_hours
        count, unit = hours, "hour"
        if hours > 24 and hours % 24 == 0:
            count, unit = (hours / 24, "day") if hours % (7 * 24) else (hours / (7 * 24), "week")
        return f"{count:g} {unit}{'s' * (count != 1)}"

    def covers(self, segment: Segment) -> bool:
        classes = {each.strip().casefold() for each in self.categories.split(",")} - {""}
        return (
            self.mode in ("", segment.mode)
            and self.district_id in (None, segment.district_id)
            and (not classes or segment.category.strip().casefold() in classes)
        )
