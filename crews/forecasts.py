"""Applies the rules on failure probability to segments."""

from collections import Counter

import pandas as pd
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from assets.models import Segment
from core import live
from core.bulk import among
from crews import rules
from crews.models import Alert, Rule
from crews.raising import hasten, open_alert, withdraw
from twin.forecasting import forecast
from twin.selectors import states

KEY = "forecast:"
# A worn network has thousands, which would bury every other alert. The rest wait their turn.
MOST_PER_DISTRICT = 50


def chances_of_failure(segments: QuerySet[Segment]) -> pd.Series:
    """Today's, by segment id, for those of which anything is known."""
    if (known := states(segments)).empty:
        return pd.Series(dtype=float)
    return forecast(known, [timezone.localdate()]).set_index("segment_id")["p_failed"]


def check(segment_ids: list[int] | None = None) -> None:
    """Of the whole network, unless segments are named."""
    in_force = rules.in_force(Rule.Source.FORECAST)
    segments = Segment.objects.current()
    alerts = Alert.objects.filter(key__startswith=KEY, withdrawn=False)
    own = alerts.select_related("alarm_segment", "assigned_to")
    if segment_ids is not None:
        segments = segments.filter(pk__in=among(segment_ids))
        own = own.filter(alarm_segment__in=among(segment_ids))
    failed = _failed(segments, in_force) if in_force else {}
    if not failed and not own.exists():
        return
    with transaction.atomic():
        live.hold()
        standing = {alert.alarm_segment: alert for alert in own.all()}
        withdraw(alert for segment, alert in standing.items() if segment not in failed)
        waiting = alerts.filter(resolved_at=None).values_list("alarm_segment__district", flat=True)
        counts = Counter[int | None](waiting)
        for segment, (rule, chance) in failed.items():
            if segment in standing:
                hasten(standing[segment], rule.due_in, rule)
            elif counts[segment.district_id] < MOST_PER_DISTRICT:
                counts[segment.district_id] += 1
                key = f"{KEY}{segment.pk}"
                alert = Alert.objects.filter(key=key).first() or Alert(key=key)
                alert.headline = f"{segment.title} has a {chance:.0%} chance of having failed"
                alert.alarm_segment = segment
                open_alert(alert, rule.due_in, rule)


def _failed(segments: QuerySet[Segment], in_force: list[Rule]) -> dict[Segment, tuple[Rule, float]]:
    """The likeliest first."""
    chances = chances_of_failure(segments)
    chances = chances[chances >= min(rule.least_p_failed or 1 for rule in in_force)]
    needed = ("code", "name", "route", "mode", "category", "district", "simulated")
    found = {each.pk: each for each in segments.filter(pk__in=among(chances.index)).only(*needed)}
    failed = {}
    for pk, chance in chances.sort_values(ascending=False, kind="stable").items():
        for rule in in_force:
            if pk in found and chance >= (rule.least_p_failed or 1) and rule.covers(found[pk]):
                failed[found[pk]] = rule, chance
                break
    return failed
