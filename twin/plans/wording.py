"""What must be said of a plan, in the same words on its page, in its files and by its command."""

from typing import Any

from core.formatting import money
from twin.models.plans import Plan
from twin.planning.lifecycle import YEARS_AFTER_PLAN
from twin.plans.rules import GAUGES, spelled

METHOD = (
    "Lifecycle cost is the cost of work, plus the cost to users, which grows with traffic and the "
    "square of degradation, plus the chance of failure times its cost, less the value left "
    f"{YEARS_AFTER_PLAN} years after the plan ends, all discounted. Condition runs from 0 to 100, "
    "and is averaged by length. A segment has failed below 40. The backlog is the cost, at the "
    "first year's prices, of the lightest treatment that applies to each segment below 70."
)


def warnings_of(plan: Plan) -> list[str]:
    outcome: Any = plan.outcome
    found = []
    if (safety := outcome.get("safety")) and safety["shortfall"]:
        found.append(
            f"Safety work is {money(safety['shortfall'])} short in {plan.calendar[0]}. Of "
            f"{_counted(safety['repairs'], 'repair')}, {safety['late']:,} must wait for a later "
            f"year, and {safety['unfunded']:,} cannot be paid for in this plan."
        )
    for share in outcome.get("shares", ()):
        if short := [
            f"{money(s)} in {y}" for y, s in zip(plan.calendar, share["short"], strict=True) if s
        ]:
            found.append(
                f"The minimum share for {share['for']} is short by {', '.join(short)}: no more "
                "of its work was found that applies and fits."
            )
    return found


def notes_of(plan: Plan) -> list[str]:
    outcome: Any = plan.outcome
    if target := outcome.get("target"):
        found = [
            f"{GAUGES[target['gauge']]} reaches {spelled(target['gauge'], target['value'])} by the "
            f"end of {plan.calendar[-1]} for {money(target['budget'])} a year. No budget under "
            f"{money(target['bound'])} could, so this is within {target['gap']:.2%} of the least. "
            f"Serving the target gives up {outcome['gap']:.1%} of the lifecycle saving that this "
            "money could at best bring."
        ]
    else:
        best = outcome["baselines"]["do_nothing"] - outcome["bound"]
        found = [
            f"No choice of the strategies listed saves more than {money(best)}, and this plan "
            f"came within {max(outcome['gap'], 1e-4):.2%} of that."
        ]
    if (bundling := outcome.get("bundling")) and outcome["works"]:
        text = (
            f"{_counted(outcome['works'], 'work')} make {_counted(outcome['projects'], 'project')}"
        )
        if bundling["projects_before"] != outcome["projects"]:
            text += f", down from {bundling['projects_before']:,} by moving work a little"
        found.append(f"{text}. Bundling cost {money(bundling['cost'])} of the saving.")
    if (safety := outcome.get("safety")) and safety["repairs"]:
        found.append(
            f"Safety first: {_counted(safety['repairs'], 'repair')}, {money(safety['cost'])}."
        )
    found += [
        f"The {fund['for']} fund pays for {money(sum(fund['spend']))} of the work."
        for fund in outcome.get("funds", ())
    ]
    return found + survey_notes(outcome)


def survey_notes(outcome: dict[str, Any]) -> list[str]:
    notes = {
        "unknown": "Left out until surveyed, since their condition is unknown",
        "stale": "Forecast from a rating over five years old, so verify before any work",
    }
    return [
        f"{text}: {_counted(outcome[key], 'segment')}."
        for key, text in notes.items()
        if outcome[key]
    ]


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
