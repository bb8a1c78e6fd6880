"""Alerts to 1,000 sockets on loopback, with the worker and then the server killed midway.

A delay runs from just before a simulated alarm is queued, through the worker, to one client.

python -m benchmarks.alerts                                # SQLite, one web process
python -m tests.services python -m benchmarks.alerts       # PostgreSQL and Redis, two
"""

import gc
import resource
import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.installation import Installation
from tests.socket_load import Trial

SOCKETS, ALERTS_PER_PHASE, PER_SECOND = 1000, 40, 4


def main() -> None:
    gc.disable()  # or one pause of this process would count against all of its clients
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with tempfile.TemporaryDirectory() as name, Installation(Path(name)) as installation:
        installation.env["CHAINAGE_JOB_LEASE_S"] = "6"  # which a job that is cut off waits out
        trial = Trial(installation, SOCKETS, ALERTS_PER_PHASE, PER_SECOND)
        trial.run()
    print("| delay, ms | alerts | median | 99th percentile | worst |\n|---|--:|--:|--:|--:|")
    for label, numbers in [*trial.phases.items(), ("all", range(trial.sent))]:
        delays_ms = 1000 * np.percentile(trial.delays_s(numbers), [50, 99, 100])
        print(f"| {label} | {len(numbers)} | {' | '.join(f'{ms:,.0f}' for ms in delays_ms)} |")
    print(f"\n{trial.sent * SOCKETS:,} deliveries; {trial.reconnections:,} reconnections")
    print(faults := trial.faults())
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
