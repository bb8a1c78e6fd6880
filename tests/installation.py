"""The product as its user runs it: real processes, with a data folder of their own."""

import json
import os
import shutil
import subprocess
import sys
import time
import uuid

import requests

from tests import services

COMMAND = [sys.executable, "-m", "config"]


def eventually(check, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Installation:
    """Beside `tests.services` it has a database, a Redis and part of a bucket to itself."""

    def __init__(self, folder, *, copy_of=None, grown=None):
        self.folder, self.server, self.log = folder, None, folder / "server.log"
        self.home, self.workers = folder / "home", []
        self.grown = services.available() if grown is None else grown
        self.env = services.without_settings(os.environ)
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        self.env |= {"CHAINAGE_HOME": str(self.home), "CHAINAGE_BASEMAP": ""}
        if self.grown:
            self.database, self.redis = f"installation_{uuid.uuid4().hex}", services.Redis(folder)
            self.env |= services.settings_for(self.database, self.redis.url)
            template = copy_of.database if copy_of else "template1"
            services.sql(f"CREATE DATABASE {self.database} TEMPLATE {template}")
        elif copy_of:
            self.home.mkdir(mode=0o700)
            shutil.copy(copy_of.home / "chainage.sqlite3", self.home)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
        if self.grown:
            self.redis.close()
            services.sql(f"DROP DATABASE {self.database} WITH (FORCE)")

    def another_machine(self):
        """Its environment: an empty data folder, and a copy of the keys."""
        home = self.folder / f"machine-{uuid.uuid4().hex[:8]}"
        shutil.copytree(self.home / "keys", home / "keys")
        return self.env | {"CHAINAGE_HOME": str(home)}

    def add_worker(self, queue, *, core=None):
        """On a machine of its own, if there are many."""
        pinned = [] if core is None else ["taskset", "--cpu-list", str(core)]
        command = [*pinned, *COMMAND, "worker", "--queue", queue, "--until-input-ends"]
        env = self.another_machine() if self.grown else self.env
        with self.log.open("a") as log:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
            self.workers.append(subprocess.Popen(command, env=env, cwd=self.folder, **pipes))
        return self.workers[-1]

    def attempt(self, *arguments):
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, input=""
        )

    def run(self, *arguments):
        done = self.attempt(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def serve(self, command="serve", port=0, *, queues=("default", "vision")):
        """`queues` get a worker each, where `serve` starts none itself."""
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
        for queue in queues if self.grown else ():
            self.add_worker(queue)
        self.url = started["url"].rstrip("/")
        eventually(lambda: requests.get(f"{self.url}/healthz", timeout=600).ok)
        return started

    def stop(self):
        for process in filter(None, [self.server, *self.workers]):
            process.kill()
            process.communicate()
        self.server, self.workers = None, []

    def api(self, token, method, path, **request):
        headers = {"Authorization": f"Bearer {token}"}
        response = requests.request(method, f"{self.url}/api/v1/{path}", headers=headers, **request)
        assert response.ok, response.text
        return response.json()
