from core.jobs import Lease
from crews.orders import services


def order_projects(lease: Lease, plan_id: int) -> None:
    with lease.batch("Making work orders", 1, 1):
        services.order_projects(plan_id)
