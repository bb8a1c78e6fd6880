from core.jobs import Lease
from mining.geometry import selectors, services


def grade_track(lease: Lease, segment_ids: list[int] | None = None) -> None:
    """With no segments named, all of the track."""
    ids = selectors.track_among(segment_ids)
    lease.in_batches("Grading track geometry", ids, services.refresh_faults)
