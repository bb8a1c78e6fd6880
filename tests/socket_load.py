"""Many crews on real sockets, while alarms are raised and the worker and a server are killed.

Half hold tokens and half sessions, and half are limited to the alarms' district. A client drops no
repeats: it only reconnects with the last id that it got, so a repeat from the server would show.
"""

import asyncio
import json
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.samples import geojson, town_features

BURST = 10  # just before a kill, so that it lands on work in progress
PATIENCE_S = 180


class Crew:
    def __init__(self, url, headers, after):
        self.url, self.headers, self.after = url.replace("http", "ws"), headers, after
        self.heard, self.connections = [], 0

    async def listen(self):
        options = {"additional_headers": self.headers, "open_timeout": 60, "proxy": None}
        while True:
            with suppress(OSError, EOFError, WebSocketException):
                async with connect(
                    f"{self.url}/ws/events/?after={self.after}", **options
                ) as socket:
                    self.connections += 1
                    async for text in socket:
                        event = json.loads(text)
                        self.after = event["id"]
                        if event["type"] == "alert":
                            number, sent = event["title"].split()
                            self.heard.append((event["id"], int(number), time.time() - float(sent)))
            await asyncio.sleep(random.uniform(0.5, 3))


class Trial:
    def __init__(self, installation, sockets, per_phase, per_second):
        self.installation, self.sockets = installation, sockets
        self.per_phase, self.per_second = per_phase, per_second
        self.sent, self.phases, self.servers = 0, {}, {}

    def run(self):
        home = self.installation
        home.run("import_network", geojson(home.folder / "town.geojson", town_features()))
        command = [sys.executable, "-m", "tests.alarm_feeder", str(self.sockets)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with subprocess.Popen(command, env=home.env, cwd=Path(__file__).parents[1], **pipes) as fed:
            self.feeder = fed
            try:
                for _ in range(2 if home.grown else 1):
                    self._serve()
                if home.grown:
                    home.add_worker("default")
                asyncio.run(self._drive(*json.loads(fed.stdout.readline())))
            finally:
                for server in self.servers.values():
                    server.kill()

    def delays_s(self, numbers):
        return [delay for crew in self.crews for _, n, delay in crew.heard if n in numbers]

    @property
    def reconnections(self):
        return sum(crew.connections - 1 for crew in self.crews)

    def faults(self):
        distinct = sum(len({number for _, number, _ in crew.heard}) for crew in self.crews)
        return {
            "lost": (self.sent + 1) * self.sockets - distinct,
            "repeated": sum(len(crew.heard) for crew in self.crews) - distinct,
            "out of order": sum(crew.heard != sorted(crew.heard) for crew in self.crews),
            "to another district": len(self.outsider.heard),
        }

    async def _drive(self, after, credentials, outsider):
        urls = list(self.servers)
        self.crews = [
            Crew(urls[n * len(urls) // self.sockets], each, after)
            for n, each in enumerate(credentials)
        ]
        self.outsider = Crew(urls[0], outsider, after)
        listening = [asyncio.create_task(crew.listen()) for crew in (*self.crews, self.outsider)]
        print(-1, file=self.feeder.stdin)  # once all have it, everything is up
        await self._all_heard()
        await self._phase("steady")
        await self._phase("worker killed", self._kill_worker)
        await self._phase("server killed", self._kill_server)
        await self._phase("steady again")
        for each in listening:
            each.cancel()

    async def _phase(self, name, mishap=None):
        first, recovery = self.sent, None
        for step in range(self.per_phase):
            if mishap and step == self.per_phase // 2:
                for _ in range(BURST):
                    self._send()
                await asyncio.sleep(0.1)
                recovery = asyncio.create_task(asyncio.to_thread(mishap))
            self._send()
            await asyncio.sleep(random.uniform(0.5, 1.5) / self.per_second)
        if recovery:
            await recovery
        await self._all_heard()
        self.phases[name] = range(first, self.sent)

    def _send(self):
        print(self.sent, file=self.feeder.stdin)
        self.sent += 1

    async def _all_heard(self):
        ends = time.monotonic() + PATIENCE_S
        while time.monotonic() < ends and any(len(crew.heard) <= self.sent for crew in self.crews):
            await asyncio.sleep(0.1)

    def _serve(self, port=0):
        self.installation.serve(port=port, queues=())
        self.servers[self.installation.url] = self.installation.server

    def _kill_worker(self):
        if self.installation.grown:
            self.installation.workers[-1].kill()
            self.installation.add_worker("default")
            return
        # On one machine the server owns its workers, and starts them again itself.
        children = ["pgrep", "-P", str(self.installation.server.pid), "-f", "queue default"]
        os.kill(int(subprocess.check_output(children)), signal.SIGKILL)

    def _kill_server(self):
        url, server = next(iter(self.servers.items()))
        server.kill()
        server.communicate()
        self._serve(int(url.rpartition(":")[2]))
