from core.jobs import Lease
from mining.geometry import services


def grade_track(lease: Lease, segment_ids: list[int] | None = None) -> None:
    """With no segments named, all that have been measured."""
    ids = services.measured_segments() if segment_ids is None else segment_ids
    lease.in_batches("Grading track geometry", ids, services.refresh_faults)
