from django.db.models import QuerySet

from assets.models import Segment
from core import counters, jobs, live
from core.bulk import among, write_rows
from twin.models.states import State
from twin.states import work_out_states


def refresh_states(lease: jobs.Lease, segment_ids: list[int]) -> None:
    """Replay these segments' records, and tell open maps."""

    def write(ids: list[int]) -> None:
        counters.bump("states")  # first, since its lock keeps two refreshes from crossing
        segments = Segment.objects.filter(pk__in=among(ids))
        State.objects.filter(segment__in=segments).delete()
        write_rows(State, work_out_states(segments))
        tell_open_maps(segments, "condition")

    lease.in_batches("Updating forecasts", segment_ids, write)


def tell_open_maps(segments: QuerySet[Segment], cause: str) -> None:
    for district_id in segments.values_list("district", flat=True).distinct():
        live.publish("segments", {"cause": cause}, district_id=district_id)
