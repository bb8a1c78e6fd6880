"""Runs a function in a thread that Linux lets read only the installed libraries."""

import ctypes
import os
import site
import struct
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
GIVE_VERSION = PATH_BENEATH = 1
READ_FILE, NO_NEW_PRIVILEGES = 4, 38
LIBRARIES = (
    *(
        f"{prefix}/{each}"
        for prefix in (sys.prefix, sys.base_prefix, "/usr")
        for each in ("lib", "lib64", "share")
    ),
    *("/lib", "/lib64", "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom"),
    *site.getsitepackages(),
    site.getusersitepackages(),
)

Result = TypeVar("Result")

_libc = ctypes.CDLL(None, use_errno=True)


def available() -> bool:
    return sys.platform == "linux" and _libc.syscall(CREATE_RULESET, None, 0, GIVE_VERSION) > 0


def confined(function: Callable[..., Result], *arguments: Any, **named: Any) -> Result:
    """Threads that it starts are confined for good, so it must start no shared pool."""
    with ThreadPoolExecutor(1) as thread:
        if available():
            thread.submit(_restrict_this_thread).result()
        return thread.submit(function, *arguments, **named).result()


def _restrict_this_thread() -> None:
    rules = _checked(_libc.syscall(CREATE_RULESET, struct.pack("Q", READ_FILE), 8, 0))
    try:
        for path in LIBRARIES:
            with suppress(FileNotFoundError, PermissionError):
                place = os.open(path, os.O_PATH)
                _libc.syscall(
                    ADD_RULE, rules, PATH_BENEATH, struct.pack("=Qi", READ_FILE, place), 0
                )
                os.close(place)
        _checked(_libc.prctl(NO_NEW_PRIVILEGES, 1, 0, 0, 0))
        _checked(_libc.syscall(RESTRICT_SELF, rules, 0))
    finally:
        os.close(rules)


def _checked(result: int) -> int:
    if result < 0:
        raise RuntimeError(f"Landlock failed: {os.strerror(ctypes.get_errno())}")
    return result
