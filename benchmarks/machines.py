"""On PostgreSQL, Redis and S3: one vision worker against two, and what a network costs.

python -m benchmarks.machines [workers] [network]
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import psycopg

from benchmarks import inputs
from benchmarks.surveys import SEGMENT_M, SPACING_M, measured, scenes, write_photos
from tests import services
from tests.installation import COMMAND, Installation
from tests.samples import feature, geojson

FRAMES, WARM_UP, DETECTED, ROUNDS = 2000, 200, 600, 3
STATE, UNDER_WAY = "SELECT state FROM core_job WHERE id = %s", ("queued", "running")
SEGMENTS = 100_000
CORES = sorted(os.sched_getaffinity(0))[:2]


def database_bytes(here: Installation) -> int:
    return services.sql(f"SELECT pg_database_size('{here.database}')")[0][0]


def peak_gb(process: subprocess.Popen[bytes]) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 2**20


def survey_seconds(here: Installation, token: str, photos: Sequence[Path]) -> float:
    """From submitting it until its job is done. Uploading comes before."""
    path = f"surveys/{here.api(token, 'POST', 'surveys/', json={'name': 'Day'})['id']}/"
    for start in range(0, len(photos), 50):
        some = [("photos", (each.name, each.read_bytes())) for each in photos[start : start + 50]]
        here.api(token, "POST", f"{path}photos/", files=some)
    os.sync()
    started, job = time.perf_counter(), here.api(token, "POST", f"{path}submit/")["job"]
    # Asking the API this often would take time from the workers' cores.
    with psycopg.connect(here.env["DATABASE_URL"], autocommit=True) as database:
        while (state := database.execute(STATE, [job["id"]]).fetchone()[0]) in UNDER_WAY:
            time.sleep(0.05)
    seconds = time.perf_counter() - started
    assert state == "done", state
    assert not here.api(token, "GET", f"{path}unused/")["results"]
    return seconds


def detect_rate(here: Installation, cores: Sequence[int]) -> float:
    """Of separate processes that share nothing, which is the most that workers could gain."""
    started = [
        subprocess.Popen(
            ["taskset", "-c", str(core), *COMMAND, "detect", "few", f"--out={core}.csv", "--json"],
            env=here.env,
            cwd=here.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        for core in cores
    ]
    results = [json.loads(each.communicate()[0]) for each in started]
    return sum(each["images"] / each["seconds"] for each in results)


def workers(here: Installation) -> None:
    count = WARM_UP + 2 * ROUNDS * FRAMES
    starts = range(0, count * SPACING_M + SEGMENT_M, SEGMENT_M)
    lines = [feature((0, north_m), (0, north_m + SEGMENT_M)) for north_m in starts]
    here.run("import_network", geojson(here.folder / "road.geojson", lines))
    (card := here.folder / "card").mkdir()
    write_photos(card, count, scenes())
    photos = [card / f"{at}.jpg" for at in range(count)]

    token = here.serve(queues=["default"])["sign_ins"][0]["token"]
    first, second = (here.add_worker("vision", core=core) for core in CORES)
    for worker in here.workers:
        worker.stdout.readline()
    survey_seconds(here, token, photos[:WARM_UP])
    before = database_bytes(here)
    days = (photos[start : start + FRAMES] for start in range(WARM_UP, count, FRAMES))
    rounds = []
    for _ in range(ROUNDS):  # by turns, since a machine's speed drifts
        two = survey_seconds(here, token, next(days))
        second.send_signal(signal.SIGSTOP)
        rounds.append((survey_seconds(here, token, next(days)), two))
        second.send_signal(signal.SIGCONT)
    print(f"Database: {(database_bytes(here) - before) / (count - WARM_UP):,.0f} bytes a frame.")
    print(f"Photos: {sum(each.stat().st_size for each in photos) / count:,.0f} bytes each.")
    print(f"Peak GB: vision worker {peak_gb(first):.2f}, web process {peak_gb(here.server):.2f}.")
    print("| frames a second | one core | two cores | gain |\n|---|--:|--:|--:|")
    for one, two in rounds:
        print(f"| workers | {FRAMES / one:.1f} | {FRAMES / two:.1f} | {one / two:.2f}x |")
    here.stop()

    (few := here.folder / "few").mkdir()
    for photo in photos[:DETECTED]:
        shutil.copy(photo, few)
    alone, together = detect_rate(here, CORES[:1]), detect_rate(here, CORES)
    print(f"| `detect` | {alone:.1f} | {together:.1f} | {together / alone:.2f}x |", flush=True)


def network(here: Installation) -> None:
    inputs.write_network(here.folder / "network.gpkg", SEGMENTS)
    here.run("add_user", "admin", "--role", "admin")
    print(f"| {SEGMENTS:,} segments | seconds | peak, GB | database, MB |\n|---|--:|--:|--:|")
    for command in (
        "import_network network.gpkg",
        "forecast --years 10 --out forecast.csv",
        f"plan --years 5 --budget {2000 * SEGMENTS} --out plan.csv",
    ):
        before = database_bytes(here)
        seconds, peak, printed = measured(here, *command.split())
        assert printed, command
        grown = (database_bytes(here) - before) / 1e6
        print(f"| `{command.split()[0]}` | {seconds:.1f} | {peak:.2f} | {grown:.0f} |", flush=True)


if __name__ == "__main__":
    with services.running(durable=True):
        for part in sys.argv[1:] or ["workers", "network"]:
            with tempfile.TemporaryDirectory() as name, Installation(Path(name)) as installation:
                {"workers": workers, "network": network}[part](installation)
