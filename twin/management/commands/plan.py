from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from assets.models import Mode
from core import jobs
from core.commands import ChainageCommand, Result
from core.errors import InputError
from core.formatting import money
from core.tables.values import read_amount
from twin.models.plans import Plan
from twin.plans import services, typed
from twin.plans.exports import FORMATS, check_export, export_plan
from twin.plans.rules import GAUGES
from twin.plans.selectors import plan_numbered
from twin.plans.wording import notes_of, warnings_of

REPEATED = {
    "--budget-in": ("YEAR=AMOUNT", "a year whose budget differs"),
    "--fund": (
        "FOR=AMOUNT",
        "ring-fence part of each year's budget for a district, a mode or both",
    ),
    "--share": (
        "FOR=PERCENT",
        "the least of each year's budget to spend there, such as North=30%%",
    ),
    "--pin": ("SEGMENT,YEAR,TREATMENT", "work that must be done"),
    "--exclude": ("SEGMENT", "a segment to plan no work on"),
    "--block": ("YEAR", "a year to plan no work in"),
    "--district": ("NAME", "plan only here"),
    "--assume": ("NAME=VALUE", "for this plan alone, such as inflation=3%%"),
}


class Command(ChainageCommand):
    help = "Make a ranked schedule: the best for a yearly budget, or the cheapest for a target."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--years", type=int)
        question = parser.add_mutually_exclusive_group()
        question.add_argument("--budget", metavar="AMOUNT", help="for each year, or 'unlimited'")
        question.add_argument(
            "--target",
            metavar="GAUGE=VALUE",
            help="condition=70, condition=+5, failed=10%% or backlog=AMOUNT",
        )
        parser.add_argument(
            "--out",
            type=Path,
            required=True,
            action="append",
            help=f"{', '.join(FORMATS)}; repeat it for several",
        )
        parser.add_argument("--name")
        parser.add_argument("--mode", choices=Mode.values, help="plan only road, or only rail")
        for option, (metavar, text) in REPEATED.items():
            parser.add_argument(option, action="append", default=[], metavar=metavar, help=text)
        parser.add_argument(
            "--again",
            type=int,
            metavar="PLAN",
            help="start from that plan's question, and add to it",
        )
        parser.add_argument("--curve", action="store_true", help="try other budgets too")
        parser.add_argument(
            "--scenarios",
            action="store_true",
            help="add the standard scenarios and the budget curve, as a .pdf does",
        )

    def run(self, options: dict[str, Any]) -> Result:
        for path in options["out"]:
            check_export(path)
        earlier = plan_numbered(options["again"]) if options["again"] else None
        asked = _asked(options, services.request_of(earlier) if earlier else {})
        in_full = options["scenarios"] or any(
            each.suffix.lower() == ".pdf" for each in options["out"]
        )
        with jobs.run_here(self.report):
            asked["with_curve"] = in_full or options["curve"]
            plan = services.plan_again(earlier, asked) if earlier else services.start_plan(**asked)
        plan.refresh_from_db()
        assert plan.outcome
        if options["scenarios"] or (
            in_full and plan.budget is not None and not plan.outcome["target"]
        ):
            self._add_scenarios(plan)
        for path in options["out"]:
            export_plan(plan, path)
        scenarios = [
            {"plan": each.pk, "name": each.name, "budget": each.budget and float(each.budget)}
            | (each.outcome or {"error": (each.job and each.job.error) or "Not made."})
            for each in plan.scenarios.order_by("pk")
        ]
        return {
            "plan": plan.pk,
            "out": ", ".join(map(str, options["out"])),
            **plan.outcome,
            "curve": plan.curve,
            "scenarios": scenarios,
            "notes": warnings_of(plan) + notes_of(plan),
        }

    def describe(self, result: Result) -> str:
        lines = [
            "Wrote plan {plan} to {out}.".format(**result),
            "Spend by year: " + "; ".join(f"{amount:,.0f}" for amount in result["spend"]) + ".",
            _course(result),
            *result["notes"],
        ]
        for each in result["scenarios"]:
            found = each.get("error") or f"{money(sum(each['spend']))} in all. {_course(each)}"
            lines.append(f"{each['name']} (plan {each['plan']}): {found}")
        return "\n".join(lines)

    def _add_scenarios(self, plan: Plan) -> None:
        """They run from the easiest, so a target out of reach stops only those past it."""
        with suppress(jobs.JobFailedError), jobs.run_here(self.report):
            services.add_scenarios(plan)


def _asked(options: dict[str, Any], before: dict[str, Any]) -> dict[str, Any]:
    if options["years"] is None and not before:
        raise InputError("Say how many years to plan.", option="--years")
    asked = {name: options[name] for name in ("years", "name", "mode") if options[name] is not None}
    if options["budget"] is not None:
        is_unlimited = options["budget"].strip().lower() == "unlimited"
        asked |= {"unlimited": True} if is_unlimited else {"budget": read_amount(options["budget"])}
    if options["target"]:
        asked["target"] = typed.target(
            *typed.halves(options["target"], f"GAUGE=VALUE, for {', '.join(GAUGES)}")
        )
    if options["district"]:
        asked["districts"] = options["district"]

    def halves(option: str) -> list[tuple[str, str]]:
        return [
            typed.halves(text, REPEATED[option][0])
            for text in options[option[2:].replace("-", "_")]
        ]

    lists = {
        "funds": [
            typed.scope(name) | {"amount": typed.amount(value)} for name, value in halves("--fund")
        ],
        "shares": [
            typed.scope(name) | {"share": typed.number(value)} for name, value in halves("--share")
        ],
        "pins": [typed.pin(text) for text in options["pin"]],
        "excluded": [typed.exclusion(text) for text in options["exclude"]],
        "blocked": options["block"],
    }
    tables = {
        "budgets": {year: typed.amount(value) for year, value in halves("--budget-in")},
        "economics": {
            name.replace("-", "_"): typed.number(value) for name, value in halves("--assume")
        },
    }
    asked |= {name: [*before.get(name, ()), *more] for name, more in lists.items()}
    return asked | {name: before.get(name, {}) | more for name, more in tables.items()}


def _course(outcome: dict[str, Any]) -> str:
    first, *_, last = outcome["outlook"]["condition"]
    return f"Mean condition goes from {first:.1f} to {last:.1f}."
