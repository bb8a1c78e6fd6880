"""Importing a network and ten times as many records, beside geopandas and `bulk_create`.

    python -m benchmarks.imports [SEGMENTS...]

Each run is a new process with its own SQLite file. Starting Python is not timed, for either.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import django
import geopandas
import pandas as pd

from benchmarks import inputs

SIZES = (10_000, 100_000, 1_000_000)
FILES = {"network": "network.gpkg", "condition": "condition.csv"}


def ours(kind: str, path: Path) -> dict[str, float]:
    from assets.imports.options import Options
    from assets.services import import_file
    from core import jobs

    started = time.perf_counter()
    with jobs.run_here():
        import_file(kind, path, Options())
        stored = time.perf_counter() - started
    return {"stored": stored, "forecast": time.perf_counter() - started}


def peer(kind: str, path: Path) -> dict[str, float]:
    """The same rows in the same tables, with no checks and no comparison with what is there."""
    from django.db import transaction

    from assets.models import Inspection, Segment

    def create(model, objects) -> None:
        while some := list(islice(objects, 20_000)):
            model.objects.bulk_create(some)

    started = time.perf_counter()
    with transaction.atomic():
        if kind == "network":
            lines = geopandas.read_file(path, use_arrow=True)
            degrees = lines.geometry.to_crs(4326)
            names = {"id": "code", "name": "name", "class": "category", "width": "width_m"}
            rows = lines[list(names)].rename(columns=names)
            rows = rows.assign(id=lines.index + 1, length_m=lines.length, wkb=degrees.to_wkb())
            rows[["west", "south", "east", "north"]] = degrees.bounds
            segments = (dict(zip(rows, row, strict=True)) for row in rows.itertuples(False, None))
            create(Segment, (Segment(mode="road", source=1, **each) for each in segments))
            ids, days, measure, values = rows["id"], lines["inspected"], "pci", lines["pci"]
        else:
            rows = pd.read_csv(path, dtype={"segment": str}, parse_dates=["date"])
            ids = rows["segment"].map(dict(Segment.objects.values_list("code", "pk")))
            days, measure, values = rows["date"], "iri", rows["iri"]
        records = zip(ids, days.dt.date, values, strict=True)
        create(
            Inspection,
            (
                Inspection(segment_id=pk, date=day, measure=measure, value=v)
                for pk, day, v in records
            ),
        )
    return {"stored": time.perf_counter() - started}


def run_one(who: str, kind: str, path: str) -> None:
    django.setup()
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    result = {"ours": ours, "peer": peer}[who](kind, Path(path))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps(result | {"gb": peak / (1e9 if sys.platform == "darwin" else 1e6)}))


def main(sizes: list[int]) -> None:
    print("| file | rows | peer, s | ours, s | ratio | with forecasts, s | ratio | peak, GB |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            # In a process of its own, or the children would inherit its peak memory.
            subprocess.run(
                [sys.executable, "-m", __spec__.name, "write", folder, str(size)], check=True
            )
            for kind, name in FILES.items():
                theirs, own = (_measure(who, kind, Path(folder, name)) for who in ("peer", "ours"))
                rows, base = size * (1 if kind == "network" else 10), theirs["stored"]
                times = " | ".join(
                    f"{own[k]:.2f} | {base / own[k]:.1f}x" for k in ("stored", "forecast")
                )
                print(f"| {kind} | {rows:,} | {base:.2f} | {times} | {own['gb']:.1f} |", flush=True)


def _measure(who: str, kind: str, path: Path) -> dict[str, float]:
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", "DATABASE_URL": ""}
    env["CHAINAGE_HOME"] = str(path.parent / who)
    command = [sys.executable, "-m", __spec__.name, "run", who, kind, str(path)]
    return json.loads(subprocess.check_output(command, env=env))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["run", who, kind, path]:
            run_one(who, kind, path)
        case ["write", folder, size]:
            inputs.write_network(Path(folder, FILES["network"]), int(size))
            inputs.write_inspections(Path(folder, FILES["condition"]), int(size))
        case sizes:
            main([int(size) for size in sizes] or list(SIZES))
