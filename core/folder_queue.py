"""Celery's broker on one machine: a file for each message.

kombu's own writes in place, and a file that a full disk left empty then stops every worker.
"""

import time
import uuid
from contextlib import suppress
from queue import Empty
from typing import Any

from django.conf import settings
from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        draft = settings.BROKER_FOLDER / f"{time.time_ns()}_{uuid.uuid4()}.draft"
        try:
            draft.write_text(dumps(message))
            draft.rename(draft.with_suffix(f".{queue}.msg"))
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> dict[str, Any]:
        for path in sorted(settings.BROKER_FOLDER.glob(f"*.{queue}.msg")):
            # Another worker may be quicker, or a power cut have damaged it. Its row stands.
            with suppress(FileNotFoundError, ValueError):
                content = path.read_bytes()
                path.unlink()
                return dict(loads(content))
        raise Empty


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "folder"
    polling_interval = 0.05
