from assets.network import in_districts
from core import counters, jobs
from core.bulk import write_rows
from twin.models.plans import Plan, PlanLine
from twin.plans.scheduling import schedule
from twin.tasks import tell_open_maps


def make_plan(lease: jobs.Lease, plan_id: int) -> None:
    plan = Plan.objects.get(pk=plan_id)
    segments = in_districts(tuple(plan.districts.values_list("pk", flat=True)))
    with lease.batch("Planning", 0, 1):
        plan.lines.all().delete()
    plan.revision = counters.current("states")
    lines, plan.outcome = schedule(plan, segments)
    with lease.batch("Planning", 1, 1):
        write_rows(PlanLine, lines)
        plan.save(update_fields=["outcome", "revision"])
        tell_open_maps(segments, "plan")
