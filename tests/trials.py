"""An import, a survey and a plan through the API, while parts of the installation are killed."""

import io
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pandas as pd
import requests

from tests import services
from tests.footage import fixes, gpx, write_video
from tests.installation import eventually
from tests.samples import days_ago, drive, feature, geojson, town_features

LEASE_S, PATIENCE_S = 5, 600
JOBS = ("import", "survey", "plan")
STREETS = 1500
EXPORTS = ("segments", "condition", "frames", "defects", "coverage")


def write_inputs(folder):
    chance = np.random.default_rng(0)
    streets = [
        feature(
            (120 * (n % 30), 500 + 60 * (n // 30)),
            (120 * (n % 30) + 110, 500 + 60 * (n // 30)),
            id=f"S{n}",
            pci=int(chance.integers(15, 100)),
            inspected=days_ago(400),
        )
        for n in range(STREETS)
    ]
    geojson(folder / "town.geojson", [*town_features(), *streets])
    card, easts_m = drive(folder / "card", range(5, 395, 6), ["pothole"]), np.arange(410, 590, 10)
    write_video(card / "a.mp4", easts_m)
    (card / "a.gpx").write_text(gpx(fixes(easts_m)))
    shutil.make_archive(folder / "card", "zip", card)
    return folder


class Trial:
    """Someone who sends a request again when the server is away, and retries a failed job."""

    def __init__(self, here, inputs, vision_workers=1):
        self.here, self.inputs, self.errors, self.kills = here, inputs, [], []
        here.env["CHAINAGE_JOB_LEASE_S"] = str(LEASE_S)
        self.queues = ["default", *["vision"] * vision_workers]
        self.token = here.serve(queues=self.queues)["sign_ins"][0]["token"]
        for worker in here.workers:
            worker.stdout.readline()

    def do(self, job, kills=()):
        """`kills` are victims, each with its seconds from the start. Gives the seconds in all."""
        over, started = threading.Event(), time.monotonic()

        def kill_at(victim, *points_s):
            for earlier_s, at_s in pairwise([0, *points_s]):
                over.wait(at_s - earlier_s)
                while not over.is_set() and not self.busy():  # every kill lands on a job
                    over.wait(0.1)
                if not over.is_set():
                    self.kill(victim, job)

        with ThreadPoolExecutor(3) as pool:
            killers = [
                pool.submit(kill_at, victim, *sorted(at for own, at in kills if own == victim))
                for victim in dict(kills)
            ]
            try:
                {"import": self.import_network, "survey": self.survey, "plan": self.plan}[job]()
                eventually(lambda: time.sleep(0.2) or not self.busy(), PATIENCE_S)
            finally:
                over.set()
        for killer in killers:
            killer.result()
        return time.monotonic() - started

    def busy(self):
        """Asked of the database, since the web process may be dead."""
        query = "SELECT 1 FROM core_job WHERE state IN ('queued', 'running')"
        if self.here.grown:
            return services.sql(query, self.here.database)
        with closing(sqlite3.connect(self.here.home / "chainage.sqlite3", timeout=60)) as database:
            return database.execute(query).fetchall()

    def kill(self, victim, job):
        """With SIGKILL. It is then started again, as a service manager would."""
        here, queue = self.here, "vision" if job == "survey" else "default"
        if victim == "Redis":
            here.redis.close()
            time.sleep(1)
            here.redis.start()
        elif victim == "web":
            here.server.kill()
            here.server.communicate()
            here.serve(port=urlsplit(here.url).port, queues=())
        elif here.grown:
            own = [each for each in here.workers if queue in each.args and each.poll() is None]
            random.Random(len(self.kills)).choice(own).kill()
            here.add_worker(queue).stdout.readline()
        else:

            def killed():
                find = ["pgrep", "-P", str(here.server.pid), "-f", f"queue {queue}"]
                with suppress(subprocess.CalledProcessError, ProcessLookupError):
                    os.kill(int(subprocess.check_output(find)), signal.SIGKILL)
                    return self.busy() or "too late"

            if eventually(killed) == "too late":  # it was not there, until its job was over
                return
            time.sleep(LEASE_S)
        self.kills.append((job, victim))

    def import_network(self):
        files = {"file": ("town.geojson", (self.inputs / "town.geojson").read_bytes())}
        path = self.create("imports", data={"kind": "network"}, files=files)
        while not (record := self.finished(path))["summary"]:
            self.ask("POST", f"{path}check/", json={})
        while record["state"] == "draft":
            self.ask("POST", f"{path}apply/")
            record = self.finished(path)

    def upload_survey(self):
        path = self.create("surveys", json={"name": "Monday"})
        files = {"photos": ("card.zip", (self.inputs / "card.zip").read_bytes())}
        eventually(lambda: self.ask("POST", f"{path}photos/", files=files), PATIENCE_S)
        return path

    def survey(self):
        path = self.upload_survey()
        while ((self.get(path).json()["job"] or {}).get("state")) != "done":
            self.ask("POST", f"{path}submit/")
            self.finished(path)

    def plan(self):
        self.plan_path = self.create("plans", json={"years": 5, "budget": 1_500_000})
        assert self.finished(self.plan_path)["outcome"], self.errors

    def results(self):
        """Defects' numbers come from a sequence, which a rolled-back batch leaves gaps in."""
        paths = {name: f"exports/{name}.csv" for name in EXPORTS}
        paths["plan"] = f"{self.plan_path}schedule.csv/"
        return {
            name: pd.read_csv(io.BytesIO(self.get(path).content), dtype=str).drop(
                columns="defect", errors="ignore"
            )
            for name, path in paths.items()
        }

    def create(self, what, **request):
        """If the answer was lost, the list says whether it was made."""

        def made():
            listed = self.get(f"{what}/").json()["results"]
            if not listed:
                self.ask("POST", f"{what}/", **request)
            return listed

        return f"{what}/{eventually(made, PATIENCE_S)[0]['id']}/"

    def finished(self, path):
        def stopped():
            record = self.get(path).json()
            return (record["job"] or {}).get("state") not in ("queued", "running") and record

        if ((record := eventually(stopped, PATIENCE_S))["job"] or {}).get("error"):
            self.errors.append(record["job"]["error"])
            assert len(self.errors) < 10, self.errors
        return record

    def get(self, path):
        time.sleep(0.3)
        return eventually(lambda: self.ask("GET", path), PATIENCE_S)

    def ask(self, method, path, **request):
        """None if the server is away, or has no room. Any other refusal is a fault."""
        headers = {"Authorization": f"Bearer {self.token}"}
        try:
            answer = requests.request(
                method,
                f"{self.here.url}/api/v1/{path}",
                headers=headers,
                timeout=PATIENCE_S,
                **request,
            )
        except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            return None
        if answer.status_code == requests.codes.insufficient_storage:
            self.errors.append(answer.json()["detail"])
            time.sleep(1)
            return None
        assert answer.ok, f"{method} {path}: {answer.status_code} {answer.text[:300]}"
        return answer


def differences(results, expected):
    assert all(len(table) for table in expected.values())
    return [name for name, table in expected.items() if not table.equals(results[name])]


@contextmanager
def small_disk(folder, megabytes=128):
    """Gives a function that fills it, or None where we may not mount one."""
    folder.mkdir(exist_ok=True)
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=700", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        yield None
        return

    def fill(leaving=0):
        (ballast := Path(folder, "ballast")).write_bytes(
            bytes(max(0, shutil.disk_usage(folder).free - leaving))
        )
        return ballast

    try:
        yield fill
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
