"""The twin's speed on simulated networks, beside `odeint` and PyMC's default sampler.

python -m benchmarks.twin_speed [solving|sampling|calibrating|updating]...
"""

import os
import resource
import statistics
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

import django
import numpy as np
import pandas as pd
from scipy.integrate import odeint

from benchmarks.main_job import seconds
from tests.installation import Installation
from tests.twin import simulated

MILLION, PEER_SAMPLE, YEARS = 1_000_000, 10_000, 30


def solving() -> None:
    """Ours also works out the interval and the three chances; the peer gives only D."""
    from twin.dynamics.belief import Belief
    from twin.forecasting import each_day, yearly
    from twin.history import year_of

    chance, days = np.random.default_rng(0), yearly(date(2030, 1, 1), YEARS)
    level, drive = chance.beta(2, 6, MILLION), chance.lognormal(-5, 0.4, MILLION)
    belief = Belief(level, drive, 0.05**2, 0.0, 0.004**2, chance.uniform(-0.01, 0.05, MILLION), 1.0)
    states = pd.DataFrame(vars(belief)).assign(segment_id=range(MILLION), year=year_of(days[0]))
    started = time.perf_counter()
    ours = np.array([part["degradation"].to_numpy() for part in each_day(states, days)])
    ours_s, started = time.perf_counter() - started, time.perf_counter()

    def slope(level: float, year: float, drive: float, feedback: float) -> float:
        return drive + feedback * level

    years = [year_of(day) for day in days]
    some = zip(level[:PEER_SAMPLE], drive, belief.feedback, strict=False)
    peer = np.hstack([odeint(slope, start, years, (*rest,)) for start, *rest in some]).clip(0, 1)
    peer_s = (time.perf_counter() - started) * MILLION / PEER_SAMPLE
    print(
        f"A million segments over {YEARS} years: {ours_s:.1f} s, against {peer_s:.0f} s for odeint "
        f"(scaled from {PEER_SAMPLE:,}): {peer_s / ours_s:.0f}x. Greatest difference "
        f"{abs(peer - ours[:, :PEER_SAMPLE]).max():.0e}; "
        f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.1f} GB."
    )


def sampling() -> None:
    """Both build and compile the model, with their caches on disk already warm."""
    import pymc

    from twin.dynamics import sampling as ours
    from twin.dynamics.learning import learn
    from twin.dynamics.parameters import Parameters

    learnt = learn(Parameters.prior("road", 0.05), simulated.series(2500))
    data = ours.data_of(learnt)

    def peer(draws: int, **options: int) -> ours.Posterior:
        options |= {"chains": ours.CHAINS, "random_seed": 0, "progressbar": False}
        model = ours.model_of(data)
        trace = pymc.sample(draws, model=model, compute_convergence_checks=False, **options)
        return ours.posterior_of(trace, data)

    peer(5, tune=5), ours.sample(learnt), ours._compiled.cache_clear()
    runs = {"ours": lambda: ours.sample(learnt), "PyMC": lambda: peer(ours.DRAWS // ours.CHAINS)}
    for name, run in runs.items():
        started, posterior = time.perf_counter(), run()
        print(
            f"{len(posterior.draws):,} draws, {name}: {time.perf_counter() - started:.1f} s; R-hat "
            f"{posterior.rhat.max():.3f}; means {posterior.draws.mean(axis=0)[:4].round(4)}"
        )


def calibrating() -> None:
    for count in (2_000, 20_000):
        with tempfile.TemporaryDirectory() as home, Installation(Path(home)) as here:
            network, readings = simulated.roughness(count, years=10)
            network.to_csv(here.folder / "network.csv", index=False)
            readings.to_csv(here.folder / "readings.csv", index=False)
            here.run("import_network", "network.csv", "--id", "id")
            here.run("import_table", "condition", "readings.csv")
            for command in (["calibrate"], ["backtest"], ["forecast", "--out", "forecast.csv"]):
                taken = seconds(here.run, *command)
                print(f"`chainage {command[0]}`, {len(readings):,} inspections: {taken:.1f} s")


def updating() -> None:
    """The job that follows new records, with a calibration in use."""
    from django.core.management import call_command
    from django.db import connection, transaction

    from assets.models import Inspection, Segment
    from core import jobs
    from twin.models.states import State
    from twin.tasks import refresh_states

    with tempfile.TemporaryDirectory() as folder:
        network, readings = simulated.roughness(count := 10_000, years=3)
        network.to_csv(f"{folder}/network.csv", index=False)
        readings.to_csv(f"{folder}/readings.csv", index=False)
        call_command("import_network", f"{folder}/network.csv", "--id", "id")
        call_command("import_table", "condition", f"{folder}/readings.csv")
        call_command("calibrate")

    def copy_network(times: int) -> None:
        moved = f"+ {count} * n"
        for model, key in ((Segment, "id"), (Inspection, "segment_id"), (State, "segment_id")):
            columns = [f.column for f in model._meta.fields if f.column != "id" or key == "id"]
            changed = {key: f"{key} {moved}", "code": "code || '-' || n"}
            connection.cursor().execute(
                f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) WITH RECURSIVE "
                f"copies(n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < {times}) "
                f"SELECT {', '.join(changed.get(name, name) for name in columns)} "
                f"FROM copies CROSS JOIN {model._meta.db_table}"
            )

    def update(size: int) -> None:
        ids = np.random.default_rng().choice(size, 100, replace=False) + 1
        with jobs.run_here():
            jobs.enqueue(refresh_states, segment_ids=ids.tolist())

    for size in (count, MILLION):
        if size > count:
            transaction.atomic(copy_network)(size // count - 1)
        taken = statistics.median(seconds(update, size) for _ in range(9))
        print(f"Updating 100 of {State.objects.count():,} segments: {1000 * taken:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"CHAINAGE_HOME": home, "DJANGO_SETTINGS_MODULE": "config.settings"}
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        for part in (solving, sampling, calibrating, updating):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()


if __name__ == "__main__":
    main()
