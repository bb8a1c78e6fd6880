"""Template filters."""

import math
from decimal import Decimal

from django import template
from django.conf import settings

from core.paging import FEW
from core.units import convert

US_UNITS = {"km": "mi", "m": "ft", "mm": "in", "m/km": "in/mi", "km/h": "mph", "C": "F"}
US_UNITS |= {"m²": "ft²"}

register = template.Library()


@register.filter
def shown_unit(stored: str) -> str:
    """The unit that pages and reports use for values stored in this one."""
    return US_UNITS.get(stored, stored) if settings.US_UNITS else stored


@register.filter
def shown(value: float, stored: str) -> float:
    return convert(value, stored, shown_unit(stored))


@register.filter
def shown_decimals(decimals: int, stored: str) -> int:
    """As many as keep the precision that the stored unit has with these."""
    return max(0, decimals - round(math.log10(shown(1, stored) - shown(0, stored))))


@register.filter
def quantity(value: float, stored: str) -> str:
    """To three figures, or to the unit if it is larger, as in "1.25 km" or "1,204 ft"."""
    size = shown(value, stored)
    digits = f"{size:,.0f}" if abs(size) >= 100 else number(float(f"{size:.3g}"))
    return f"{digits} {shown_unit(stored)}".rstrip()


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
def tally(count: int) -> str:
    """Of rows that were counted only to just past FEW."""
    return f"over {FEW:,}" if count > FEW else f"{count:,}"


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
