from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from core import jobs
from core.commands import ChainageCommand, Result
from core.tables.values import read_amount
from core.tables.writing import check_target, write_table
from twin.plans.selectors import plan_table
from twin.plans.services import start_plan


class Command(ChainageCommand):
    help = "Make a ranked schedule of work within each year's budget."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--years", type=int, required=True)
        parser.add_argument("--budget", required=True, metavar="AMOUNT", help="for each year")
        parser.add_argument("--out", type=Path, required=True, help=".csv or .xlsx")
        parser.add_argument("--name", default="")

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        with jobs.run_here(self.report):
            plan = start_plan(options["years"], read_amount(options["budget"]), options["name"])
        plan.refresh_from_db()
        assert plan.outcome
        table = plan_table(plan.lines.all())
        write_table(table, options["out"])
        return {"plan": plan.pk, "works": len(table), "out": str(options["out"]), **plan.outcome}

    def describe(self, result: Result) -> str:
        lines = [
            "Wrote {works:,} works to {out}, within {gap:.2%} of the best saving.".format(**result),
            "Spend by year: " + "; ".join(f"{amount:,.0f}" for amount in result["spend"]) + ".",
        ]
        if result["stale"]:
            lines.append(f"{result['stale']:,} segments were last seen over five years ago.")
        if result["unknown"]:
            lines.append(
                f"{result['unknown']:,} segments of unknown condition need a survey first."
            )
        return "\n".join(lines)
