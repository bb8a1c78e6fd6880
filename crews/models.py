from django.db import models

from accounts.models import User
from detection.models import Defect


class Alert(models.Model):
    """A defect that a crew should look at soon. One defect makes one alert."""

    defect = models.OneToOneField(Defect, models.PROTECT)
    due_at = models.DateTimeField()
    acknowledged_by = models.ForeignKey(User, models.PROTECT, null=True)
    acknowledged_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def title(self) -> str:
        return f"{self.defect.label} on {self.defect.segment.title}"
