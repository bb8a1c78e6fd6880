from crews.models import orders
from crews.models.alerts import Alert

__all__ = ["Alert", "orders"]
