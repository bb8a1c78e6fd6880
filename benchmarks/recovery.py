"""Kills workers, the web process and Redis at random points in an import, a survey and a plan.

python -m benchmarks.recovery [KILLS]
"""

import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests import services
from tests.installation import Installation
from tests.trials import JOBS, Trial, differences, write_inputs

KILLS = 50
SET_UPS = {True: "many machines", False: "one machine"}
VICTIMS = {True: ("worker", "web", "Redis"), False: ("worker", "web")}


@contextmanager
def started(inputs: Path, grown: bool) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory() as folder, Installation(Path(folder), grown=grown) as here:
        try:
            yield Trial(here, inputs, vision_workers=2)
        except BaseException:
            print(here.log.read_text()[-5000:], file=sys.stderr)
            raise


def main(wanted: int) -> None:
    """Each kill lands while a job is queued or running."""
    chance, tally, wrong = random.Random(0), Counter[tuple[bool, str, str]](), 0
    with tempfile.TemporaryDirectory() as folder, services.running():
        inputs, seconds, expected = write_inputs(Path(folder)), {}, {}
        for grown in SET_UPS:
            with started(inputs, grown) as trial:
                seconds[grown] = {job: trial.do(job) for job in JOBS}
                expected[grown] = trial.results()
        print("Undisturbed, the set-ups differ in:", differences(*expected.values()) or "nothing")
        for number in count(1):
            with started(inputs, grown := number % 3 > 0) as trial:
                for job in JOBS:
                    before, span = len(trial.kills), seconds[grown][job]
                    victims = [*VICTIMS[grown], "worker"]
                    chance.shuffle(victims)
                    victims = victims[: wanted - tally.total() - before]
                    took = trial.do(job, [(victim, chance.random() * span) for victim in victims])
                    if len(trial.kills) - before < len(victims) - 1:  # the machine is less busy now
                        seconds[grown][job] = 0.6 * min(span, took)
                differing = differences(trial.results(), expected[grown])
            tally.update((grown, *kill) for kill in trial.kills)
            wrong += bool(differing or trial.errors)
            outcome = f"differences: {differing or 'none'}; errors: {trial.errors or 'none'}"
            print(
                f"Run {number}, {SET_UPS[grown]}, {len(trial.kills)} kills; {outcome}", flush=True
            )
            if tally.total() >= wanted:
                break
    print("| set-up | killed | " + " | ".join(JOBS) + " |\n|---|---|--:|--:|--:|")
    for grown, victims in VICTIMS.items():
        for victim in victims:
            counts = " | ".join(str(tally[grown, job, victim]) for job in JOBS)
            print(f"| {SET_UPS[grown]} | {victim} | {counts} |")
    print(f"{tally.total()} kills in {number} runs, of which {wrong} differed or had an error.")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else KILLS)
