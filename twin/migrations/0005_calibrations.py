from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.utils import timezone


def replay_again(apps: Any, editor: Any) -> None:
    """Earlier states lack their drivers. The next command or worker takes this up."""
    known = apps.get_model("twin", "State").objects.values_list("segment_id", flat=True)
    if ids := sorted(set(known)):
        apps.get_model("core", "Job").objects.create(
            task="twin.tasks.refresh_states",
            arguments={"segment_ids": ids},
            queue="default",
            lease_ends_at=timezone.now(),
        )


class Migration(migrations.Migration):
    dependencies = [
        ("assets", "0003_delete_reading"),
        ("core", "0002_surveys_and_review"),
        ("twin", "0004_projects_of_earlier_plans"),
    ]

    operations = [
        migrations.CreateModel(
            name="Backtest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("measure", models.CharField(max_length=50)),
                ("ahead", models.PositiveSmallIntegerField()),
                ("result", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Calibration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("drift", models.TextField(blank=True)),
                ("reviewed", models.BooleanField(default=False)),
                ("accepted", models.BooleanField(default=False)),
                ("draws", models.PositiveIntegerField(default=0)),
                ("max_rhat", models.FloatField(null=True)),
                ("measures", models.JSONField(default=list)),
                ("parameters", models.JSONField(default=list)),
            ],
        ),
        migrations.AddField(
            model_name="state",
            name="alpha_shift",
            field=models.FloatField(db_default=0),
        ),
        migrations.AddField(
            model_name="state",
            name="beta_shift",
            field=models.FloatField(db_default=0),
        ),
        migrations.AddField(
            model_name="state",
            name="conflict",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="state",
            name="context",
            field=models.FloatField(db_default=0.01),
        ),
        migrations.AddField(
            model_name="state",
            name="distress",
            field=models.FloatField(db_default=0),
        ),
        migrations.AddField(
            model_name="state",
            name="noise",
            field=models.FloatField(db_default=0.05),
        ),
        migrations.AddField(
            model_name="state",
            name="own_drive",
            field=models.FloatField(db_default=0),
        ),
        migrations.AddField(
            model_name="state",
            name="structural",
            field=models.FloatField(db_default=0.008),
        ),
        migrations.AddField(
            model_name="state",
            name="surprise",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="state",
            name="version",
            field=models.BigIntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="state",
            name="visual",
            field=models.FloatField(db_default=0.05),
        ),
        migrations.AddField(
            model_name="state",
            name="wander",
            field=models.FloatField(db_default=0.02),
        ),
        migrations.AddField(
            model_name="state",
            name="whole",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddIndex(
            model_name="state",
            index=models.Index(
                condition=models.Q(("surprise__isnull", False)), fields=["id"], name="fresh_errors"
            ),
        ),
        migrations.AddField(
            model_name="calibration",
            name="job",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, to="core.job"
            ),
        ),
        migrations.RunPython(replay_again, migrations.RunPython.noop),
    ]
