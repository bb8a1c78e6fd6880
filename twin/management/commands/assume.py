from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.db import transaction

from core import jobs
from core.commands import ChainageCommand, Result
from twin.plans import assumptions, typed
from twin.plans.assumptions import Assumptions

WORDS = ("mode", "classes", "surfaces", "offered")


class Command(ChainageCommand):
    help = "Show or change the treatments and economics that new plans are made with."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "values",
            nargs="*",
            metavar="NAME=VALUE",
            help="such as inflation=3%% or overlay.unit_cost=15",
        )
        parser.add_argument(
            "--reset",
            action="append",
            default=[],
            metavar="TREATMENT",
            help="restore it, or remove one of yours",
        )

    def run(self, options: dict[str, Any]) -> Result:
        changes: dict[str, dict[str, Any]] = {}
        for text in options["values"]:
            name, value = (
                (text[:-1], "") if text.endswith("=") else typed.halves(text, "NAME=VALUE")
            )
            treatment, _, field = name.replace("-", "_").rpartition(".")
            read = (
                str
                if field in WORDS
                else typed.amount
                if field.endswith(("repair_cost", "project_cost", "unit_cost"))
                else typed.number
            )
            changes.setdefault(treatment, {})[field] = read(value)
        with jobs.run_here(self.report), transaction.atomic():
            for name in options["reset"]:
                assumptions.reset_treatment(assumptions.name_of(name))
            assumptions.set_economics(changes.pop("", {}))
            for name, values in changes.items():
                assumptions.set_treatment(name, values)
        return asdict(Assumptions.current())

    def describe(self, result: Result) -> str:
        now = Assumptions.stored(result)
        rows = [assumptions.TREATMENT_HEADINGS, *now.treatment_rows()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        named = zip(result["economics"], now.economic_rows(), strict=True)
        return "\n".join(
            [*lines, "", *(f"{name:<17} {value:>8}  {label}" for name, (label, value) in named)]
        )
