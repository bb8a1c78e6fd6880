from core.jobs import Lease
from crews import services


def raise_alerts(lease: Lease, defect_ids: list[int]) -> None:
    services.raise_alerts(defect_ids)
