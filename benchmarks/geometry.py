"""Importing and grading track geometry: a real history, then simulated recording-car runs.

python -m benchmarks.geometry [the folder rail_ras2015]
"""

import io
import os
import sys
import tempfile
import time
from pathlib import Path

import django
import numpy as np
import pandas as pd

MEASURES = {"XLEVEL": "cross_level", "SURFACE": "level", "DIP": "dip"}
PIECE_MI, PIECE_M = 0.125, 200


def load(folder: Path, rows: pd.DataFrame, *command: str) -> float:
    from django.core.management import call_command

    rows.to_csv(path := folder / "rows.csv", index=False)
    started = time.perf_counter()
    call_command(*command, str(path), "--json", stdout=io.StringIO(), stderr=io.StringIO())
    return time.perf_counter() - started


def report(label: str, routes: list[str], import_s: float) -> None:
    from assets.models import Inspection, Segment
    from crews.models import Alert
    from mining.geometry import selectors, services

    track, started = Segment.objects.filter(route__in=routes), time.perf_counter()
    services.refresh_faults(list(track.values_list("pk", flat=True)))
    grading_s = time.perf_counter() - started
    readings = Inspection.objects.filter(segment__in=track).count()
    faults = len(selectors.standing_faults(track))
    alerts = Alert.objects.filter(alarm_segment__in=track, withdrawn=False).count()
    print(
        f"| {label} | {readings:,} | {faults:,} | {alerts:,} | {import_s:.1f} | {grading_s:.1f} |"
    )


def real_history(folder: Path, data: Path) -> None:
    from mining.geometry import grading, limits

    names = {"LINE_SEG_NBR": "route", "TRACK_SDTK_NBR": "track", "TEST_DT": "date"}
    names |= {"MILEPOST": "from", "MILEPOST_START": "from", "MILEPOST_END": "to"}
    found, runs = (
        pd.read_csv(data / f"{name}.csv.gz").rename(columns=names)
        for name in ("training", "Inspection")
    )
    start = (found["from"] // PIECE_MI * PIECE_MI).rename("from (mi)")
    pieces = found.groupby(["route", "track", start])["TEST_FSPD"].max()
    pieces = pieces.reset_index(name="speed (mph)")
    pieces["to (mi)"], pieces["length (mi)"] = pieces["from (mi)"] + PIECE_MI, PIECE_MI
    load(folder, pieces, "import_network", "--mode=rail", "--prefix=real")

    routes, inches = list(map(str, found["route"].unique())), found["DEF_AMPLTD"]
    values = {f"{own} (in)": inches.where(found["DFCT_TYPE"] == k) for k, own in MEASURES.items()}
    rows = found[["route", "track", "from", "date"]].assign(**values)
    report("real exceedances", routes, load(folder, rows, "import_table", "condition"))
    rows = runs[["route", "track", "from", "to", "date"]].assign(level=0, cross_level=0, dip=0)
    report("and the stretches run", routes, load(folder, rows, "import_table", "condition"))

    readings = {"measure": found["DFCT_TYPE"].map(MEASURES), "value": inches * 25.4}
    readings["speed_kmh"] = found["TEST_FSPD"] * 1.609344
    graded = grading.grade(pd.DataFrame(readings), limits.STARTING)
    print(pd.crosstab(found["DEF_PRTY"], graded["grade"]), file=sys.stderr)


def simulated_run(folder: Path, km: int) -> None:
    """Four measures, a reading a metre."""
    route, starts = f"S{km}", np.arange(0, km * 1000, PIECE_M)
    pieces = pd.DataFrame({"id": [f"{route}-{at}" for at in starts], "route": route})
    ends = {"from (m)": starts, "to (m)": starts + PIECE_M}
    load(folder, pieces.assign(**ends, length=PIECE_M, speed=120), "import_network", "--mode=rail")
    values = np.random.default_rng(km).normal(0, 3.2, (km * 1000, 4)).round(1)
    rows = pd.DataFrame(values, columns=["level", "alignment", "twist", "cross_level"])
    rows = rows.assign(route=route, date=pd.Timestamp.now().date(), **{"from (m)": rows.index})
    report(f"simulated, {km} km", [route], load(folder, rows, "import_table", "condition"))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(CHAINAGE_HOME=name, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        print("| input | readings | faults | alerts | whole import, s | grading, s |")
        print("|---|--:|--:|--:|--:|--:|")
        if sys.argv[1:]:
            real_history(Path(name), Path(sys.argv[1]))
        for km in (25, 250):
            simulated_run(Path(name), km)


if __name__ == "__main__":
    main()
