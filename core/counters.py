"""Numbers that only go up."""

from django.db import transaction

from core.models import Counter


@transaction.atomic
def bump(name: str) -> int:
    """The row stays locked until the caller commits, so values commit in order."""
    counter, _ = Counter.objects.select_for_update().get_or_create(name=name)
    counter.value += 1
    counter.save()
    return counter.value


def raise_to(name: str, value: int) -> None:
    """For one that follows another counter, whose lock the caller holds."""
    Counter.objects.update_or_create(name=name, defaults={"value": value})


def current(*names: str) -> int:
    """The highest, if there are several."""
    values = Counter.objects.filter(name__in=names).values_list("value", flat=True)
    return max(values, default=0)
