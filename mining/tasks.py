from core import jobs
from mining import services


def estimate_condition(lease: jobs.Lease, segment_ids: list[int]) -> None:
    def write(ids: list[int]) -> None:
        services.estimate_condition(ids)
        jobs.announce("records changed", segment_ids=ids)

    lease.in_batches("Scoring segments", segment_ids, write)
