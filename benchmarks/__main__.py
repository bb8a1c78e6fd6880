"""Runs every benchmark in turn. Those that need real data are left out without it.

python -m benchmarks [DATA]
"""

import subprocess
import sys
from pathlib import Path

HISTORIES = "networks-and-histories/histories"
SIMULATED = (
    *("main_job", "lists", "imports", "map", "surveys", "uploads", "ingest", "edge", "analysis"),
    *("twin_speed", "alerts", "backups", "machines", "recovery"),
)
REAL = {
    "detection": "road-damage",
    "matching": "geotagged/map-matching",
    "geometry": f"{HISTORIES}/rail_ras2015",
    "twin_accuracy": HISTORIES,
}


def main(data: Path | None) -> int:
    runs: dict[str, list[str]] = {name: [] for name in (*SIMULATED, "planner")}
    if data:
        runs["planner"] = ["--networks", str(data / "networks-and-histories/networks")]
        runs |= {name: [str(data / folder)] for name, folder in REAL.items()}
    failed = []
    for name, arguments in runs.items():
        print(f"\n## {name}\n", flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments]):
            failed.append(name)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return len(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else None))
