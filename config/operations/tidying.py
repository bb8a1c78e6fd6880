"""Frees stored files that nothing will use."""

import time

from core import files
from detection.intake import drop_abandoned_chunks

EVERY_S = 3600

_due = 0.0


def tidy_files() -> None:
    global _due
    if time.monotonic() >= _due:
        _due = time.monotonic() + EVERY_S
        drop_abandoned_chunks()
        files.finish_deleting()  # after a backup or rotation that was killed
