"""Replaces the file key in three steps, each safe on a running system and safe to cut off.

The keyset itself says which step is next. Where machines have copies of it, they are brought up
to date between steps, so that none is ever without a key that another writes under.
"""

from contextlib import suppress
from enum import StrEnum

from django.conf import settings

from core import files, keys
from core.errors import Rejection
from core.jobs import Report

REPORT_EVERY = 100


class Step(StrEnum):
    ADDED = "added"
    IN_USE = "in use"
    FINISHED = "finished"


class Rotation:
    def __init__(self, report: Report) -> None:
        self.resealed, self._report = 0, report
        self.unreadable: list[Rejection] = []

    def advance(self) -> Step:
        with files.held():
            keyset = keys.current()
            *older, newest = keys.ids(keyset)
            if not older:
                keys.save(keyset | {"key": keyset["key"] + keys.new_keyset()["key"]})
                return Step.ADDED
            if keyset["primaryKeyId"] != newest:
                keys.save(keyset | {"primaryKeyId": newest})
                keys.note_in_use()
                return Step.IN_USE
            keys.note_in_use()
            self._reseal(newest)
            keys.save(keyset | {"key": keyset["key"][-1:]})
            return Step.FINISHED

    def _reseal(self, key_id: int) -> None:
        names = files.names()
        for done, name in enumerate(names, 1):
            try:
                with suppress(FileNotFoundError):
                    if not keys.is_under(key_id, sealed := files.read_sealed(name)):
                        files.seal(name, files.unseal(name, sealed))
                        self.resealed += 1
            except files.UnreadableFileError:
                self.unreadable.append({"item": name, "reason": "It is damaged, or has no key."})
            if done % REPORT_EVERY == 0 or done == len(names):
                self._report("Encrypting again", done, len(names))


def start_afresh() -> None:
    """For keys that are lost. What is in their place is kept aside, in case it is of use."""
    if settings.FILE_KEYS.exists():
        aside = settings.FILE_KEYS.with_suffix(f".{settings.FILE_KEYS.stat().st_mtime_ns}.json")
        settings.FILE_KEYS.rename(aside)
    keys.note_in_use()
