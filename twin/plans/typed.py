"""Rules as people type them, on the command line and in the plan form."""

import re
from typing import Any

from assets.models import Mode
from core.errors import InputError
from core.tables.values import read_amount

PIN = re.compile(r"(?P<segment>.+?)\s*[,;\t]\s*(?P<year>\d{4})\s*[,;\t]\s*(?P<treatment>[^,;\t]+)")
EXCLUSION = re.compile(r"(?P<segment>.+?)(?:\s*[,;\t]\s*(?P<mode>road|rail))?", re.I | re.S)
LONGEST = 600


def pin(text: str) -> dict[str, Any]:
    if not (found := PIN.fullmatch(text.strip()[:LONGEST])):
        raise InputError(f"Write a pin as its segment, year and treatment, not as '{text[:80]}'.")
    return found.groupdict()


def exclusion(text: str) -> dict[str, str]:
    if not (found := EXCLUSION.fullmatch(text.strip()[:LONGEST])):
        raise InputError("Name the segment to exclude.")
    return {"segment": found["segment"], "mode": (found["mode"] or "").lower()}


def scope(text: str) -> dict[str, str]:
    """A district, a mode, or a district and then a mode."""
    district, _, last = text.strip().rpartition(" ")
    if last.lower() in Mode.values:
        return {"district": district.strip(), "mode": last.lower()}
    return {"district": text.strip(), "mode": ""}


def halves(text: str, form: str) -> tuple[str, str]:
    name, equals, value = text.rpartition("=")
    if not (equals and name.strip() and value.strip()):
        raise InputError(f"Write '{text}' as {form}.")
    return name.strip(), value.strip()


def amount(text: str) -> float:
    return float(read_amount(text))


def number(text: str) -> float:
    """With a percent sign, it is a share."""
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text.strip()):
        raise InputError(f"'{text}' could have a thousands separator or a decimal comma.")
    try:
        value = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise InputError(f"'{text}' is not a number.") from None
    return round(value / 100, 12) if text.strip().endswith("%") else value


def target(gauge: str, text: str) -> dict[str, Any]:
    """A value with a sign is a change from today."""
    relative, digits = text.strip().startswith(("+", "-")), text.strip().lstrip("+-")
    digits = digits.removesuffix("%") if gauge == "condition" else digits
    value = amount(digits) if gauge == "backlog" else number(digits)
    return {
        "gauge": gauge,
        "value": -value if text.strip().startswith("-") else value,
        "relative": relative,
    }
