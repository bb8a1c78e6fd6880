"""A GPS receiver's NMEA, as it arrives: from a serial port, a pipe, a growing log, TCP or gpsd."""

import os
import socket
import termios
import threading
import time
import tty
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

import numpy as np

from core.errors import InputError
from detection.edge.shots import Position
from detection.footage.tracks import PAST_THE_ENDS_S, Track, read_nmea

FIXES_KEPT = 36_000
LONGEST_LINE = 4096
SILENT_S, REOPEN_S, POLL_S = 10, 1, 0.05
PACE_OVER_S = 0.9  # fixes closer than this give too noisy a speed
GPSD_PORT, GPSD_WATCH = 2947, b'?WATCH={"enable":true,"nmea":true};\n'


class Receiver:
    """Fixes are kept by this computer's clock, which a vehicle often has wrong.

    Adding `clock_error_s` gives the true time.
    """

    def __init__(
        self, address: str, baud: int | None, say: Callable[[str], None], stop: threading.Event
    ) -> None:
        self._stop = stop
        self._address, self._say, self.clock_error_s = address, say, 0.0
        self._speed = getattr(termios, f"B{baud}", None)
        if baud is not None and not self._speed:
            raise InputError(f"A serial port has no speed of {baud}. Try 4800, 9600 or 115200.")
        if "://" not in address:
            Path(address).stat()
        else:
            _host_and_port(address)
        self._fixes: deque[tuple[float, float, float]] = deque(maxlen=FIXES_KEPT)
        self._adding = threading.Lock()
        threading.Thread(target=self._listen, daemon=True).start()

    def hear(self, line: bytes, at: float) -> None:
        if b"RMC," not in line:
            return
        with suppress(InputError):  # it is garbled, or says that there is no fix
            fix = read_nmea(line)
            with self._adding:
                self.clock_error_s = float(fix.seconds[0]) - at
                lon, lat = fix.positions[0].tolist()
                self._fixes.append((at, lon, lat))

    def position_at(self, at: float) -> Position | None:
        """For a moment just past. Between fixes a vehicle goes tens of metres, so it carries on."""
        with self._adding:
            if not self._fixes or abs(at - (last := self._fixes[-1])[0]) > PAST_THE_ENDS_S:
                return None
            before = next(
                (f for f in reversed(self._fixes) if not 0 <= last[0] - f[0] < PACE_OVER_S), last
            )
        apart_s = last[0] - before[0]
        share = (at - last[0]) / apart_s if 0 < apart_s < SILENT_S else 0
        return last[1] + share * (last[1] - before[1]), last[2] + share * (last[2] - before[2])

    def track(self) -> Track | None:
        with self._adding:
            fixes = list(self._fixes)
        if here := self.position_at(now := time.time()):
            fixes.append((now, *here))
        return Track.of(np.array(fixes)[:, 0], np.array(fixes)[:, 1:]) if fixes else None

    def _listen(self) -> None:
        complained = False
        while not self._stop.is_set():
            try:
                with self._opened() as (file, grows):
                    line = b""
                    while (more := file.readline(LONGEST_LINE)) or grows:
                        if self._stop.is_set():
                            return
                        line = line[-LONGEST_LINE:] + more
                        if line.endswith(b"\n"):
                            self.hear(line, time.time())
                            line, complained = b"", False
                        elif not more:
                            time.sleep(POLL_S)
            except (OSError, termios.error) as error:
                if not complained:
                    self._say(f"The GPS at {self._address} cannot be read: {error}. Trying again.")
                complained = True
            self._stop.wait(REOPEN_S)

    @contextmanager
    def _opened(self) -> Iterator[tuple[IO[bytes], bool]]:
        if "://" in self._address:
            with socket.create_connection(_host_and_port(self._address), SILENT_S) as connection:
                if self._address.startswith("gpsd:"):
                    connection.sendall(GPSD_WATCH)
                yield connection.makefile("rb"), False
            return
        with os.fdopen(os.open(self._address, os.O_RDONLY | os.O_NOCTTY), "rb") as file:
            if file.isatty():
                tty.setraw(file.fileno())
                if self._speed:
                    mode = termios.tcgetattr(file)
                    mode[tty.ISPEED] = mode[tty.OSPEED] = self._speed
                    termios.tcsetattr(file, termios.TCSANOW, mode)
            if grows := Path(self._address).is_file():
                file.seek(0, os.SEEK_END)
            yield file, grows


def _host_and_port(address: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(address)
        port = parts.port or (GPSD_PORT if parts.scheme == "gpsd" else None)
        if parts.scheme in ("tcp", "gpsd") and parts.hostname and port:
            return parts.hostname, port
    raise InputError("A GPS on the network is tcp://HOST:PORT or gpsd://HOST.")
