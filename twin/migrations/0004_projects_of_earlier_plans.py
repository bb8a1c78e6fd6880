from datetime import date
from typing import Any

from django.db import migrations
from django.db.models import F


def make_projects(apps: Any, schema_editor: Any) -> None:
    """Each line of a plan that was never bundled is a project of its own."""
    lines, project = apps.get_model("twin", "PlanLine").objects, apps.get_model("twin", "Project")
    lines.update(project=F("priority"))
    projects = (
        project(
            plan_id=line.plan_id,
            number=line.priority,
            name=line.segment.name or line.segment.route or f"Segment {line.segment.code}",
            year=line.year,
            due=date(line.year, 12, 31),
            treatment=line.treatment,
            segment_id=line.segment_id,
            segments=1,
            length_m=line.segment.length_m,
            cost=line.cost,
        )
        for line in lines.select_related("segment").defer("segment__wkb").iterator()
    )
    project.objects.bulk_create(projects)


class Migration(migrations.Migration):
    dependencies = [("twin", "0003_plan_records")]
    operations = [migrations.RunPython(make_projects, migrations.RunPython.noop)]
