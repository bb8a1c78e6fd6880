"""Empties the spool. Urgent reports have their own connection, so they wait behind no batch."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from core.errors import InputError, Rejection
from detection.edge.link import Link, OfflineError, TooLargeError
from detection.edge.spool import ROUTINE, URGENT, Spool
from detection.fusion_table import table_from
from detection.vision.rules import USUAL

MOST_AT_ONCE = {URGENT: 10, ROUTINE: 50}
RETRY_S = 1.0
TICK_S = 0.1
OFFLINE = "The server cannot be reached."


class Sender:
    def __init__(
        self, spool: Spool, connect: Callable[[], Link], say: Callable[[str], None], batch_s: float
    ) -> None:
        self._spool, self._say, self._batch_s = spool, say, batch_s
        self._links = {lane: connect() for lane in MOST_AT_ONCE}
        self._table_file, self._counting = spool.folder / "fusion.json", threading.Lock()
        self._closed, self._heard_at = threading.Event(), time.monotonic()
        self.table = USUAL  # until the server has given its own
        if self._table_file.exists():
            self.table = table_from(self._table_file.read_bytes())
        self.sent, self.repeated, self.trouble = 0, 0, ""
        self.refused: list[Rejection] = []

    def start(self, **settings: str) -> None:
        """A wrong token, certificate or setting is refused now, before the drive."""
        try:
            self._heard(self._links[URGENT].post(data=settings))
        except (OfflineError, TooLargeError):
            self._troubled(OFFLINE)
        for lane in MOST_AT_ONCE:
            threading.Thread(target=self._keep_sending, args=(lane,), daemon=True).start()

    def finishing(self, patience_s: float) -> Iterator[None]:
        """Sends all that is left, and ticks until it has gone or the server is long silent."""
        self._batch_s, self._heard_at = 0, time.monotonic()
        while len(self._spool) and time.monotonic() < self._heard_at + patience_s:
            time.sleep(TICK_S / 2)
            yield

    def close(self) -> None:
        self._closed.set()

    def _keep_sending(self, lane: str) -> None:
        most, sent_at = MOST_AT_ONCE[lane], time.monotonic()
        while not self._closed.is_set():
            due = lane == URGENT or time.monotonic() >= sent_at + self._batch_s
            enough = 1 if due else most
            if len(paths := self._spool.oldest(lane, most, enough=enough, wait_s=TICK_S)) < enough:
                continue
            try:
                self._send(lane, paths)
                sent_at = time.monotonic()
            except TooLargeError:
                most = max(1, len(paths) // 2)
                if len(paths) == 1:
                    self._set_aside(paths[0], "It is larger than the server's proxy allows.")
            except (OfflineError, InputError, OSError) as error:
                self._troubled(str(error) or OFFLINE)
                self._closed.wait(RETRY_S)

    def _send(self, lane: str, paths: list[Path]) -> None:
        files = []
        for path in paths:
            try:
                files.append(("reports", (path.name, path.read_bytes())))
            except OSError as error:
                self._set_aside(path, f"It cannot be read from the spool: {error.strerror}.")
                return
        answer, by_name = self._links[lane].post(files=files), {path.name: path for path in paths}
        self._heard(answer)
        for each in answer["refused"]:
            self._set_aside(by_name[each["item"]], each["reason"])
        self._spool.remove(by_name[name] for name in answer["received"])

    def _heard(self, answer: dict[str, Any]) -> None:
        with self._counting:
            self._heard_at = time.monotonic()
            self.sent += len(answer["received"])
            self.repeated += answer["repeated"]
            if self.trouble:
                self.trouble = ""
                self._say("The server answers again.")
            if (
                table := table_from(content := json.dumps(answer["fusion"]).encode())
            ) != self.table:
                self._spool.write(self._table_file, content)
                self.table = table

    def _troubled(self, trouble: str) -> None:
        with self._counting:
            if trouble != self.trouble:
                self.trouble = trouble
                self._say(f"{trouble} Reports wait in {self._spool.folder}.")

    def _set_aside(self, path: Path, reason: str) -> None:
        self.refused.append(Rejection(item=f"refused/{path.name}", reason=reason))
        self._spool.remove([path], keep_in="refused")
