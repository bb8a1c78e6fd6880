"""Alerts for faults from the intervention limit up."""

from collections import defaultdict
from datetime import timedelta
from typing import Any
from uuid import uuid4

import pandas as pd
from django.db.models import QuerySet
from django.utils import timezone

from core import jobs
from core.bulk import update_rows
from mining.geometry.models import Fault

HOURS = {Fault.Grade.INTERVENTION.value: 4 * 7 * 24, Fault.Grade.IMMEDIATE.value: 2}
# Years of history hold faults that were put right with no record of it. Were each to call a crew,
# today's would be lost among them.
OLD = timedelta(days=365)
MOST_OLD_ALERTS = 20
OWN, SHARED = "geometry:fault:", "geometry:history:"


def is_shared(keys: pd.Series) -> pd.Series:
    return keys.str.startswith(SHARED, na=False)


def announce(faults: QuerySet[Fault], were: set[str]) -> None:
    """Raise an alarm for each of these faults that needs one, and clear those no longer held."""
    untold = faults.filter(alarm="", grade__in=HOURS).select_related("segment")
    waiting = list(untold.defer("segment__wkb").order_by("grade", "date", "pk"))
    long_ago = timezone.localdate() - OLD
    many_old = sum(fault.date < long_ago for fault in waiting) > MOST_OLD_ALERTS
    alarms, history = [], defaultdict(list)
    for fault in waiting:
        if many_old and fault.date < long_ago:
            history[fault.segment.district_id].append(fault)
        else:
            alarms.append(_alarm([fault], OWN, _title(fault), HOURS[fault.grade]))
    for own in history.values():
        alarms.append(_alarm(own, SHARED, _history_title(own), HOURS[Fault.Grade.INTERVENTION]))
    update_rows(Fault, pd.DataFrame([(f.pk, f.alarm) for f in waiting], columns=["id", "alarm"]))

    held = set(Fault.objects.values_list("alarm", flat=True).distinct())
    if cleared := sorted(were - held - {""}):
        jobs.announce("alarm cleared", keys=cleared)
    if alarms:
        jobs.announce("alarm", alarms=alarms)


def _alarm(faults: list[Fault], prefix: str, title: str, hours: int) -> dict[str, Any]:
    key, worst = prefix + uuid4().hex, faults[-1]
    for fault in faults:
        fault.alarm = key
    place = {"segment_id": worst.segment_id, "offset_m": worst.offset_m}
    return {"key": key, "title": title, "hours": hours, **place}


def _title(fault: Fault) -> str:
    return (
        f"{fault.get_grade_display()}: {fault.label.lower()} of {round(fault.value, 1):g} mm "
        f"on {fault.segment.title}, measured {fault.date.day} {fault.date:%b %Y}"
    )


def _history_title(faults: list[Fault]) -> str:
    immediate = sum(fault.grade == Fault.Grade.IMMEDIATE for fault in faults)
    return (
        f"Old track geometry faults were found with no later reading or work: {len(faults):,}, "
        f"of which {immediate:,} at immediate action"
    )
