from argparse import ArgumentParser
from pathlib import Path
from typing import Any, get_args

from assets.imports.options import Options
from core.commands import ChainageCommand, Result
from core.tables.values import DateOrder
from core.tables.writing import check_target, write_table
from twin import backtesting
from twin.models.calibrations import Backtest


class Command(ChainageCommand):
    help = "Hide inspections, fit the twin to the rest, and score its forecasts of them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--measure", default="", help="by default, the most inspected")
        parser.add_argument(
            "--pairs",
            type=Path,
            metavar="FILE",
            help="hide these, not each segment's latest: segment, date, and optionally from_date",
        )
        parser.add_argument(
            "--dates", choices=get_args(DateOrder), help="how to read 03/04/2020 in that file"
        )
        parser.add_argument(
            "--ahead", type=int, default=0, metavar="YEARS", help="forecast from so long before"
        )
        parser.add_argument("--out", type=Path, help="write each forecast: .csv or .xlsx")

    def run(self, options: dict[str, Any]) -> Result:
        if options["out"]:
            check_target(options["out"])
        listed, unread = None, []  # type: ignore[var-annotated]
        if options["pairs"]:
            given = Options(dates=options["dates"])
            listed, unread = backtesting.read_pairs(options["pairs"], given)
        measure, ahead = options["measure"].lower(), options["ahead"]
        result, table = backtesting.backtest(measure, self.report, ahead, listed)
        if options["out"]:
            write_table(table, options["out"])
        rejected = unread + result.pop("rejected")
        Backtest.objects.create(measure=result["measure"], ahead=ahead, result=result)
        return result | {"rejected": rejected}

    def describe(self, result: Result) -> str:
        lines = [
            f"{result['pairs']:,} hidden {result['measure']} inspections, "
            f"a median {result['median_years']:.1f} years ahead."
            + " The records are simulated." * result["simulated"]
            + " Too little history was left to fit, so these are the priors."
            * (not result["calibrated"]),
            f"{result['unit']:<14}{'MAE':>8}{'RMSE':>8}{'R²':>8}{'state':>8}{'F1':>8}",
        ]
        for name, own in {"twin": result, **result["baselines"]}.items():
            figures = (own[key] for key in ("mae", "rmse", "r2", "accuracy", "f1"))
            cells = "".join("       -" if each is None else f"{each:8.3f}" for each in figures)
            lines.append(f"{name.replace('_', ' '):<14}{cells}")
        return "\n".join([*lines, f"The 90% intervals held {result['coverage']:.1%} of them."])
