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


def current(name: str) -> int:
    return Counter.objects.filter(name=name).values_list("value", flat=True).first() or 0
