"""Template filters."""

from decimal import Decimal

from django import template
from django.conf import settings

register = template.Library()


@register.filter
def money(amount: Decimal | float, decimals: int = 0) -> str:
    sign = "\u2212" * (round(float(amount), decimals) < 0)
    return f"{sign}{settings.CURRENCY}{abs(amount):,.{decimals}f}"


@register.filter
def percent(share: float, decimals: int = 0) -> str:
    return f"{share:.{decimals}%}"


@register.filter
def number(value: float) -> str:
    return f"{round(value, 3):,.10g}"


@register.filter
def words(name: str) -> str:
    return name.replace("_", " ")


@register.filter
def minus(first: float, second: float) -> float:
    return first - second


@register.filter
def duration(seconds: int) -> str:
    if seconds < 60:
        return f"{max(seconds, 1)} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
