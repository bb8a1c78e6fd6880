"""Applies the rules on sensor limits to each fixed sensor's daily peak."""

from datetime import date, timedelta

from django.conf import settings
from django.utils import timezone

from core.bulk import among
from core.formatting import quantity
from crews import rules
from crews.alarms import Alarm, raise_alarms, withdraw_alarms
from crews.models import Rule
from sensors.alarms import key_of
from sensors.models import Day
from sensors.streams.quantities import QUANTITIES


def check(days: list[tuple[int, str]]) -> None:
    """Channels and dates that have changed. A day shares its key with the sensor's own alarm."""
    if not (in_force := rules.in_force(Rule.Source.SENSOR)):
        return
    oldest = timezone.localdate() - timedelta(days=settings.OLD_FOOTAGE_DAYS)
    calm = {key_of(channel_id, date.fromisoformat(day)) for channel_id, day in days}
    found = Day.objects.filter(
        channel__in=among(channel_id for channel_id, _ in days),
        date__gte=min(day for _, day in days),
        channel__segment__isnull=False,
        fixed=True,
    )
    latest: dict[int, Alarm] = {}
    for day in found.select_related("channel__segment").defer("minutes").order_by("date"):
        key = key_of(day.channel_id, day.date)
        rule = next((each for each in in_force if _is_over(each, day)), None)
        if rule and key in calm and day.date >= oldest:
            latest[day.channel_id] = _alarm(key, day, rule)
        if rule or day.abnormal_us:
            calm.discard(key)
    withdraw_alarms(sorted(calm))
    raise_alarms(list(latest.values()))


def _is_over(rule: Rule, day: Day) -> bool:
    channel = day.channel
    assert channel.segment and rule.limit
    return (
        rule.quantity == channel.quantity
        and day.peak >= rule.limit
        and rule.covers(channel.segment)
    )


def _alarm(key: str, day: Day, rule: Rule) -> Alarm:
    channel, measured = day.channel, QUANTITIES[day.channel.quantity]
    source = f" at {channel.sensor}" * bool(channel.sensor)
    return {
        "key": key,
        "segment_id": channel.segment_id,
        "offset_m": channel.offset_m,
        "title": f"{measured.label} over its limit{source}: "
        f"{quantity(day.peak, measured.unit)}, {day.date:%-d %b %Y}",
        "hours": rule.due_hours,
        "rule": rule,
    }
