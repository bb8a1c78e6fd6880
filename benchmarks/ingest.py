"""Readings posted to a running server, beside a bare bulk insert into the same database.

python -m benchmarks.ingest [READINGS]
"""

import json
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import requests

from tests.installation import Installation, eventually
from tests.samples import geojson, town_features

GAUGES, TICK_MS, USUAL_BATCH = 10, 10, 10_000
BATCHES = {1000: 100, USUAL_BATCH: 100, 50_000: 20}
FIELDS = ("segment", "sensor", "time", "strain")
TABLES = """
CREATE TABLE bare (segment TEXT, sensor TEXT, time TEXT, strain REAL);
CREATE TABLE keyed (segment TEXT, sensor TEXT, time TEXT, strain REAL);
CREATE UNIQUE INDEX once ON keyed (segment, sensor, time);
"""


class Gauges:
    """Ten simulated strain gauges at 100 Hz, on four segments."""

    def __init__(self) -> None:
        self.now, self.chance = np.datetime64("2026-01-01", "ms"), np.random.default_rng(0)

    def batch(self, size: int) -> list[tuple]:
        ticks = self.now + TICK_MS * np.arange(size // GAUGES)
        self.now = ticks[-1] + TICK_MS
        strains = self.chance.normal(40, 5, (len(ticks), GAUGES)).round(2).tolist()
        times = np.datetime_as_string(ticks, timezone="UTC").tolist()
        return [
            (f"00{gauge % 4 + 1}", f"g{gauge}", moment, strain)
            for moment, own in zip(times, strains, strict=True)
            for gauge, strain in enumerate(own)
        ]


def main(total: int) -> None:
    with tempfile.TemporaryDirectory() as name, Installation(folder := Path(name)) as here:
        here.run("import_network", geojson(folder / "town.geojson", town_features()))
        session, token = requests.Session(), here.run("add_user", "d", "--role", "device")["token"]
        session.headers.update(
            {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        )
        here.serve()
        database, gauges = sqlite3.connect(folder / "home/chainage.sqlite3", timeout=60), Gauges()
        database.executescript(TABLES)

        def number(query: str) -> int:
            return database.execute(query).fetchone()[0] or 0

        def stored() -> int:
            """Once the workers have turned everything into daily features."""
            eventually(lambda: not number("SELECT count(*) FROM sensors_block WHERE pending"))
            return number("SELECT sum(readings) FROM sensors_day")

        def post(bodies: list[bytes]) -> None:
            for body in bodies:
                session.post(f"{here.url}/api/v1/readings/", body).raise_for_status()

        def insert(table: str, batches: list[list[tuple]]) -> float:
            started = time.perf_counter()
            for rows in batches:
                with database:
                    database.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?, ?)", rows)
            return time.perf_counter() - started

        def compare(size: int) -> None:
            batches, before = [gauges.batch(size) for _ in range(BATCHES[size])], stored()
            bodies = [
                json.dumps([dict(zip(FIELDS, row, strict=True)) for row in rows]).encode()
                for rows in batches
            ]
            count, started = size * len(batches), time.perf_counter()
            post(bodies)
            seconds = time.perf_counter() - started
            assert stored() == before + count
            bare, keyed = insert("bare", batches), insert("keyed", batches)
            rates = " | ".join(f"{round(count / each, -3):,.0f}" for each in (seconds, bare, keyed))
            ratios = f"{bare / seconds:.2f} | {keyed / seconds:.2f}"
            print(f"| {before:,} | {size:,} | {rates} | {ratios} |", flush=True)

        def fill(size: int) -> bytes:
            columns = map(list, zip(*gauges.batch(size), strict=True))
            return json.dumps(dict(zip(FIELDS, columns, strict=True))).encode()

        post([fill(GAUGES)])  # once this is summed up, the server and workers have started
        eventually(
            lambda: stored() and not number("SELECT count(*) FROM core_job WHERE state != 'done'")
        )
        print("| stored | batch | HTTP, a second | bare | with a key | to bare | to keyed |")
        print("|--:|--:|--:|--:|--:|--:|--:|")
        for size in (USUAL_BATCH, *BATCHES.keys() - {USUAL_BATCH}):
            compare(size)
        for _ in range(-((stored() - total) // 100_000)):
            post([fill(100_000)])
        compare(USUAL_BATCH)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000_000)
