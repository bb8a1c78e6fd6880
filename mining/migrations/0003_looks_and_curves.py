import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("assets", "0002_find_pieces_and_stations"),
        ("mining", "0002_track_geometry"),
    ]

    operations = [
        migrations.CreateModel(
            name="DeductCurve",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=30, unique=True)),
                ("densities", models.JSONField()),
                ("deducts", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="estimate",
            name="backward",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="estimate",
            name="forward",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="estimate",
            name="workings",
            field=models.JSONField(default=list),
        ),
        migrations.CreateModel(
            name="Look",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("from_m", models.FloatField()),
                ("to_m", models.FloatField()),
                ("observed_m", models.FloatField()),
                (
                    "segment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="assets.segment",
                    ),
                ),
            ],
        ),
    ]
