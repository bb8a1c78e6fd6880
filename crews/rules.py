"""The rules that call crews out, and their starting values."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from core import counters, jobs
from core.errors import InputError
from crews.models import Rule
from detection.classes import Severity
from sensors.streams.quantities import QUANTITIES

MOST_RULES = 500
LIMITED = {name: each for name, each in QUANTITIES.items() if each.alerts}
WEEK = 7 * 24
STARTING: list[dict[str, Any]] = [
    {"name": "Rail break", "kind": "rail_break", "due_hours": 1},
    {"name": "Large debris", "kind": "debris", "due_hours": 2},
    {"name": "Fishplate failure", "kind": "fishplate_failure", "due_hours": 4},
    {"name": "Large pothole", "kind": "pothole", "due_hours": 24},
    {"name": "Wide alligator cracking", "kind": "alligator_crack", "due_hours": 4 * WEEK},
    {
        "name": "Medium pothole",
        "kind": "pothole",
        "least_severity": Severity.MEDIUM,
        "due_hours": 8 * WEEK,
        "active": False,
    },
    {
        "name": "Probably failed",
        "source": Rule.Source.FORECAST,
        "least_p_failed": 0.9,
        "due_hours": 8 * WEEK,
        "active": False,
    },
]


def every() -> QuerySet[Rule]:
    """The starting rules are written on first use, and only then, so that they can be deleted."""
    if not counters.current("alert rules"):
        with transaction.atomic():
            if counters.bump("alert rules") == 1:
                Rule.objects.bulk_create(Rule(**each) for each in STARTING)
    return Rule.objects.select_related("district").order_by("due_hours", "pk")


def in_force(source: Rule.Source) -> list[Rule]:
    """Soonest deadline first, so the first that matches is the one that applies."""
    return list(every().filter(source=source, active=True))


@transaction.atomic
def save(rule: Rule) -> Rule:
    if every().exclude(pk=rule.pk).count() >= MOST_RULES:
        raise InputError(f"There can be {MOST_RULES} rules at most.")
    rule.save()
    jobs.announce("alert rules changed")
    return rule


@transaction.atomic
def delete(rule: Rule) -> None:
    rule.delete()
    jobs.announce("alert rules changed")
