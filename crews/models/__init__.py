from crews.models import orders, phones
from crews.models.alerts import Alert
from crews.models.deliveries import Delivery
from crews.models.rules import Rule

__all__ = ["Alert", "Delivery", "Rule", "orders", "phones"]
