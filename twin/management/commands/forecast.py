from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from django.utils import timezone

from assets.models import Segment
from core.commands import ChainageCommand, Result
from core.errors import InputError
from core.tables.writing import check_target, write_table
from twin.forecasting import yearly
from twin.selectors import forecast_table

MOST_YEARS = 100


class Command(ChainageCommand):
    help = "Write every segment's degradation and state probabilities, if no work is done."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, required=True, help=".csv or .xlsx")
        when = parser.add_mutually_exclusive_group()
        when.add_argument("--years", type=int, default=10, help="today, and each year after")
        when.add_argument("--at", metavar="YYYY-MM-DD", help="one day, from the records up to it")
        parser.add_argument("--measure", default="", help="add what an inspection would read")

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        today, segments = timezone.localdate(), Segment.objects.current()
        try:
            at = date.fromisoformat(options["at"]) if options["at"] else None
        except ValueError:
            raise InputError(f"'{options['at']}' is not a date such as 2030-06-30.") from None
        if not 0 <= options["years"] <= MOST_YEARS or (at and at.year > today.year + MOST_YEARS):
            raise InputError(f"A forecast runs for 0 to {MOST_YEARS} years.")
        if not segments.exists():
            raise InputError("There is no network yet. Import one first.")
        self.report("Forecasting", 0, 1)
        days = [at] if at else yearly(today, options["years"])
        table = forecast_table(segments, days, options["measure"].lower())
        write_table(table, options["out"])
        self.report("Forecasting", 1, 1)
        unknown = int(table["degradation"].isna().sum()) // len(days)
        return {"segments": len(table) // len(days), "unknown": unknown, "out": str(options["out"])}

    def describe(self, result: Result) -> str:
        return "Wrote {segments:,} segments to {out}; {unknown:,} are of unknown condition.".format(
            **result
        )
