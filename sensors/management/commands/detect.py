import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd

from assets.management.importing import add_options, options_given
from core import archives
from core.commands import Result
from core.errors import InputError, Rejection
from core.tables.writing import check_target, write_table
from detection.management.commands import detect
from sensors import recordings
from sensors.management.motion import MOTION, add_rate, offer_motion
from sensors.motion.events import find_events
from sensors.motion.signals import RATE_HZ

COLUMNS = ["file", "start", "end", "class", "score", "peak"]
LAYOUT = ("columns", "units", "dates", "encoding")


class Command(detect.Command):
    help = "Write the boxes in photos or video, or the jolts in tables. Nothing is stored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        offer_motion(parser, "mode")
        group = parser.add_argument_group("with --mode motion, where the path holds tables")
        add_rate(group)
        add_options(group, LAYOUT)

    def run(self, options: dict[str, Any]) -> Result:
        if options["mode"] != MOTION:
            return super().run(options)
        check_target(options["out"])
        if not 0 <= (options["min_score"] or 0) <= 1:
            raise InputError("The least score must be from 0 to 1.")
        layout, rows, untimed = options_given(options, LAYOUT), [], 0
        failures: dict[str, InputError] = {}
        with _tables(options["path"]) as tables:
            (judge, card), started = recordings.model(), time.perf_counter()
            for done, (name, path) in enumerate(tables.items(), 1):
                self.report("Detecting", done, len(tables))
                try:
                    recording, timed = recordings.read_recording(
                        path, layout, options["rate"] or RATE_HZ
                    )
                except InputError as error:
                    failures[name] = error
                    continue
                begins, untimed = recording.seconds[0], untimed + (not timed)
                rows += [
                    (name, round(start - begins, 3), round(end - begins, 3), *rest)
                    for start, end, _, *rest in find_events(
                        recording, judge, card, options["min_score"]
                    )
                ]
        if len(failures) == len(tables):
            name, first = next(iter(failures.items()))
            raise InputError(f"No table can be read. {name}: {first}", option=first.option)
        write_table(pd.DataFrame(rows, columns=COLUMNS), options["out"])
        return {
            "files": len(tables) - len(failures),
            "events": len(rows),
            "assumed_rate": RATE_HZ if untimed and not options["rate"] else None,
            "seconds": round(time.perf_counter() - started, 2),
            "rejected": [Rejection(item=name, reason=str(e)) for name, e in failures.items()],
        }

    def describe(self, result: Result) -> str:
        if "events" not in result:
            return super().describe(result)
        told = "{events:,} events in {files:,} files, in {seconds} s."
        assumed = " Files with no time were taken as {assumed_rate} Hz; --rate changes that."
        return (told + assumed * bool(result["assumed_rate"])).format(**result)


@contextmanager
def _tables(path: Path) -> Iterator[dict[str, Path]]:
    """By name: those of a folder or zip, or the one file."""
    path.stat()
    with tempfile.TemporaryDirectory() as scratch:
        folder = path
        if path.is_file() and path.suffix.lower() == ".zip":
            archives.unpack(path, folder := Path(scratch))
        if folder.is_file():
            yield {path.name: path}
        elif found := recordings.tables_in(folder):
            yield {str(each.relative_to(folder)): each for each in found}
        else:
            raise InputError(f"There are no tables in {path}.")
