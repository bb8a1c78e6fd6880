from functools import partial

from core import counters, jobs
from core.bulk import write_rows
from twin.models.plans import Plan, PlanLine, Project
from twin.plans import frozen
from twin.plans.curves import curve_of
from twin.plans.scheduling import make
from twin.tasks import tell_open_maps


def make_plan(lease: jobs.Lease, plan_id: int, with_curve: bool = False) -> None:
    plan = Plan.objects.get(pk=plan_id)
    if plan.outcome is not None:
        return
    _note(lease, "Planning", 0, 1)
    plan.revision = counters.current("states")
    inputs = frozen.Inputs.gathered(plan)
    made = make(plan, inputs, partial(_note, lease, "Listing strategies"))
    tables = vars(inputs) | {"conditions": made.conditions, "to_survey": inputs.to_survey()}
    plan.tables, plan.budget, plan.outcome = frozen.store(tables), made.budget, made.outcome
    with lease.batch("Planning", 1, 1):
        write_rows(PlanLine, made.lines)
        write_rows(Project, made.projects)
        if with_curve:
            plan.curve_job = jobs.enqueue(draw_curve, owner_id=plan.created_by_id, plan_id=plan.pk)
        plan.save(update_fields=["tables", "budget", "outcome", "revision", "curve_job"])
        tell_open_maps(frozen.segments_of(plan), "plan")


def draw_curve(lease: jobs.Lease, plan_id: int) -> None:
    curve = curve_of(Plan.objects.get(pk=plan_id), partial(_note, lease, "Trying other budgets"))
    Plan.objects.filter(pk=plan_id).update(curve=curve)


def _note(lease: jobs.Lease, stage: str, done: int, total: int) -> None:
    with lease.batch(stage, done, total):
        pass
