from django.db import migrations
from django.db.models import F, Q

CALLED_OUT = ["debris", "pothole", "alligator_crack", "rail_break", "fishplate_failure"]


def carry_over(apps, schema_editor):
    """Waiting alerts can now escalate, and those that review had hidden are marked as withdrawn."""
    alerts = apps.get_model("crews", "Alert").objects
    alerts.filter(acknowledged_at=None, escalated_at=None).update(escalates_at=F("due_at"))
    lesser = ~Q(defect__kind__in=CALLED_OUT) | Q(defect__confirmed=True, defect__severity__lt=3)
    alerts.filter(lesser, to_check=False, defect__isnull=False).update(withdrawn=True)


class Migration(migrations.Migration):
    dependencies = [("crews", "0004_rules_and_deliveries")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
