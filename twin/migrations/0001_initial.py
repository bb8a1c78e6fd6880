import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("assets", "0001_initial"),
        ("core", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Plan",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("starts", models.DateField()),
                ("years", models.PositiveSmallIntegerField()),
                ("budget", models.DecimalField(decimal_places=2, max_digits=15)),
                ("outcome", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "created_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("districts", models.ManyToManyField(to="accounts.district")),
                (
                    "job",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, to="core.job"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlanLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("priority", models.PositiveIntegerField()),
                ("year", models.PositiveSmallIntegerField()),
                ("treatment", models.CharField(max_length=50)),
                ("cost", models.DecimalField(decimal_places=2, max_digits=15)),
                ("reason", models.TextField()),
                (
                    "plan",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="twin.plan",
                    ),
                ),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="assets.segment"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="State",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("measure", models.CharField(max_length=50)),
                ("year", models.FloatField()),
                ("seen_year", models.FloatField()),
                ("seen_level", models.FloatField()),
                ("level", models.FloatField()),
                ("drive", models.FloatField()),
                ("level_var", models.FloatField()),
                ("covariance", models.FloatField()),
                ("drive_var", models.FloatField()),
                ("feedback", models.FloatField()),
                ("ceiling", models.FloatField()),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="assets.segment"
                    ),
                ),
            ],
        ),
    ]
