from django.db.models import QuerySet

from assets.models import Segment
from assets.network import in_districts
from core import counters, jobs, live
from core.bulk import among, write_rows
from twin.models import Plan, PlanLine, State
from twin.scheduling import schedule
from twin.states import work_out_states


def refresh_states(lease: jobs.Lease, segment_ids: list[int]) -> None:
    """Replay these segments' records, and tell open maps."""

    def write(ids: list[int]) -> None:
        counters.bump("states")  # first, since its lock keeps two refreshes from crossing
        segments = Segment.objects.filter(pk__in=among(ids))
        State.objects.filter(segment__in=segments).delete()
        write_rows(State, work_out_states(segments))
        _tell_open_maps(segments, "condition")

    lease.in_batches("Updating forecasts", segment_ids, write)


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
        _tell_open_maps(segments, "plan")


def _tell_open_maps(segments: QuerySet[Segment], cause: str) -> None:
    for district_id in segments.values_list("district", flat=True).distinct():
        live.publish("segments", {"cause": cause}, district_id=district_id)
