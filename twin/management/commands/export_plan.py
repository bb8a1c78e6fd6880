from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from core.commands import ChainageCommand, Result
from twin.plans.exports import FORMATS, export_plan
from twin.plans.selectors import plan_numbered


class Command(ChainageCommand):
    help = "Write a plan that has been made."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("plan", type=int)
        parser.add_argument("--out", type=Path, required=True, help=", ".join(FORMATS))

    def run(self, options: dict[str, Any]) -> Result:
        export_plan(plan_numbered(options["plan"]), options["out"])
        return {"plan": options["plan"], "out": str(options["out"])}

    def describe(self, result: Result) -> str:
        return "Wrote plan {plan} to {out}.".format(**result)
