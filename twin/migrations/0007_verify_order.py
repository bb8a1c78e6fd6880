from django.db import migrations, models
from django.db.models import Case, F, OuterRef, Subquery, When


def rank(apps, editor):
    states = apps.get_model("twin", "State").objects
    own = states.filter(segment=OuterRef("segment"))
    first = own.order_by("-conflict", "-seen_year", "pk").values("pk")[:1]
    order = Case(When(conflict=True, then=0.0), default=F("seen_year"))
    states.filter(pk=Subquery(first)).update(verify_order=order)


def date_districts(apps, editor):
    """Nobody knows which changed last, so a plan that was outdated stays so."""
    counters = apps.get_model("core", "Counter").objects
    for states in counters.filter(name="states"):
        for pk in apps.get_model("accounts", "District").objects.values_list("pk", flat=True):
            counters.update_or_create(name=f"states {pk}", defaults={"value": states.value})


class Migration(migrations.Migration):
    dependencies = [("twin", "0006_list_indexes"), ("core", "0003_retries_and_shared_files")]

    operations = [
        migrations.RemoveIndex("state", "to_verify"),
        migrations.AddField("state", "verify_order", models.FloatField(null=True)),
        migrations.AddIndex(
            "state",
            models.Index(
                fields=["verify_order", "id"],
                name="to_verify",
                condition=models.Q(verify_order__isnull=False),
            ),
        ),
        migrations.RunPython(rank, migrations.RunPython.noop),
        migrations.RunPython(date_districts, migrations.RunPython.noop),
    ]
