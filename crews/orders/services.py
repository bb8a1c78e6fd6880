import pandas as pd
from django.db import transaction
from django.utils import timezone

from core.bulk import read_rows, write_rows
from crews.models.orders import WorkOrder
from twin.models.plans import Plan
from twin.planning.treatments import label_of
from twin.plans.frozen import segments_of


@transaction.atomic
def order_projects(plan_id: int) -> None:
    """Order an approved plan's projects, in place of the open orders of earlier plans there."""
    plan = Plan.objects.select_for_update().get(pk=plan_id)
    own = WorkOrder.objects.filter(plan=plan)
    if plan.state != Plan.State.APPROVED or own.exists():
        return
    projects = read_rows(
        plan.projects.order_by("number"),
        *("plan_id", "name", "treatment", "safety", "due", "cost", "segment_id"),
        project="number",
    )
    titles = projects["treatment"].map(label_of).astype("str") + ": " + projects.pop("name")
    made = {"state": WorkOrder.State.OPEN.value, "created_at": pd.Timestamp(timezone.now())}
    write_rows(WorkOrder, projects.assign(title=titles, **made))
    places = read_rows(plan.lines.all(), "project", "segment_id").drop_duplicates()
    places = places.merge(read_rows(own, "project", workorder_id="id"))
    write_rows(WorkOrder.segments.through, places.drop(columns="project"))

    earlier = WorkOrder.objects.filter(
        state=WorkOrder.State.OPEN, plan__approved_at__lt=plan.approved_at
    )
    earlier.filter(segment__in=segments_of(plan, retired_too=True)).update(
        state=WorkOrder.State.CANCELLED
    )
