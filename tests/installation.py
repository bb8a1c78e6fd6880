"""The product as its user runs it: real processes, with a data folder of their own."""

import json
import os
import subprocess
import sys
import time

import requests

COMMAND = [sys.executable, "-m", "config"]


def eventually(check, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Installation:
    def __init__(self, folder):
        self.folder, self.server, self.log = folder, None, folder / "server.log"
        left_out = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL")
        self.env = {name: value for name, value in os.environ.items() if name not in left_out}
        self.env |= {"CHAINAGE_HOME": str(folder / "home"), "CHAINAGE_BASEMAP": ""}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def attempt(self, *arguments):
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, input=""
        )

    def run(self, *arguments):
        done = self.attempt(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def serve(self, command="serve", port=0):
        with self.log.open("a") as log:
            self.server = subprocess.Popen(
                [*COMMAND, command, "--port", str(port), "--json"],
                env=self.env,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        line = self.server.stdout.readline()
        assert line, self.log.read_text()
        started = json.loads(line)
        self.url = started["url"].rstrip("/")
        assert requests.get(f"{self.url}/healthz", timeout=60).ok
        return started

    def stop(self):
        if self.server:
            self.server.kill()
            self.server.communicate()
            self.server = None

    def api(self, token, method, path, **request):
        headers = {"Authorization": f"Bearer {token}"}
        response = requests.request(method, f"{self.url}/api/v1/{path}", headers=headers, **request)
        assert response.ok, response.text
        return response.json()
