from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from assets.models import Segment
from core.commands import ChainageCommand, Result
from core.errors import InputError
from core.tables.writing import check_target, write_parts
from twin.dynamics.scenarios import Scenario
from twin.outlooks import SCENARIO_HELP, Question, forecast_tables


class Command(ChainageCommand):
    help = "Write every segment's degradation and state probabilities, if no work is done."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, required=True, help=".csv or .xlsx")
        when = parser.add_mutually_exclusive_group()
        when.add_argument("--years", type=int, default=10, help="today, and each year after")
        when.add_argument("--at", metavar="YYYY-MM-DD", help="one day, from the records up to it")
        parser.add_argument("--measure", default="", help="add what an inspection would read")
        parser.add_argument(
            "--details",
            action="store_true",
            help="add the years until degraded and failed, each driver's share, crack growth "
            "and loss of modulus",
        )
        what_if = parser.add_argument_group("what if")
        for name, meaning in SCENARIO_HELP.items():
            flag = f"--{name.replace('_', '-')}"
            what_if.add_argument(flag, type=float, default=0, metavar="N", help=meaning)

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        try:
            at = date.fromisoformat(options["at"]) if options["at"] else None
        except ValueError:
            raise InputError(f"'{options['at']}' is not a date such as 2030-06-30.") from None
        scenario = Scenario(**{name: options[name] for name in SCENARIO_HELP})
        measure = options["measure"].lower()
        asked = Question(options["years"], at, measure, options["details"], scenario)
        segments = Segment.objects.current()
        if not (total := segments.count()):
            raise InputError("There is no network yet. Import one first.")
        result: Result = {"segments": 0, "unknown": 0, "version": 0, "out": str(options["out"])}

        def counted() -> Iterator[pd.DataFrame]:
            self.report("Forecasting", 0, total)
            for table in forecast_tables(segments, asked):
                yield table
                versions = table["version"][:: len(asked.days)]
                result["segments"] += len(versions)
                result["unknown"] += int(versions.isna().sum())
                result["version"] = max(result["version"], int(versions.fillna(0).max()))
                self.report("Forecasting", result["segments"], total)

        write_parts(counted(), options["out"])
        return result

    def describe(self, result: Result) -> str:
        basis = "calibration {version}" if result["version"] else "priors that are not calibrated"
        return (
            "Wrote {segments:,} segments to {out}, from " + basis + "; "
            "{unknown:,} are of unknown condition."
        ).format(**result)
