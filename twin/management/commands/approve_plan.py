from argparse import ArgumentParser
from typing import Any

from core import jobs
from core.commands import ChainageCommand, Result
from twin.plans.selectors import plan_numbered
from twin.plans.services import approve


class Command(ChainageCommand):
    help = "Approve a draft plan, which makes a work order of each of its projects."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("plan", type=int)

    def run(self, options: dict[str, Any]) -> Result:
        with jobs.run_here(self.report):
            plan = approve(plan_numbered(options["plan"]))
        return {"plan": plan.pk, "state": plan.state, "projects": plan.projects.count()}

    def describe(self, result: Result) -> str:
        return "Approved plan {plan}. Its {projects:,} projects are now work orders.".format(
            **result
        )
