from typing import Any

from django.db import migrations
from django.utils import timezone


def score_again(apps: Any, editor: Any) -> None:
    """Earlier estimates have no looks or workings. The next command or worker takes this up."""
    scored = apps.get_model("mining", "Estimate").objects.values_list("segment_id", flat=True)
    if ids := sorted(set(scored)):
        apps.get_model("core", "Job").objects.create(
            task="mining.tasks.estimate_condition",
            arguments={"segment_ids": ids},
            queue="default",
            lease_ends_at=timezone.now(),
        )


class Migration(migrations.Migration):
    dependencies = [("mining", "0003_looks_and_curves"), ("core", "0002_surveys_and_review")]
    operations = [migrations.RunPython(score_again, migrations.RunPython.noop)]
