import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("core", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Scale",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.SlugField(unique=True)),
                (
                    "mode",
                    models.CharField(
                        blank=True, choices=[("road", "Road"), ("rail", "Rail")], max_length=4
                    ),
                ),
                ("best", models.FloatField()),
                ("degraded", models.FloatField()),
                ("failed", models.FloatField()),
                ("worst", models.FloatField()),
                ("words", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("network", "Network"),
                            ("districts", "Districts"),
                            ("condition", "Condition"),
                            ("work", "Work"),
                            ("traffic", "Traffic"),
                            ("weather", "Weather"),
                            ("sensor", "Sensor"),
                        ],
                        max_length=10,
                    ),
                ),
                ("name", models.TextField()),
                (
                    "state",
                    models.CharField(
                        choices=[("draft", "Draft"), ("applied", "Applied"), ("undone", "Undone")],
                        default="draft",
                        max_length=10,
                    ),
                ),
                ("upload", models.CharField(blank=True, max_length=100)),
                ("options", models.JSONField(null=True)),
                ("headers", models.JSONField(default=list)),
                ("preview", models.JSONField(default=dict)),
                ("summary", models.JSONField(default=dict)),
                ("question", models.TextField(blank=True)),
                ("revision", models.BigIntegerField(null=True)),
                ("undo_files", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "created_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="core.job"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Boundary",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wkb", models.BinaryField()),
                (
                    "district",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="accounts.district"
                    ),
                ),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Segment",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("code", models.TextField()),
                (
                    "mode",
                    models.CharField(choices=[("road", "Road"), ("rail", "Rail")], max_length=4),
                ),
                ("part_of", models.TextField(blank=True)),
                ("source", models.BigIntegerField()),
                ("name", models.TextField(blank=True)),
                ("route", models.TextField(blank=True)),
                ("track", models.TextField(blank=True)),
                ("from_m", models.FloatField(null=True)),
                ("to_m", models.FloatField(null=True)),
                ("notation", models.CharField(blank=True, max_length=2)),
                ("category", models.TextField(blank=True)),
                ("surface", models.TextField(blank=True)),
                ("width_m", models.FloatField(null=True)),
                ("lanes", models.FloatField(null=True)),
                ("built", models.DateField(null=True)),
                ("thickness_mm", models.FloatField(null=True)),
                ("modulus_mpa", models.FloatField(null=True)),
                ("traffic", models.FloatField(null=True)),
                ("speed_kmh", models.FloatField(null=True)),
                ("length_m", models.FloatField()),
                ("wkb", models.BinaryField(null=True)),
                ("west", models.FloatField(null=True)),
                ("south", models.FloatField(null=True)),
                ("east", models.FloatField(null=True)),
                ("north", models.FloatField(null=True)),
                ("simulated", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                (
                    "district",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="accounts.district",
                    ),
                ),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Reading",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start_share", models.FloatField(default=0)),
                ("end_share", models.FloatField(default=1)),
                ("time", models.DateTimeField()),
                ("sensor", models.TextField(blank=True)),
                ("strain", models.FloatField(null=True)),
                ("deflection", models.FloatField(null=True)),
                ("vibration", models.FloatField(null=True)),
                ("ax", models.FloatField(null=True)),
                ("ay", models.FloatField(null=True)),
                ("az", models.FloatField(null=True)),
                ("speed", models.FloatField(null=True)),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="assets.segment"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Inspection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("start_share", models.FloatField(default=0)),
                ("end_share", models.FloatField(default=1)),
                ("measure", models.CharField(max_length=50)),
                ("value", models.FloatField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_query_name="%(class)s_record",
                        to="assets.segment",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Traffic",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("start_share", models.FloatField(default=0)),
                ("end_share", models.FloatField(default=1)),
                ("aadt", models.FloatField(null=True)),
                ("trucks", models.FloatField(null=True)),
                ("tonnage", models.FloatField(null=True)),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_query_name="%(class)s_record",
                        to="assets.segment",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Weather",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField(db_index=True)),
                ("lat", models.FloatField(null=True)),
                ("lon", models.FloatField(null=True)),
                ("temperature", models.FloatField(null=True)),
                ("tmin", models.FloatField(null=True)),
                ("tmax", models.FloatField(null=True)),
                ("rain", models.FloatField(null=True)),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Work",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("start_share", models.FloatField(default=0)),
                ("end_share", models.FloatField(default=1)),
                ("treatment", models.TextField()),
                ("cost", models.DecimalField(decimal_places=2, max_digits=14, null=True)),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="assets.import",
                    ),
                ),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_query_name="%(class)s_record",
                        to="assets.segment",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="segment",
            index=models.Index(
                condition=models.Q(("district__isnull", False)),
                fields=["district"],
                name="by_district",
            ),
        ),
        migrations.AddIndex(
            model_name="segment",
            index=models.Index(
                condition=models.Q(("simulated", True)), fields=["simulated"], name="made_up"
            ),
        ),
        migrations.AddConstraint(
            model_name="segment",
            constraint=models.UniqueConstraint(fields=("code", "mode"), name="one_segment_per_id"),
        ),
    ]
