"""System checks. `chainage check --deploy` runs them all, and so does `serve` before it starts."""

import ipaddress
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning
from django.db import DatabaseError

from config.operations import probes
from core.errors import InputError

TAG = "chainage"
HOST = re.compile(r"\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\]", re.IGNORECASE)
REMEDIES = {
    "database": "Check DATABASE_URL, and that the database exists and is running.",
    "queue": "Check REDIS_URL, and that Redis is running. Jobs wait until it is.",
    "files": "Check CHAINAGE_S3_BUCKET, CHAINAGE_S3_ENDPOINT and the AWS_ credentials.",
    "disk": "Free some space in CHAINAGE_HOME.",
}


def check_set_up(**_: Any) -> list[CheckMessage]:
    return [*_errors(), *_warnings()]


def check_services(**_: Any) -> list[CheckMessage]:
    """Only warnings: a service that is down may come back, and the server can wait for it."""
    return [
        Warning(
            f"The {name} cannot be used: {str(error).strip().partition(chr(10))[0]}",
            REMEDIES[name],
            id="chainage.W010",
        )
        for name, error in probes.failures().items()
    ]


def check_keys(**_: Any) -> list[CheckMessage]:
    from core import keys

    try:
        with suppress(DatabaseError):  # it is down, or has no tables yet
            keys.check_ours()
    except InputError as error:
        return [Error(str(error), id="chainage.E010")]
    return []


def before_serving() -> list[str]:
    """Raises on an error, and gives the warnings."""
    found = [*check_set_up(), *check_services()]
    if errors := [each for each in found if each.is_serious()]:
        raise InputError(" ".join(f"{each.msg} {each.hint}" for each in errors))
    return [f"{each.msg} {each.hint}" for each in found]


def _errors() -> Iterator[CheckMessage]:
    for host in settings.PUBLIC_HOSTS:
        if not HOST.fullmatch(host):
            hint = "Give names alone, such as roads.example.gov, with no scheme, port or *."
            yield Error(f"CHAINAGE_HOSTS has '{host}'.", hint, id="chainage.E001")
    for proxy in settings.PROXIES:
        if not _is_some_addresses(proxy):
            hint = "Give each proxy's address, or a range such as 10.0.0.0/24, and no others."
            yield Error(f"CHAINAGE_PROXIES has '{proxy}'.", hint, id="chainage.E002")
    if settings.REQUESTS_PER_MINUTE < 1:
        hint = "Give a positive number."
        yield Error("CHAINAGE_REQUESTS_PER_MINUTE allows no request.", hint, id="chainage.E003")


def _warnings() -> Iterator[CheckMessage]:
    for folder in (settings.HOME, settings.KEYS):
        open_to_all = all(each.stat().st_mode & 0o001 for each in (folder, *folder.parents))
        readable = (each for each in folder.iterdir() if each.stat().st_mode & 0o004)
        if open_to_all and any(each.is_file() for each in readable):
            what = f"Every user of this machine can read files in {folder}."
            yield Warning(what, f"Run: chmod o-rwx {folder}", id="chainage.W001")
    url = settings.BASEMAP["url"]
    if url and not re.search(r"(?=.*\{z\})(?=.*\{x\})(?=.*\{-?y\})", url):
        hint = "Give a URL with {z}, {x} and {y}, or leave it empty."
        yield Warning("CHAINAGE_BASEMAP is not a tile address.", hint, id="chainage.W002")
    if url.startswith("http://") and settings.PUBLIC_HOSTS:
        what = "CHAINAGE_BASEMAP is plain HTTP, which browsers will not show on an HTTPS page."
        yield Warning(what, "Give an https:// address.", id="chainage.W003")


def _is_some_addresses(text: str) -> bool:
    try:
        return ipaddress.ip_network(text, strict=False).prefixlen > 0
    except ValueError:
        return False
