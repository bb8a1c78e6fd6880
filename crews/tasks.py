from django.db import transaction
from django.utils import timezone

from core.jobs import Lease, enqueue
from core.models import Counter
from crews import callouts, checks, forecasts
from crews.alarms import Alarm, raise_alarms, withdraw_alarms
from crews.models import Rule
from crews.sending import forget_old_deliveries


def check_forecasts(lease: Lease) -> None:
    forecasts.check()


def start_the_day() -> None:
    """The chance of failure grows with time alone, so it is checked daily."""
    today = timezone.localdate().toordinal()
    last, _ = Counter.objects.get_or_create(name="alerts' day")
    if last.value < today:
        with transaction.atomic():
            if Counter.objects.filter(pk=last.pk, value=last.value).update(value=today):
                forget_old_deliveries()
                if Rule.objects.filter(source=Rule.Source.FORECAST, active=True).exists():
                    enqueue(check_forecasts)


# The pipeline takes these three steps at once. Job rows from before it did still name them.
def raise_alerts(lease: Lease, defect_ids: list[int]) -> None:
    checks.ask_for_checks(defect_ids)
    callouts.raise_alerts(defect_ids)


def sound_alarms(lease: Lease, alarms: list[Alarm]) -> None:
    raise_alarms(alarms)


def clear_alarms(lease: Lease, keys: list[str]) -> None:
    withdraw_alarms(keys)
