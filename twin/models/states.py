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
    own_drive = models.FloatField(db_default=0)
    wander = models.FloatField(db_default=0.02)
    alpha_shift = models.FloatField(db_default=0)
    beta_shift = models.FloatField(db_default=0)
    noise = models.FloatField(db_default=0.05)  # of the next inspection
    whole = models.BooleanField(db_default=False)  # inspections read whole numbers
    version = models.BigIntegerField(db_default=0)  # a calibration's id, or 0 for the priors
    structural = models.FloatField(db_default=0.008)  # l1 g1
    context = models.FloatField(db_default=0.01)  # l2 g2
    visual = models.FloatField(db_default=0.05)  # l3
    distress = models.FloatField(db_default=0)  # what g3 has beyond D
    # The last inspection's error, in standard deviations, if it came after calibration.
    surprise = models.FloatField(null=True)
    conflict = models.BooleanField(db_default=False)  # photos contradict a recent inspection
    # On one state of each segment: the year that it was last seen in, or 0 if it has a conflict.
    verify_order = models.FloatField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], name="fresh_errors", condition=models.Q(surprise__isnull=False)
            ),
            models.Index(
                fields=["verify_order", "id"],
                name="to_verify",
                condition=models.Q(verify_order__isnull=False),
            ),
        ]
